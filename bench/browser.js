import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { CHROME_ARGS, chromePath } from '../scripts/programs.js';

export const ROUNDS = 5;

/** A new profile on disk, as a user has. */
export async function inNewProfile(scratch, work, more = {}) {
  const options = {
    executablePath: chromePath(),
    args: CHROME_ARGS,
    serviceWorkers: 'block',
    viewport: { width: 1440, height: 800 },
    ...more,
  };
  const context = await chromium.launchPersistentContext(mkdtempSync(join(scratch, 'profile-')), options);
  try {
    return await work(context.pages()[0]);
  } finally {
    await context.close();
  }
}

/** Serves the page. `onPage(work, …)` makes a measurement that starts in a new profile, once the page has settled. */
export async function withSite(scratch, bench) {
  const server = spawn(process.execPath, ['dist/node/cli.js', '--port', '0']);
  try {
    const url = /http:\S+/.exec(String(await once(server.stdout, 'data')))[0];
    await bench(
      (work, ...args) =>
        () =>
          inNewProfile(scratch, async (page) => {
            await page.goto(url);
            await page.locator('.monaco-editor .view-line').first().waitFor();
            await page.waitForTimeout(1000);
            return work(page, ...args);
          }),
    );
  } finally {
    server.kill();
  }
}

/** From now on, records each task over 50 ms, and the time from each such event until all of these elements have changed. */
export function watch(page, eventType, selectors) {
  return page.evaluate(
    ([type, all]) => {
      const seen = (window.seen = { delays: [], longTasks: [] });
      const unchanged = new Set();
      let start;
      new PerformanceObserver((list) =>
        seen.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
      ).observe({ type: 'longtask' });
      function begin(event) {
        start = event.timeStamp;
        for (const selector of all) unchanged.add(selector);
      }
      addEventListener(type, begin, true);
      for (const selector of all) {
        new MutationObserver(() => {
          if (document.querySelector(selector) && unchanged.delete(selector) && unchanged.size === 0)
            seen.delays.push(performance.now() - start);
        }).observe(document.querySelector(selector), { subtree: true, characterData: true, childList: true });
      }
    },
    [eventType, selectors],
  );
}

export const pick = (page, zip) => page.locator('input[accept*=".zip"]').setInputFiles(zip);

/** By how many MB the work raises the memory of all of the browser's processes, each shared page counted once. It needs Linux. */
export async function memoryRise(page, work, ...args) {
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const files = processInfo.map(({ id }) => `/proc/${id}/smaps_rollup`).filter((file) => existsSync(file));
  const memory = () =>
    files.reduce((sum, file) => sum + Number(/^Pss:\s+(\d+)/m.exec(readFileSync(file, 'utf8'))[1]) / 1000, 0);
  const before = memory();
  let peak = before;
  const sampler = setInterval(() => (peak = Math.max(peak, memory())), 50);
  await work(page, ...args).finally(() => clearInterval(sampler));
  return peak - before;
}
