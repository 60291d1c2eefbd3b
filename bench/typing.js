import { join } from 'node:path';
import { pick, ROUNDS, watch, withSite } from './browser.js';
import { inTurns, median, percentile, printRatio } from './measure.js';
import { plugin, skillName, withLongSkill, writeZip } from './plugins.js';

const KEYSTROKES = 60;
const KEY_GAP_MS = 120;

/** Every key breaks or mends a skill's name, so every key changes the verdict and the strip. */
async function typing(page, zip) {
  await pick(page, zip);
  await page.getByText('Saved in this browser').waitFor();
  await page.keyboard.press('ControlOrMeta+p');
  await page.getByRole('combobox').fill(skillName(3));
  await page.keyboard.press('Enter');
  await page.locator('.view-line', { hasText: skillName(3) }).click();
  await page.keyboard.press('End');
  await page.waitForTimeout(1500);
  await watch(page, 'keydown', ['[data-verdict]', '[data-client="full"]']);
  for (let key = 0; key < KEYSTROKES; key++) {
    await page.keyboard.press(key % 2 === 0 ? 'x' : 'Backspace');
    await page.waitForTimeout(KEY_GAP_MS);
    await page.waitForFunction((count) => window.seen.delays.length > count, key);
  }
  const { delays, longTasks } = await page.evaluate(() => window.seen);
  return { p95: percentile(delays, 0.95), longTasks };
}

export async function benchTyping(scratch) {
  const zips = [
    await writeZip(join(scratch, 'many.zip'), plugin({ skills: 1000 })),
    await writeZip(join(scratch, 'few.zip'), plugin({ skills: 10 })),
  ];
  await withSite(scratch, async (onPage) => {
    const [many, few] = await inTurns(
      ROUNDS,
      zips.map((zip) => onPage(typing, zip)),
    );
    const times = [many, few].map((runs) => median(runs.map(({ p95 }) => p95)));
    printRatio('Keystroke to result and strip, 95th percentile, 1,000 skills against 10', ...times, 'ms', 1.5);
    const tasks = many.flatMap(({ longTasks }) => longTasks);
    console.log(
      `  main-thread tasks over 50 ms in ${ROUNDS * KEYSTROKES} keystrokes with 1,000 skills: [${tasks.join(', ')}]`,
    );

    // A link to a missing file is what makes a body be parsed.
    const longZips = [
      await writeZip(join(scratch, 'parsed.zip'), withLongSkill('missing.md')),
      await writeZip(join(scratch, 'unparsed.zip'), withLongSkill('SKILL.md')),
    ];
    const long = await inTurns(
      ROUNDS,
      longZips.map((zip) => onPage(typing, zip)),
    );
    const longTimes = long.map((runs) => median(runs.map(({ p95 }) => p95)));
    printRatio('The same in a long skill, with a broken link against a sound one', ...longTimes, 'ms');
  });
}
