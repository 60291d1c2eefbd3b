import type { Edit } from './edits.ts';
import { isTransfer } from './moves.ts';
import type { Transfer } from './moves.ts';
import { parentPath } from './tree.ts';

/** A path and each folder above it, the nearest first, down to `''`. */
export function* upFrom(path: string): Generator<string> {
  for (let here = path; here !== ''; here = parentPath(here)) yield here;
  yield '';
}

/** The nearest of these folders that is the path, or holds it. */
export function nearest(folders: { has: (path: string) => boolean }, path: string): string | undefined {
  for (const here of upFrom(path)) if (folders.has(here)) return here;
  return undefined;
}

/** Where each path ends up after these steps. One answer costs the path's depth, however many steps there are. */
function relocator(steps: readonly Pick<Transfer, 'from' | 'to'>[]): (path: string) => string {
  const positions = new Map<string, number[]>();
  for (const [at, { from }] of steps.entries()) positions.set(from, [...(positions.get(from) ?? []), at]);
  return function placeOf(path: string, done = -1): string {
    let next = Infinity;
    for (const here of upFrom(path)) next = Math.min(next, positions.get(here)?.find((at) => at > done) ?? next);
    const step = steps[next];
    return step ? placeOf(step.to + path.slice(step.from.length), next) : path;
  };
}

/** Where each path is after the moves among these edits. */
export function placesAfter(edits: readonly Edit[]): (path: string) => string {
  return relocator(edits.filter(isTransfer).filter(({ op }) => op === 'move'));
}

/** Where each path was before the moves and copies among these edits. */
export function placesBefore(edits: readonly Edit[]): (path: string) => string {
  const transfers = edits.filter(isTransfer);
  return relocator(transfers.map(({ from, to }) => ({ from: to, to: from })).toReversed());
}
