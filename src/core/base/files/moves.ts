// Where paths end up when some of them move.
import type { Edit } from './edits.ts';
import { isWithin } from './tree.ts';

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
