import { join } from 'node:path';
import { memoryRise, pick, ROUNDS, watch, withSite } from './browser.js';
import { inTurns, median } from './measure.js';
import { largeRepository, writeZip } from './plugins.js';

async function dropping(page, zip) {
  await watch(page, 'change', ['[data-verdict]']);
  await pick(page, zip);
  await page.getByText('160 skills').first().waitFor();
  await page.getByText('Saved in this browser').waitFor();
  const { delays, longTasks } = await page.evaluate(() => window.seen);
  return { time: delays[0], longest: Math.max(0, ...longTasks) };
}

export async function benchDrop(scratch) {
  const zip = await writeZip(join(scratch, 'large.zip'), largeRepository());
  await withSite(scratch, async (onPage) => {
    // Reading the memory takes time of its own, so it has separate runs.
    const [drops, rises] = await inTurns(ROUNDS, [onPage(dropping, zip), onPage(memoryRise, dropping, zip)]);
    console.log(`Drop to verdict, 250 MB zip: ${median(drops.map(({ time }) => time)).toFixed(0)} ms`);
    console.log(`  memory, with saving and copying it: ${median(rises).toFixed(0)} MB`);
    console.log(`  longest main-thread task (0: none over 50 ms): ${median(drops.map(({ longest }) => longest))} ms`);
  });
}
