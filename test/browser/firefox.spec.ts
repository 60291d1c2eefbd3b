// Playwright cannot drive an ordinary Firefox, so Puppeteer does, over WebDriver BiDi.
import { rmSync, writeFileSync } from 'node:fs';
import { launch } from 'puppeteer-core';
import type { Page } from 'puppeteer-core';
import { programPath } from '../../scripts/programs.js';
import { greet, plugin, withSkill } from '../../src/content/samples.ts';
import { writeScratch } from '../support/disk.ts';
import { test as base } from '../support/github-page.ts';
import { expect } from '../support/page.ts';
import { pluginNamed } from '../support/repositories.ts';
import { zipOf } from '../support/zips.ts';

/** Everything but loopback goes to the stand-in's proxy, which passes nothing on. That includes Firefox's own requests. */
function proxyPreferences(server: string) {
  const { hostname, port } = new URL(server);
  return {
    'network.proxy.type': 1,
    'network.proxy.http': hostname,
    'network.proxy.http_port': Number(port),
    'network.proxy.ssl': hostname,
    'network.proxy.ssl_port': Number(port),
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
    'network.trr.mode': 5,
    'network.dns.disablePrefetch': true,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
  };
}

/** Every test also fails on an uncaught error, or a request to anything but the page's server and the stand-in. */
const test = base.extend<{ firefox: Page; faults: string[] }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  faults: ({}, provide) => provide([]),
  firefox: async ({ proxy, baseURL, standInOrigins, faults }, provide, info) => {
    const executablePath = programPath('firefox');
    info.skip(executablePath === undefined, 'Firefox is not installed');
    info.slow();
    const browser = await launch({
      browser: 'firefox',
      executablePath,
      defaultViewport: { width: 1440, height: 800 },
      timeout: 90_000,
      acceptInsecureCerts: true,
      extraPrefsFirefox: proxyPreferences(proxy?.server ?? ''),
    });
    try {
      const page = await browser.newPage();
      const origins = [new URL(String(baseURL)).origin, ...standInOrigins];
      page.on('pageerror', (error) => faults.push(String(error)));
      page.on('request', (request) => {
        const { protocol, origin, href } = new URL(request.url());
        if (protocol.startsWith('http') && !origins.includes(origin)) faults.push(href);
      });
      await page.goto(String(baseURL));
      await page.waitForSelector('[data-verdict]');
      await provide(page);
      // Firefox reports a script as failed when leaving the page cuts it off.
      expect(faults.filter((fault) => !/error loading dynamically imported|Failed to load/.test(fault))).toEqual([]);
    } finally {
      await browser.close();
    }
  },
});

function skillIs(page: Page, name: string, status: string) {
  return page.waitForSelector(`[data-kind=skill][data-name=${name}][data-status=${status}]`);
}

/** `word` has no space, since Monaco shows those as another character. */
async function expectInFile(page: Page, path: string, word: string) {
  await page.locator(`[role=treeitem][data-path="${path}"]`).click();
  await page.waitForSelector(`.view-line ::-p-text(${word})`);
}

async function reloadOnceSaved(page: Page) {
  await page.waitForSelector('[data-saving=saved]');
  await page.reload();
}

test('Firefox drops, edits, shares and reloads', async ({ firefox: page, faults }) => {
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], 'plugin.zip'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [...zipOf(withSkill(greet(), 'greets'))],
  );
  await skillIs(page, 'greets', 'failed');
  await page.locator('.view-line ::-p-text(greet)').click();
  await page.keyboard.press('End');
  await page.keyboard.type('s');
  await skillIs(page, 'greets', 'loaded');

  await page.locator('button::-p-text(Share)').click();
  const link = await page
    .locator('input[aria-label=Link]')
    .map((input) => input.value)
    .wait();
  expect(faults).toEqual([]);
  await page.reload();
  await skillIs(page, 'greets', 'loaded');
  await page.goto('about:blank');
  await page.goto(link);
  await skillIs(page, 'greets', 'loaded');
  await page.waitForSelector('.view-line');
});

test('Firefox keeps a zip whole after its file on disk has changed, and after it is gone', async ({
  firefox: page,
}) => {
  // Loading reads none of the notes, so each is first read from the zip when it is clicked.
  const notes = { 'a.txt': 'alpha', 'b.txt': 'bravo', 'c.txt': 'charlie' };
  const zip = writeScratch('plugin.zip', zipOf(plugin({ 'skills/greet/SKILL.md': greet(), ...notes })));
  await (await page.waitForSelector('input#open-file'))?.uploadFile(zip);
  await page.waitForSelector('[data-saving=saved]');

  writeFileSync(zip, zipOf(plugin({ 'other.txt': 'Another build.' })));
  await expectInFile(page, 'a.txt', 'alpha');
  await page.reload();
  await skillIs(page, 'greet', 'loaded');
  await expectInFile(page, 'b.txt', 'bravo');

  rmSync(zip);
  await reloadOnceSaved(page);
  await skillIs(page, 'greet', 'loaded');
  await expectInFile(page, 'c.txt', 'charlie');
});

test('Firefox opens a repository, and reloads it without asking GitHub again', async ({
  firefox: page,
  github,
  baseURL,
}) => {
  github.add('acme/tools', { ...pluginNamed('aa'), ...pluginNamed('bb'), 'plugins/bb/notes.txt': 'bravo' });
  await page.goto('about:blank');
  await page.goto(`${baseURL}#github/acme/tools`);
  await page.locator('[data-plugin="plugins/bb"] th button').click();
  await skillIs(page, 'greet', 'loaded');
  expect(github.fetched).not.toContain('plugins/bb/notes.txt');
  await expectInFile(page, 'notes.txt', 'bravo');
  expect(github.apiCalls).toBe(2);
  for (const { method, headers } of github.requests)
    expect([method, headers.cookie, headers.referer]).toEqual(['GET', undefined, undefined]);

  github.requests.length = 0;
  await reloadOnceSaved(page);
  await skillIs(page, 'greet', 'loaded');
  await expectInFile(page, 'notes.txt', 'bravo');
  expect(github.requests).toEqual([]);
});
