import { statSync } from 'node:fs';
import { join } from 'node:path';
import { memoryRise, pick, ROUNDS, watch, withSite } from './browser.js';
import { inTurns, median, printRatio } from './measure.js';
import { largeRepository, writeZip } from './plugins.js';

async function dropping(page, zip) {
  await watch(page, 'change', ['[data-verdict]']);
  await pick(page, zip);
  await page.getByText('160 skills').first().waitFor();
  await page.getByText('Saved in this browser').waitFor();
  const { delays, longTasks } = await page.evaluate(() => window.seen);
  return { time: delays[0], longest: Math.max(0, ...longTasks) };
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

export async function benchDrop(scratch) {
  const zip = await writeZip(join(scratch, 'large.zip'), largeRepository());
  await withSite(scratch, async (onPage) => {
    // Reading the memory takes time of its own, so it has separate runs.
    const [drops, alone, rises] = await inTurns(ROUNDS, [
      onPage(dropping, zip),
      onPage(jszipAlone, zip),
      onPage(memoryRise, dropping, zip),
    ]);
    const time = median(drops.map((drop) => drop.time));
    printRatio('Drop to verdict, 250 MB zip, against JSZip alone', time, median(alone), 'ms', 1.5);
    printRatio(
      '  memory, with saving and copying it, against the archive',
      median(rises),
      statSync(zip).size / 1e6,
      'MB',
      2,
    );
    console.log(`  longest main-thread task (0: none over 50 ms): ${median(drops.map(({ longest }) => longest))} ms`);
  });
}
