// What the long lists cost the main thread. It is processor time, so other work on the machine barely changes it.
import { join } from 'node:path';
import { pick, ROUNDS, withSite } from './browser.js';
import { inTurns, median } from './measure.js';
import { plugin, writeZip } from './plugins.js';

const FILES = 10_000;
const SETTLE_MS = 300;

/** 1,000 skills, and the rest of the files in one folder. */
function writeManyFiles(scratch) {
  const files = plugin({ skills: 1000 });
  for (let index = Object.keys(files).length; index < FILES; index++) files[`data/part-${index}.md`] = 'text';
  return writeZip(join(scratch, 'many-files.zip'), files);
}

/** Milliseconds for each action, by its name. */
async function workLists(page, zip) {
  await pick(page, zip);
  await page.getByText('Saved in this browser').waitFor();
  // Saving goes on in the background.
  await page.waitForTimeout(5000);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const costs = {};
  async function spent() {
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  }
  async function measure(name, times, action) {
    const samples = [];
    for (let turn = 0; turn < times; turn++) {
      const before = await spent();
      await action(turn);
      await page.waitForTimeout(SETTLE_MS);
      samples.push((await spent()) - before);
    }
    costs[name] = median(samples);
  }
  const { keyboard, mouse } = page;
  async function pointAt(target) {
    await target.hover();
    await page.waitForTimeout(SETTLE_MS);
  }
  const click = () => mouse.down().then(() => mouse.up());

  await pointAt(page.locator('[data-path="data"]'));
  await measure('Open a folder of 9,000 files', 1, click);
  await measure('An arrow key in the tree', 9, () => keyboard.press('ArrowDown'));
  await measure('Scroll the tree by a screen', 5, () => mouse.wheel(0, 600));

  await pointAt(page.getByRole('button', { name: /^1,000/ }));
  await measure('Unfold 1,000 skills in the result', 1, click);

  await page.locator('.view-line', { hasText: '"name"' }).click();
  await measure('A keystroke in the editor', 9, () => keyboard.press('End').then(() => keyboard.press('Space')));

  await keyboard.press('ControlOrMeta+p');
  await page.getByRole('option').first().waitFor();
  await keyboard.press('Escape');
  await measure('Open Go to file', 1, () => keyboard.press('ControlOrMeta+p'));
  await measure('A keystroke in Go to file', 7, (turn) => keyboard.press('part-12'[turn]));
  return costs;
}

export async function benchLists(scratch) {
  const zip = await writeManyFiles(scratch);
  await withSite(scratch, async (onPage) => {
    const [runs] = await inTurns(ROUNDS, [onPage(workLists, zip)]);
    for (const name of Object.keys(runs[0]))
      console.log(`${name}: ${median(runs.map((costs) => costs[name])).toFixed(0)} ms`);
  });
}
