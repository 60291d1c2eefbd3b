// `--mix`: predicts what a client loads from plugins or repositories that no model has seen, and then asks the client.
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Seen } from '../../../src/content/clients/record.ts';
import { writeLiterals } from '../../../src/sources/node/write-literals.ts';
import { askAll } from '../ask.ts';
import type { Driver, Trial } from '../driver.ts';
import { doubtsIn, predict, sideBySide } from '../predict.ts';
import type { Prediction } from '../predict.ts';

/** `unknown` is right as far as it goes. */
type Mark = 'right' | 'wrong' | 'unknown' | 'unanswered';

export function markOf(prediction: Prediction, seen: Seen, skillsBy: string): { mark: Mark; lines: string[] } {
  const { predicted, listed } = sideBySide(prediction, seen, skillsBy);
  const differences = Object.keys(listed).flatMap((list) => {
    const [ours, theirs] = [predicted, listed].map((lists) => JSON.stringify(lists[list]));
    return ours === theirs ? [] : `${list}: predicted ${ours}, listed ${theirs}`;
  });
  const doubts = doubtsIn(prediction).map((id) => `unknown: ${id}`);
  const mark = differences.length > 0 ? 'wrong' : doubts.length > 0 ? 'unknown' : 'right';
  return { mark, lines: [...differences, ...doubts] };
}

function isEmpty(seen: Seen): boolean {
  if ('added' in seen) return Object.values(seen.plugins).every((one) => !one || isEmpty(one));
  return Object.values({ ...seen }).every((names) => !names?.length);
}

/** Prints each miss as it comes, and gives the score in words. */
export async function scoreMix(
  driver: Driver,
  run: { version: string; jobs: number },
  mixed: readonly Trial[],
): Promise<string> {
  const trials = await Promise.all(
    mixed.map(async (trial, index) => ({ ...trial, number: index + 1, prediction: await predict(trial, driver.id) })),
  );
  const counts = { right: 0, wrong: 0, unknown: 0, unanswered: 0, empty: 0 };
  let misses: string | undefined;

  function count({ files, number }: (typeof trials)[number], mark: Mark, lines: readonly string[]): void {
    counts[mark]++;
    if (mark === 'right') return;
    misses ??= mkdtempSync(join(tmpdir(), `mix-${driver.id}-`));
    const folder = join(misses, String(number));
    writeLiterals(files, folder);
    console.log([`${driver.id} [${number}/${trials.length}] ${mark}: ${folder}`, ...lines].join('\n  '));
  }

  await askAll(
    driver,
    run,
    trials,
    (trial, seen, said) => {
      const { mark, lines } = markOf(trial.prediction, seen, driver.skillsBy);
      if (isEmpty(seen)) counts.empty++;
      count(trial, mark, said ? [...lines, `It said: ${said}`] : lines);
    },
    (trial, error) => count(trial, 'unanswered', [String(error)]),
  );
  return (
    `${driver.id} ${run.version}: right on ${counts.right} of ${trials.length}. ` +
    `Wrong: ${counts.wrong}. Partly unknown: ${counts.unknown}. No clear answer from the client: ${counts.unanswered}. ` +
    `It loaded nothing from ${counts.empty}.`
  );
}
