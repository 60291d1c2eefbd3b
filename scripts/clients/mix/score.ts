// `--mix`: predicts what a client loads from plugins that no model has seen, and then asks the client.
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Observation } from '../../../src/content/clients/record.ts';
import type { FileLiterals } from '../../../src/core/base/files/memory.ts';
import type { Outcome } from '../../../src/core/report/types.ts';
import { writeLiterals } from '../../../src/sources/node/write-literals.ts';
import { askAll } from '../ask.ts';
import type { Driver } from '../driver.ts';
import { predict, sideBySide } from '../predict.ts';

/** `unknown` is right as far as it goes. */
type Mark = 'right' | 'wrong' | 'unknown' | 'unanswered';

export function markOf(
  outcomes: readonly Outcome[],
  seen: Observation,
  skillsBy: string,
): { mark: Mark; lines: string[] } {
  const { predicted, listed } = sideBySide(outcomes, seen, skillsBy);
  const differences = Object.keys(listed).flatMap((list) => {
    const [ours, theirs] = [predicted, listed].map((lists) => JSON.stringify(lists[list]));
    return ours === theirs ? [] : `${list}: predicted ${ours}, listed ${theirs}`;
  });
  const doubts = outcomes.filter(({ uncertain }) => uncertain).map(({ id }) => `unknown: ${id}`);
  const mark = differences.length > 0 ? 'wrong' : doubts.length > 0 ? 'unknown' : 'right';
  return { mark, lines: [...differences, ...doubts] };
}

/** Prints each miss as it comes, and gives the score in words. */
export async function scoreMix(
  driver: Driver,
  run: { version: string; jobs: number },
  plugins: readonly FileLiterals[],
): Promise<string> {
  const trials = await Promise.all(
    plugins.map(async (files, index) => ({ files, number: index + 1, outcomes: await predict(files, driver.id) })),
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
      if ('added' in seen) return;
      const { mark, lines } = markOf(trial.outcomes, seen, driver.skillsBy);
      if (Object.values(seen).every((names) => !names?.length)) counts.empty++;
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
