import { join } from 'node:path';
import { memoryRise, pick, ROUNDS, withSite } from './browser.js';
import { check } from './check.js';
import { inTurns, median, printRatio, timed } from './measure.js';
import { manyPlugins, marketplace, writeFolder, writeZip } from './plugins.js';

/** From the choice of the zip until the frame with the whole overview is drawn, by the page's own clock. */
async function opening(page, zip) {
  await page.evaluate(() => {
    window.opened = new Promise((resolve) => {
      let start;
      addEventListener('change', ({ timeStamp }) => (start = timeStamp), true);
      new MutationObserver(() => {
        if (document.querySelector('[aria-label="Overview"][aria-busy="false"] h2'))
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
      }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['aria-busy'] });
    });
  });
  await pick(page, zip);
  return page.evaluate(() => window.opened);
}

/** The page starts a worker once a file is dragged over it, or its file dialog opens. */
async function openingByHand(page, zip) {
  await page.locator('input[accept*=".zip"]').dispatchEvent('click');
  await page.waitForTimeout(1000);
  return opening(page, zip);
}

export async function benchOverview(scratch) {
  const files = marketplace(92);
  const folder = writeFolder(join(scratch, 'overview'), files);
  const market = await writeZip(join(scratch, 'marketplace.zip'), files);
  const zips = await Promise.all(
    [1000, 100].map((count) => writeZip(join(scratch, `${count}-plugins.zip`), manyPlugins(count))),
  );
  await withSite(scratch, async (onPage) => {
    const checks = [folder, market].map((path) => () => timed(() => check('--recursive', path)));
    const [cold, byHand, ofFolder, ofZip] = (
      await inTurns(ROUNDS, [onPage(opening, market), onPage(openingByHand, market), ...checks])
    ).map(median);
    printRatio('From a zip of 92 plugins to the overview, against check on their folder', cold, ofFolder, 'ms', 1.5);
    printRatio('  after a second in the file dialog', byHand, ofFolder, 'ms');
    printRatio('  at once, against check on the zip', cold, ofZip, 'ms');

    const label = 'The overview of 1,000 plugins against 100';
    const times = await inTurns(
      3,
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
