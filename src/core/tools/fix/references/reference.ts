import { relativePath } from '../../../base/files/moves.ts';
import { resolvePath } from '../../../base/files/resolve.ts';
import { joinPath, nodeAt } from '../../../base/files/tree.ts';
import type { FolderNode } from '../../../base/files/tree.ts';

/** A path as some file writes it. */
export interface Reference {
  path: string;
  /** The folder that it is read from. */
  base: string;
}

/** What a reference names. A file that a build makes later, or a wildcard, is named by the folder that will hold it. */
interface Target {
  /** From the plugin root. A symlink at its end is not followed. */
  entry: string;
  /** What the reference adds to that, from its `/` on. */
  rest: string;
  isWhole: boolean;
}

const MOST_STEPS = 64;

export function targetOf(root: FolderNode, { path, base }: Reference): Target | undefined {
  const steps = path.split('/');
  if (steps[0] === '' || steps.length > MOST_STEPS) return undefined;
  for (let count = steps.length; count >= 0; count--) {
    const last = steps[count - 1] ?? '.';
    const isName = last !== '.' && last !== '..';
    const folder = resolvePath(root, joinPath(base, steps.slice(0, isName ? count - 1 : count).join('/')));
    if (folder.kind !== 'folder' || (isName && !folder.node.children.has(last))) continue;
    const rest = steps.slice(count);
    const isWhole = rest.every((step) => step === '');
    // One that leaves the plugin names a place too. One that only climbs and then names nothing does not.
    if (!isName && !isWhole && rest[0] !== '..') return undefined;
    return {
      entry: isName ? joinPath(folder.path, last) : folder.path,
      rest: rest.map((step) => `/${step}`).join(''),
      isWhole,
    };
  }
  return undefined;
}

/** The files before and after some moves, as one file sees them. */
export interface Relocation {
  before: FolderNode;
  after: FolderNode;
  placeOf: (path: string) => string;
  /** The file is a copy that replaces a symlink, so its paths may have been written for its new place all along. */
  isCopy: boolean;
}

/** What a reference needs. `path` is left out when what it named is gone. */
interface Repair {
  entry: string;
  path?: string;
}

/** Gives `undefined` for a reference that still leads where it did, or never led anywhere. */
export function repairOf(
  reference: Reference,
  newBase: string,
  { before, after, placeOf, isCopy }: Relocation,
): Repair | undefined {
  const was = targetOf(before, reference);
  if (!was) return undefined;
  const entry = placeOf(was.entry);
  const node = nodeAt(after, entry);
  const now = targetOf(after, { ...reference, base: newBase });
  if (now && nodeAt(after, now.entry) === node && now.rest === was.rest) return undefined;
  if (now?.isWhole && (isCopy || !was.isWhole)) return undefined;
  if (!node) return { entry: was.entry };
  const path = relativePath(newBase, entry);
  const lead = reference.path.startsWith('./') && !/^\.\.?(\/|$)/.test(path) ? './' : '';
  return {
    entry: was.entry,
    path: lead + path + (path === '.' && was.rest === '' && reference.path.startsWith('./') ? '/' : was.rest),
  };
}
