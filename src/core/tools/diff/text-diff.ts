import { structuredPatch } from 'diff';
import { changeBetween } from '../../base/files/typing.ts';
import { formatCount } from '../../base/text/wording.ts';
import { MOST_CHANGED_LINES } from './limits.ts';

export interface TextDiff {
  /** What differs besides the lines. */
  notes: string[];
  /** Each line starts with `+`, `-` or a space. */
  hunks: { line: number; lines: string[] }[];
}

const CONTEXT = 2;

function hunksOf(before: string, after: string, skipped = 0): TextDiff['hunks'] | undefined {
  const patch = structuredPatch('', '', before, after, '', '', { context: CONTEXT, maxEditLength: MOST_CHANGED_LINES });
  return patch?.hunks.map(({ newStart, lines }) => ({
    line: skipped + newStart,
    lines: lines.filter((line) => !line.startsWith('\\')),
  }));
}

/** Both texts end their lines with `\n`. Of too long a difference it gives the start. */
export function diffText(before: string, after: string): TextDiff {
  const hunks = hunksOf(before, after);
  if (hunks) return { notes: [], hunks };
  const firstChanged = before.slice(0, changeBetween(before, after).start).split('\n').length - 1;
  const skipped = Math.max(0, firstChanged - CONTEXT);
  const count = MOST_CHANGED_LINES / 2;
  const start = (text: string): string =>
    (text.match(/[^\n]*\n|[^\n]+/g) ?? []).slice(skipped, skipped + count).join('');
  return {
    notes: [
      `Too many lines differ to show them all. Only ${formatCount(count)} lines were compared, starting at the first change.`,
    ],
    hunks: hunksOf(start(before), start(after), skipped) ?? [],
  };
}
