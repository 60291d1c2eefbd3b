import type { Files } from '../../core/base/files/tree.ts';
import type { OnProgress } from '../listing.ts';
import type { Part } from './binary.ts';
import { changesMode, compareTrees, isKnownSame } from './changes.ts';
import type { Leaf, Pair } from './changes.ts';
import { partsOf } from './format.ts';
import { checkSize, checkWhole, leavesIn, readSide } from './read.ts';
import type { Side } from './read.ts';
import { withKnownRenames, withLikelyRenames } from './renames.ts';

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

function needsReading({ old, next }: Pair): boolean {
  return !old || !next || !isKnownSame(old.node, next.node);
}

/** An edit that was typed back leaves another node with the same bytes. */
function differs({ old, next }: Pair<Side>): boolean {
  if (!old || !next || old.path !== next.path || old.node.kind !== next.node.kind) return true;
  return old.body?.id !== next.body?.id || changesMode(old.node, next.node);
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
  const known = withKnownRenames(pairs);
  const needed = leavesIn(known.filter(needsReading));
  checkSize(needed);

  const total = needed.length + known.length;
  let done = 0;
  async function read(files: Files, leaf: Leaf | undefined): Promise<Side | undefined> {
    if (!leaf) return undefined;
    const side = await readSide(files, leaf);
    onProgress?.(++done, total);
    return side;
  }
  const sides = await Promise.all(
    known.map(async (pair): Promise<Pair<Side>> => {
      if (!needsReading(pair)) return pair;
      const [old, next] = await Promise.all([read(before, pair.old), read(after, pair.next)]);
      return { old, next };
    }),
  );

  const changed = withLikelyRenames(sides.filter(differs));
  const parts: Part[] = [];
  for (const [index, pair] of changed.entries()) {
    parts.push(...(await partsOf(pair)));
    onProgress?.(total - changed.length + index + 1, total);
  }
  return { patch: new Blob(parts, { type: 'text/x-diff' }), changes: changed.map(changeOf), emptyFolders };
}
