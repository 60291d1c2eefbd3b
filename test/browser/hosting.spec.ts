import { existsSync, readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Route } from '@playwright/test';
import { plugin, withManifest } from '../../src/content/samples.ts';
import { filesOf } from '../../src/core/base/files/memory.ts';
import { exerciseTemplate } from '../../src/core/tools/exercise/template.ts';
import { shareLinks } from '../../src/sources/link/share.ts';
import { host } from '../support/hosts.ts';
import { expect, Playground, test } from '../support/page.ts';
import { zipOf } from '../support/zips.ts';

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};
const PATH = '/some/sub-path/';

/** A static host. Each release renames every script, and the files of the others are gone, as after a real deploy. */
function staticHost(state: { release: string; isDown: boolean }): RequestListener {
  const renamed = (text: string) =>
    text
      .replaceAll(/(-[\w-]{8})\.js\b/g, `$1.${state.release}.js`)
      .replace(/"id":"/, `$&${state.release}`)
      .replace('<html', `$& data-release="${state.release}"`);
  return (request, response) => {
    if (state.isDown) return void request.destroy();
    const name = new URL(request.url ?? '', 'http://localhost').pathname.slice(PATH.length) || 'index.html';
    const file = join('dist/site', name.replace(`.${state.release}.js`, '.js'));
    if (!request.url?.startsWith(PATH) || !existsSync(file)) return void response.writeHead(404).end();
    response.writeHead(200, {
      'Content-Type': TYPES[extname(file)] ?? 'application/octet-stream',
      'Cache-Control': 'no-store',
    });
    response.end(/\.(js|html)$/.test(file) ? renamed(readFileSync(file, 'utf8')) : readFileSync(file));
  };
}

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });
  const cacheNames = (app: Playground) => app.page.evaluate(() => caches.keys());
  const isControlled = (app: Playground) => app.page.evaluate(() => navigator.serviceWorker.controller !== null);

  test('from a sub-path, the page works offline after one visit', async ({ app }) => {
    const state = { release: 'one', isDown: false };
    using site = await host(staticHost(state));
    await app.open(`http://127.0.0.1:${site.port}${PATH}`);
    await expect.poll(() => isControlled(app)).toBe(true);
    state.isDown = true;
    await app.page.reload();
    await app.pick('a.zip', zipOf(plugin()));
    await app.expectStatuses({ 'plugin:demo': 'loaded' });
    await expect(app.lines).toContainText('demo');
  });

  const stalls: Record<string, RequestListener> = {
    'never answers': () => undefined,
    'stalls halfway through the page': (_request, response) =>
      void response.writeHead(200, { 'Content-Type': 'text/html' }).write('<!doctype html>'),
  };
  for (const [what, stall] of Object.entries(stalls)) {
    test(`the cached page opens when the host ${what}`, async ({ app, page }) => {
      let listener = staticHost({ release: 'one', isDown: false });
      using site = await host((request, response) => listener(request, response));
      await app.open(`http://127.0.0.1:${site.port}${PATH}`);
      await expect.poll(() => isControlled(app)).toBe(true);
      listener = stall;
      await page.reload({ timeout: 15_000 });
      await expect(app.verdict).toBeVisible();
      await expect(app.lines).toBeVisible();
    });
  }

  test('a new release replaces the cached one, keeps the work, and leaves an open tab working', async ({
    app,
    page,
    context,
  }) => {
    const state = { release: 'one', isDown: false };
    using site = await host(staticHost(state));
    await app.open(`http://127.0.0.1:${site.port}${PATH}`);
    await app.button('a skill').click();
    await expect.poll(() => isControlled(app)).toBe(true);

    state.release = 'two';
    const later = new Playground(await context.newPage());
    await later.open(page.url());
    await expect(later.page.locator('html')).toHaveAttribute('data-release', 'two');
    await later.expectStatuses({ 'skill:tag-release': 'failed' });
    await expect.poll(() => cacheNames(later)).toHaveLength(2);
    await expect
      .poll(() => later.page.evaluate(async () => (await navigator.serviceWorker.ready).installing === null))
      .toBe(true);
    await later.page.reload();
    expect((await app.download()).name).toBe('release-notes.zip');

    const address = page.url();
    await Promise.all([page.close(), later.page.close()]);
    state.isDown = true;
    const last = new Playground(await context.newPage());
    await last.open(address);
    await expect(last.page.locator('html')).toHaveAttribute('data-release', 'two');
    await expect.poll(() => cacheNames(last)).toEqual([expect.stringContaining(' two')]);
  });
});

test('the policy forbids other inline script, eval and other origins', async ({ page }) => {
  await page.goto('./');
  await page.route('**/probe.js', (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: 'try { eval("1") } catch {} fetch(location.href.replace("127.0.0.1", "localhost")).catch(() => {})',
    }),
  );
  const blocked = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const seen: string[] = [];
        addEventListener(
          'securitypolicyviolation',
          ({ blockedURI }) => seen.push(blockedURI.slice(0, 6)) === 3 && resolve(seen),
        );
        document.head.append(
          Object.assign(document.createElement('script'), { text: '1' }),
          Object.assign(document.createElement('script'), { src: 'probe.js' }),
        );
      }),
  );
  expect(blocked).toEqual(['inline', 'eval', 'http:/']);
});

test('a crash shows a message and a working Download', async ({ page }) => {
  await page.route('**/Dialogs-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'export function Dialogs() { throw new Error() }' }),
  );
  const app = new Playground(page);
  await app.open();
  await app.button('Share').click();
  await expect(page.getByText('ran into a problem')).toBeVisible();
  expect((await app.download()).name).toBe('release-notes.zip');
});

for (const address of ['./', './LINK', './?embed', './?embedLINK', './?embed#example/minimal']) {
  test(`the first verdict of ${address} takes two round trips`, async ({ app, page, context }) => {
    // Codex cuts this skill short, as it does many real ones.
    const long = `---\nname: long\ndescription: Says hello.\n---\n\n${'Say hello. '.repeat(1000)}`;
    const [link] = await shareLinks(filesOf(plugin({ 'skills/long/SKILL.md': long })), {});
    // The first trip brings the page. The second is all that the page asks for without any answer. No third is answered.
    const second: Route[] = [];
    await context.route('**/assets/**', (route) => void second.push(route));
    await page.goto(address.replace('LINK', link?.hash ?? ''), { waitUntil: 'commit' });
    await expect.poll(() => second.some((route) => route.request().url().includes('/worker-'))).toBe(true);
    const linked = page.locator('head > link[href*="assets/"], script[src]');
    await expect.poll(async () => second.length - (await linked.count())).toBe(1);
    // Over HTTP/1.1, a browser sends six requests at a time.
    expect(second.length).toBeLessThanOrEqual(6);
    await Promise.all(second.splice(0).map((route) => route.continue()));
    await expect(app.verdict).toBeVisible();
  });
}

test.describe('size', () => {
  const gzipped = (urls: Iterable<string>) =>
    [...urls].reduce((sum, url) => sum + gzipSync(readFileSync(join('dist/site', new URL(url).pathname))).length, 0);

  const addresses = {
    'the page': './',
    'a link': './LINK',
    'an embedded link': './?embedLINK',
    'an example': './#example/minimal',
    'an embedded example': './?embed#example/minimal',
    'a lesson': './#lesson/extensions',
    'an embedded lesson': './?embed#lesson/extensions',
    'the lesson on the draft': './#lesson/draft-hooks',
    'an exercise': './EXERCISE',
    'an embedded exercise': './?embedEXERCISE',
  };

  for (const [where, address] of Object.entries(addresses)) {
    test(`the first verdict of ${where} needs at most 440 kB of script`, async ({ app, page, context }) => {
      const scripts = new Set<string>();
      let hasVerdict = false;
      // Holding back all that is asked for after the verdict proves that the verdict did not need it.
      await context.route('**/*.js', async (route) => {
        // An exercise hides its verdict. Its panel, Monaco and the tree are asked for only once the worker has answered.
        const isLate = /\/(MonacoEditor|FileTree|LessonPanel)-/.test(route.request().url());
        if (hasVerdict || isLate || (await app.verdict.count()) > 0) hasVerdict = true;
        if (hasVerdict) return;
        scripts.add(route.request().url());
        await route.continue();
      });
      const files = withManifest({ license: 'MPL-2.0' });
      const [link] = await shareLinks(filesOf(files), {});
      const [exercise] = await shareLinks(filesOf({ ...files, 'EXERCISE.md': exerciseTemplate() }), {});
      const panel = /#lesson|EXERCISE/.test(address) ? page.waitForRequest(/\/LessonPanel-.*\.js/) : undefined;
      await page.goto(address.replace(/LINK|EXERCISE/, (name) => (name === 'LINK' ? link : exercise)?.hash ?? ''));
      await (panel ?? expect(app.verdict).toBeVisible());
      // A handler that is still asking the page would otherwise outlive the test.
      await context.unrouteAll({ behavior: 'ignoreErrors' });
      expect([...scripts].filter((url) => url.includes('/worker-'))).toHaveLength(1);
      console.log(`First verdict, ${where}: ${gzipped(scripts)} bytes`);
      expect(gzipped(scripts)).toBeLessThanOrEqual(440_000);
    });
  }

  test('Monaco needs at most 950 kB of script', async ({ app, page, context }) => {
    const scripts = new Set<string>();
    await app.open('./?embed');
    context.on('request', (request) => request.url().endsWith('.js') && scripts.add(request.url()));
    await app.button(/^skills\/tag-release\/SKILL\.md/).click();
    await page.getByRole('textbox').click();
    await expect(app.lines).toContainText('tag-release');
    await page.waitForLoadState('networkidle');
    console.log(`Monaco: ${gzipped(scripts)} bytes`);
    expect(gzipped(scripts)).toBeLessThanOrEqual(950_000);
  });
});
