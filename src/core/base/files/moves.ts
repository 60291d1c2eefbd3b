// Where paths end up when some of them move.
import type { Edit } from './edits.ts';
import { isWithin, parentPath } from './tree.ts';

export type Transfer = Extract<Edit, { from: string }>;

export function isTransfer(edit: Edit): edit is Transfer {
  return 'from' in edit;
}

/** The same path below another folder. One that is not below `from` stays as it is. */
export function rebased(path: string, from: string, to: string): string {
  return isWithin(path, from) ? to + path.slice(from.length) : path;
}

/** The way from a folder to a path. Both start at the plugin root. */
export function relativePath(folder: string, path: string): string {
  const [from = [], to = []] = [folder, path].map((whole) => (whole === '' ? [] : whole.split('/')));
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return [...from.slice(shared).map(() => '..'), ...to.slice(shared)].join('/') || '.';
}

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
    return step ? placeOf(rebased(path, step.from, step.to), next) : path;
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
