import { structuredPatch } from 'diff';
import { MOST_CHANGED_LINES } from '../../core/tools/diff/limits.ts';

const CONTEXT = 3;
// A diff costs the changed lines times all lines, at worst. Past this or `MOST_CHANGED_LINES`, the whole text is replaced.
const MOST_STEPS = 50_000_000;

/** Each with its line end. To git, a CR is part of the line. */
export function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

/** How many lines both have, in any order. */
export function sharedCount(old: readonly string[], next: readonly string[]): number {
  const left = new Map<string, number>();
  for (const line of old) left.set(line, (left.get(line) ?? 0) + 1);
  let shared = 0;
  for (const line of next) {
    const count = left.get(line) ?? 0;
    if (count === 0) continue;
    left.set(line, count - 1);
    shared++;
  }
  return shared;
}

function heading(oldStart: number, oldLines: number, newStart: number, newLines: number): string {
  const range = (start: number, count: number): string => `${count === 0 ? start - 1 : start},${count}`;
  return `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@\n`;
}

function marked(mark: string, lines: readonly string[]): string {
  return lines.map((line) => mark + (line.endsWith('\n') ? line : `${line}\n\\ No newline at end of file\n`)).join('');
}

/** The hunks of a unified diff between two texts that differ. */
export function textHunks(before: string, after: string): string {
  const [old, next] = [linesOf(before), linesOf(after)];
  const total = old.length + next.length;
  const shared = sharedCount(old, next);
  const maxEditLength = Math.min(MOST_CHANGED_LINES, Math.ceil(MOST_STEPS / total));
  const patch =
    shared > 0 && total - 2 * shared <= maxEditLength
      ? structuredPatch('', '', before, after, '', '', { context: CONTEXT, maxEditLength })
      : undefined;
  if (!patch) return heading(1, old.length, 1, next.length) + marked('-', old) + marked('+', next);
  return patch.hunks
    .map((hunk) => `${heading(hunk.oldStart, hunk.oldLines, hunk.newStart, hunk.newLines)}${hunk.lines.join('\n')}\n`)
    .join('');
}
