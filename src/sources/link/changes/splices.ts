import { diffLines } from 'diff';
import { changeBetween } from '../../../core/base/files/typing.ts';
import type { Change } from '../format.ts';

/** The time that a diff takes grows with the square of this. */
const MOST_CHANGED_LINES = 2000;

/** What turns one text into the other, by whole lines where that is quick to find. */
export function splicesBetween(before: string, after: string): NonNullable<Change['splices']> {
  const parts = diffLines(before, after, { maxEditLength: MOST_CHANGED_LINES });
  if (!parts) {
    const { start, end, insert } = changeBetween(before, after);
    return [[start, end, insert]];
  }
  let offset = 0;
  return parts.flatMap(({ value, added, removed }): [number, number, string][] => {
    const start = offset;
    if (!added) offset += value.length;
    return added || removed ? [[start, offset, added ? value : '']] : [];
  });
}
