// Editors show text with plain `\n` and no byte-order mark. These map their changes back onto the text as it was saved,
// so that line ends and every untouched byte stay as they were.
import { lineEndOf, spliced } from '../text/document.ts';
import type { Span } from '../text/document.ts';
import type { Position } from '../text/location.ts';

interface TextChange extends Span {
  insert: string;
}

export function shownText(saved: string): string {
  return saved.replace(/^\uFEFF+/, '').replaceAll(/\r\n?/g, '\n');
}

/** `changes` are in offsets of the shown text, and do not overlap. */
export function applyTyping(saved: string, changes: readonly TextChange[]): string {
  const lineEnd = lineEndOf(saved);
  let savedOffset = /^\uFEFF*/.exec(saved)?.[0].length ?? 0;
  let shownOffset = 0;
  function advanceTo(offset: number): number {
    for (; shownOffset < offset; shownOffset++) savedOffset += saved.startsWith('\r\n', savedOffset) ? 2 : 1;
    return savedOffset;
  }
  const splices = changes
    .toSorted((a, b) => a.start - b.start)
    .map(({ start, end, insert }) => ({
      start: advanceTo(start),
      end: advanceTo(end),
      insert: insert.replaceAll(/\r\n?|\n/g, lineEnd),
    }));
  // Where line ends are mixed, an edit can bring a lone CR and an LF together, and two lines would become one.
  const result = spliced(saved, splices);
  const expected = spliced(shownText(saved), changes);
  return !saved.includes('\r') || shownText(result) === shownText(expected)
    ? result
    : spliced(
        saved.replaceAll(/\r(?!\n)/g, '\n'),
        splices.map((splice) => ({ ...splice, insert: splice.insert.replaceAll(/\r(?!\n)/g, '\n') })),
      );
}

/** The one smallest change that turns one text into another. */
export function changeBetween(before: string, after: string): TextChange {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let tail = 0;
  while (tail < shorter - start && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  // A surrogate pair is never cut in half.
  if (/[\uD800-\uDBFF]/.test(before.charAt(start - 1))) start--;
  if (tail > 0 && /[\uDC00-\uDFFF]/.test(before.charAt(before.length - tail))) tail--;
  return { start, end: before.length - tail, insert: after.slice(start, after.length - tail) };
}

export function offsetAt(shown: string, { line, column }: Position): number {
  let start = 0;
  for (let passed = 1; passed < line; passed++) start = shown.indexOf('\n', start) + 1 || shown.length;
  return Math.min(shown.length, start + column - 1);
}

export function positionAt(shown: string, offset: number): Position {
  const lines = shown.slice(0, offset).split('\n');
  return { line: lines.length, column: (lines.at(-1) ?? '').length + 1 };
}
