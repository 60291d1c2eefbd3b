import type { Pair } from '../../core/base/files/compare.ts';
import { changedLeaves } from '../../core/base/files/compare.ts';
import type { Edit } from '../../core/base/files/edits.ts';
import { editsBetween } from '../../core/base/files/edits.ts';
import { ignoredIn } from '../../core/base/files/git-ignore.ts';
import { nodeAt, parentPath } from '../../core/base/files/tree.ts';
import type { Files, FolderNode } from '../../core/base/files/tree.ts';
import type { OnProgress } from '../../core/base/lanes.ts';
import type { PatchPart } from './binary.ts';
import { partsOf } from './format.ts';
import { readChanges } from './read-changes.ts';
import { checkRegular, leavesIn } from './read.ts';
import { withKnownRenames } from './renames.ts';

export interface PatchChange {
  path: string;
  change: 'added' | 'removed' | 'changed' | 'moved';
  /** When moved. */
  from?: string;
}

export interface Patch {
  /** Empty when there are no changes, and git refuses an empty patch. */
  patch: Blob;
  /** One for each file or symlink in the patch. */
  changes: PatchChange[];
  /** Folders that are newly empty. Git keeps no empty folder, so they are missing once the patch is applied. */
  emptyFolders: string[];
  /** The changed files that a share link did not carry whole. They are not in the patch. */
  incomplete: string[];
  /** How many changed files git ignores. They are not in the patch either. */
  ignored: number;
}

function changeOf({ old, next }: Pair): PatchChange {
  if (!old || !next) return { path: (old ?? next)?.path ?? '', change: old ? 'removed' : 'added' };
  return old.path === next.path
    ? { path: next.path, change: 'changed' }
    : { path: next.path, change: 'moved', from: old.path };
}

/** A folder is newly empty if it is new, or if its last entry was removed. */
function newlyEmptyFolders(before: FolderNode, after: FolderNode): string[] {
  const touched = editsBetween(before, after).map(({ op, path }) => (op === 'put' ? path : parentPath(path)));
  return [...new Set(touched)].toSorted().filter((path) => {
    const node = nodeAt(after, path);
    return path !== '' && node?.kind === 'folder' && node.children.size === 0;
  });
}

/**
 * The patch that makes `after` of `before` with `git apply`. Both must be of one source, so that the same key is the
 * same content. It reads only the files whose content is added, removed or changed, and masks nothing.
 * A file that was moved and also edited is a rename only if its move is among `edits`.
 */
export async function writePatch(
  before: Files,
  after: Files,
  edits: readonly Edit[] = [],
  onProgress?: OnProgress,
): Promise<Patch> {
  const pairs = withKnownRenames(changedLeaves(before.root, after.root), edits);
  const [wasIgnored, isIgnored] = [await ignoredIn(before), await ignoredIn(after)];
  const isPrivate = ({ old, next }: Pair): boolean =>
    Boolean((old && wasIgnored.has(old.path)) || (next && isIgnored.has(next.path)));
  // A stand-in for a file's content must never pass for the content.
  const isIncomplete = (pair: Pair): boolean =>
    leavesIn([pair]).some(({ node }) => node.kind === 'file' && node.omitted);
  leavesIn(pairs).forEach(checkRegular);
  // Both sides of a rename are left out together, or the patch would only delete the file.
  const all = await readChanges(before, after, pairs, (done, total) => onProgress?.(done, 2 * total));
  const changed = all.filter((pair) => !isPrivate(pair) && !isIncomplete(pair));
  const parts: PatchPart[] = [];
  for (const [index, pair] of changed.entries()) {
    parts.push(...(await partsOf(pair)));
    onProgress?.(changed.length + index + 1, 2 * changed.length);
  }
  return {
    patch: new Blob(parts, { type: 'text/x-diff' }),
    changes: changed.map(changeOf),
    emptyFolders: newlyEmptyFolders(before.root, after.root).filter((path) => !isIgnored.has(path)),
    incomplete: all.filter((pair) => !isPrivate(pair) && isIncomplete(pair)).map((pair) => changeOf(pair).path),
    ignored: all.filter(isPrivate).length,
  };
}
