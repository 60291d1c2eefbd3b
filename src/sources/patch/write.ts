import type { Files } from '../../core/base/files/tree.ts';
import type { OnProgress } from '../listing.ts';
import type { Part } from './binary.ts';
import { compareTrees } from './changes.ts';
import type { Pair } from './changes.ts';
import { partsOf } from './format.ts';
import { readChanges } from './read-changes.ts';
import { checkWhole, leavesIn } from './read.ts';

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
}

function changeOf({ old, next }: Pair): PatchChange {
  if (!old || !next) return { path: (old ?? next)?.path ?? '', change: old ? 'removed' : 'added' };
  return old.path === next.path
    ? { path: next.path, change: 'changed' }
    : { path: next.path, change: 'moved', from: old.path };
}

/**
 * The patch that makes `after` of `before` with `git apply`. Both must be of one source, so that the same key is the
 * same content. It reads only the files whose content is added, removed or changed, and masks nothing.
 */
export async function writePatch(before: Files, after: Files, onProgress?: OnProgress): Promise<Patch> {
  const { pairs, emptyFolders } = compareTrees(before.root, after.root);
  leavesIn(pairs).forEach(checkWhole);
  const changed = await readChanges(before, after, pairs, (done, total) => onProgress?.(done, 2 * total));
  const parts: Part[] = [];
  for (const [index, pair] of changed.entries()) {
    parts.push(...(await partsOf(pair)));
    onProgress?.(changed.length + index + 1, 2 * changed.length);
  }
  return { patch: new Blob(parts, { type: 'text/x-diff' }), changes: changed.map(changeOf), emptyFolders };
}
