// Round trips before a result is in view, from hosts that answer every request a second late and let nothing be cached.
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { filesOf } from '../dist/library/index.js';
import { createLink } from '../dist/library/node.js';
import { inNewProfile } from './browser.js';
import { marketplace, plugin } from './plugins.js';

const DELAY_MS = 1000;

export async function benchTrips(scratch) {
  await toFirstVerdict(scratch);
  await toOverview(scratch, marketplace(85));
}

/** Only the requests to the tests' stand-in for GitHub are delayed and counted. */
export async function toOverview(scratch, files) {
  const { GitHub, proxyFor } = await import('../dist/bench/internals.js');
  const github = new GitHub();
  const checkout = github.add('acme/tools', files);
  // Otherwise the stand-in would run git in the middle of a round trip.
  const commit = checkout.commitOf('HEAD');
  for (const path of Object.keys(files)) checkout.read(commit, path);
  github.delayMs = DELAY_MS;
  const { server, port } = await proxyFor(github);
  const site = createServer(sirv('dist/site'));
  await once(site.listen(0, '127.0.0.1'), 'listening');
  const proxy = { server: `http://127.0.0.1:${port}`, bypass: '127.0.0.1' };
  async function open(page) {
    const tripsTo = async (selector) => {
      await page.waitForFunction((one) => document.querySelector(one), selector, { timeout: 0 });
      return github.trips;
    };
    await page.goto(`http://127.0.0.1:${site.address().port}/#github/acme/tools`, { waitUntil: 'commit' });
    const first = await tripsTo('[data-plugin] [data-mark]');
    const whole = await tripsTo('[aria-label="Overview"][aria-busy="false"]');
    console.log(`Round trips from a GitHub address to the first rows of its overview: ${first}; target 6`);
    console.log(`Round trips to the whole overview, which reads ${github.fetched.length} files: ${whole}`);
  }
  await inNewProfile(scratch, open, { proxy, ignoreHTTPSErrors: true });
  site.close();
  server.close();
}

async function toFirstVerdict(scratch) {
  const site = sirv('dist/site', { setHeaders: (response) => response.setHeader('Cache-Control', 'no-store') });
  // A request is one trip further than the furthest one that was answered before it came.
  let answered = { trips: 0 };
  const server = createServer((request, response) => {
    const [own, trip] = [answered, answered.trips + 1];
    setTimeout(() => {
      own.trips = Math.max(own.trips, trip);
      site(request, response);
    }, DELAY_MS);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const base = `http://127.0.0.1:${server.address().port}/`;
  const { hash } = new URL((await createLink(filesOf(plugin({ skills: 1, servers: 2 })), { base })).url);
  const addresses = {
    'the page': '',
    'a link': hash,
    'an embedded link': `?embed${hash}`,
    'an embedded example': '?embed#example/minimal',
  };
  for (const [where, address] of Object.entries(addresses)) {
    await inNewProfile(scratch, async (page) => {
      answered = { trips: 0 };
      await page.goto(base + address, { waitUntil: 'commit' });
      await page.waitForFunction(() => document.querySelector('[data-verdict]'));
      console.log(`Round trips before the first verdict of ${where}: ${answered.trips}; target 2`);
    });
  }
  server.close();
}
