import type { Files } from '../../../base/files/tree.ts';
import { groupBy } from '../../../base/group-by.ts';
import { listedUpTo, plural } from '../../../base/text/wording.ts';
import { inRepository } from '../../../layouts/source.ts';
import { code } from '../../../masking/quoting.ts';
import type { FixProblem } from '../problem.ts';
import type { Mention } from './mention.ts';

const MOST_LINES = 3;

/**
 * For a change that is made without a preview. A word that only has the same name is no problem. The sentences quote no
 * line, since they may end up in a log.
 */
export function problemsOf(source: Files, mentions: readonly Mention[]): FixProblem[] {
  const groups = groupBy(
    mentions.filter(({ kind }) => kind !== 'word'),
    ({ file, moved, kind }) => JSON.stringify([file, moved, kind]),
  );
  return [...groups.values()].map((own) => {
    const { file, moved, kind } = own[0];
    const [holder, path] = [file, moved].map((whole) => code(inRepository(source, whole)));
    const lines = [...new Set(own.map(({ line }) => String(line)))];
    const where = `on ${plural(lines.length, 'line')} ${listedUpTo(lines, MOST_LINES)}`;
    const what = kind === 'path' ? `mentions ${path}` : 'uses a path that depends on where it is,';
    return { moved, file, why: `${holder} ${what} ${where}.` };
  });
}
