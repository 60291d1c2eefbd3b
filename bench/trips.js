// Round trips before the first verdict, from a host that answers every request a second late and lets nothing be cached.
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { filesOf } from '../dist/library/index.js';
import { createLink } from '../dist/library/node.js';
import { inNewProfile } from './browser.js';
import { plugin } from './plugins.js';

const DELAY_MS = 1000;

export async function benchTrips(scratch) {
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
