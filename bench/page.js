import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { CHROME_ARGS, chromePath } from '../scripts/programs.js';
import { workLists, writeManyFiles } from './lists.js';
import { inTurns, median, percentile, printRatio } from './measure.js';
import { largeRepository, plugin, skillName, writeZip } from './plugins.js';

const ROUNDS = 5;
const KEYSTROKES = 60;
const KEY_GAP_MS = 120;

/** A new profile on disk, as a user has. */
async function withPage(scratch, url, work) {
  const options = {
    executablePath: chromePath(),
    args: CHROME_ARGS,
    serviceWorkers: 'block',
    viewport: { width: 1440, height: 800 },
  };
  const context = await chromium.launchPersistentContext(mkdtempSync(join(scratch, 'profile-')), options);
  try {
    const [page] = context.pages();
    await page.goto(url);
    await page.locator('.monaco-editor .view-line').first().waitFor();
    await page.waitForTimeout(1000);
    return await work(page);
  } finally {
    await context.close();
  }
}

/** From now on, records each task over 50 ms, and the time from each such event to the verdict's next change. */
function watch(page, eventType) {
  return page.evaluate((type) => {
    const seen = (window.seen = { delays: [], longTasks: [], start: undefined });
    new PerformanceObserver((list) =>
      seen.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
    addEventListener(type, (event) => (seen.start = event.timeStamp), true);
    new MutationObserver(() => {
      if (seen.start === undefined || !document.querySelector('[data-verdict]')) return;
      seen.delays.push(performance.now() - seen.start);
      seen.start = undefined;
    }).observe(document.querySelector('[data-verdict]'), { subtree: true, characterData: true, childList: true });
  }, eventType);
}

const pick = (page, zip) => page.locator('input[accept*=".zip"]').setInputFiles(zip);

/** Every key breaks or mends a skill's name, so every key changes the verdict. */
async function typing(page, zip) {
  await pick(page, zip);
  await page.getByText('Saved in this browser').waitFor();
  await page.keyboard.press('ControlOrMeta+p');
  await page.getByRole('combobox').fill(skillName(3));
  await page.keyboard.press('Enter');
  await page.locator('.view-line', { hasText: skillName(3) }).click();
  await page.keyboard.press('End');
  await page.waitForTimeout(1500);
  await watch(page, 'keydown');
  for (let key = 0; key < KEYSTROKES; key++) {
    await page.keyboard.press(key % 2 === 0 ? 'x' : 'Backspace');
    await page.waitForTimeout(KEY_GAP_MS);
    await page.waitForFunction((count) => window.seen.delays.length > count, key);
  }
  const { delays, longTasks } = await page.evaluate(() => window.seen);
  return { p95: percentile(delays, 0.95), longTasks };
}

async function lists(page, zip) {
  await pick(page, zip);
  await page.getByText('Saved in this browser').waitFor();
  // The zip is copied in the background after the verdict.
  await page.waitForTimeout(5000);
  return workLists(page);
}

/** All of the browser's processes together, in MB, each shared page counted once. It needs Linux. */
async function memoryProbe(page) {
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const files = processInfo.map(({ id }) => `/proc/${id}/smaps_rollup`).filter((file) => existsSync(file));
  return () =>
    files.reduce((sum, file) => sum + Number(/^Pss:\s+(\d+)/m.exec(readFileSync(file, 'utf8'))[1]) / 1000, 0);
}

async function dropping(page, zip, { measuresMemory }) {
  const memory = measuresMemory ? await memoryProbe(page) : () => 0;
  const before = memory();
  let peak = before;
  const sampler = setInterval(() => (peak = Math.max(peak, memory())), 50);
  await watch(page, 'change');
  await pick(page, zip);
  await page.getByText('all 162 of its components').waitFor();
  await page.getByText('Saved in this browser').waitFor();
  // The zip is copied in the background after the verdict.
  await page.waitForTimeout(5000);
  clearInterval(sampler);
  const { delays, longTasks } = await page.evaluate(() => window.seen);
  return { time: delays[0], longest: Math.max(0, ...longTasks), memory: peak - before };
}

async function jszipAlone(page, zip) {
  await page.goto('about:blank');
  await page.setContent('<input type="file">');
  await page.addScriptTag({ path: 'node_modules/jszip/dist/jszip.min.js' });
  await page.locator('input').setInputFiles(zip);
  return page.evaluate(async () => {
    const start = performance.now();
    const archive = await window.JSZip.loadAsync(document.querySelector('input').files[0]);
    await Promise.all(archive.file(/(SKILL\.md|plugin\.json|mcp\.json)$/).map((file) => file.async('uint8array')));
    return performance.now() - start;
  });
}

export async function benchPage(scratch, parts) {
  const server = spawn(process.execPath, ['dist/node/cli.js', '--port', '0']);
  try {
    const url = /http:\S+/.exec(String(await once(server.stdout, 'data')))[0];
    const onPage =
      (work, ...args) =>
      () =>
        withPage(scratch, url, (page) => work(page, ...args));
    if (parts.includes('typing')) {
      const zips = [
        await writeZip(join(scratch, 'many.zip'), plugin({ skills: 1000 })),
        await writeZip(join(scratch, 'few.zip'), plugin({ skills: 10 })),
      ];
      const [many, few] = await inTurns(
        ROUNDS,
        zips.map((zip) => onPage(typing, zip)),
      );
      printRatio(
        'Keystroke to result, 95th percentile, 1,000 skills against 10',
        ...[many, few].map((runs) => median(runs.map(({ p95 }) => p95))),
        'ms',
        2,
      );
      for (const [count, runs] of [
        ['1,000', many],
        ['10', few],
      ]) {
        const tasks = runs.flatMap(({ longTasks }) => longTasks);
        console.log(
          `  main-thread tasks over 50 ms in ${ROUNDS * KEYSTROKES} keystrokes, ${count} skills: ${tasks.length}${tasks.length > 0 ? `, the longest ${Math.max(...tasks)} ms` : ''}`,
        );
      }
    }
    if (parts.includes('lists')) {
      const [runs] = await inTurns(ROUNDS, [onPage(lists, await writeManyFiles(scratch))]);
      for (const name of Object.keys(runs[0]))
        console.log(`${name}: ${median(runs.map((costs) => costs[name])).toFixed(0)} ms`);
    }
    if (parts.includes('drop')) {
      const zip = await writeZip(join(scratch, 'large.zip'), largeRepository());
      // Reading the memory takes time of its own, so it has separate runs.
      const [timedRuns, alone, probedRuns] = await inTurns(ROUNDS, [
        onPage(dropping, zip, {}),
        onPage(jszipAlone, zip),
        onPage(dropping, zip, { measuresMemory: true }),
      ]);
      printRatio(
        'Drop to verdict, 250 MB zip, against JSZip alone',
        median(timedRuns.map(({ time }) => time)),
        median(alone),
        'ms',
        1.5,
      );
      printRatio(
        '  memory, with saving and copying it, against the archive',
        median(probedRuns.map(({ memory }) => memory)),
        statSync(zip).size / 1e6,
        'MB',
        2,
      );
      console.log(
        `  longest main-thread task (0: none over 50 ms): ${median(timedRuns.map(({ longest }) => longest))} ms`,
      );
    }
  } finally {
    server.kill();
  }
}
