import { join } from 'node:path';
import { memoryRise, pick, ROUNDS, withSite } from './browser.js';
import { inTurns, median, printRatio, timed } from './measure.js';
import { manyPlugins, writeZip } from './plugins.js';

const opening = (page, zip) =>
  timed(async () => {
    await pick(page, zip);
    await page.waitForFunction(() => document.querySelector('[aria-label="Overview"][aria-busy="false"] h2'));
  });

export async function benchOverview(scratch) {
  const zips = await Promise.all(
    [1000, 100].map((count) => writeZip(join(scratch, `${count}-plugins.zip`), manyPlugins(count))),
  );
  const label = 'The overview of 1,000 plugins against 100';
  await withSite(scratch, async (onPage) => {
    const times = await inTurns(
      ROUNDS,
      zips.map((zip) => onPage(opening, zip)),
    );
    printRatio(`${label}, time`, ...times.map(median), 'ms', 12);
    const rises = await inTurns(
      3,
      zips.map((zip) => onPage(memoryRise, opening, zip)),
    );
    printRatio(`${label}, memory`, ...rises.map(median), 'MB', 12);
  });
}
