import { diffLines } from 'diff';
import { changeBetween } from '../../../core/base/files/typing.ts';
import { MOST_CHANGED_LINES } from '../../../core/tools/diff/limits.ts';
import type { LinkChange } from '../format.ts';

function smallest(offset: number, before: string, after: string): [start: number, end: number, insert: string] {
  const { start, end, insert } = changeBetween(before, after);
  return [offset + start, offset + end, insert];
}

/** What turns one text into the other: one splice for each run of changed lines, where those are quick to find. */
export function splicesBetween(before: string, after: string): NonNullable<LinkChange['splices']> {
  const parts = diffLines(before, after, { maxEditLength: MOST_CHANGED_LINES });
  if (!parts) return [smallest(0, before, after)];
  const splices: NonNullable<LinkChange['splices']> = [];
  let [offset, old, next] = [0, '', ''];
  for (const { value, added, removed } of [...parts, { value: '', added: false, removed: false }]) {
    if (removed) old += value;
    else if (added) next += value;
    else {
      if (old !== next) splices.push(smallest(offset, old, next));
      [offset, old, next] = [offset + old.length + value.length, '', ''];
    }
  }
  return splices;
}
