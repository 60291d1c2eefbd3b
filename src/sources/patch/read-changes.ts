import type { Leaf, Pair } from '../../core/base/files/compare.ts';
import { changesMode, isKnownSame } from '../../core/base/files/compare.ts';
import type { Files } from '../../core/base/files/tree.ts';
import type { OnProgress } from '../../core/base/lanes.ts';
import { checkSize, leavesIn, readSide } from './read.ts';
import type { Side } from './read.ts';
import { withEqualBytesRenamed } from './renames.ts';

function needsReading({ old, next }: Pair): boolean {
  return !old || !next || !isKnownSame(old.node, next.node);
}

/** An edit that was typed back leaves another node with the same bytes. */
function differs({ old, next }: Pair<Side>): boolean {
  if (!old || !next || old.path !== next.path || old.node.kind !== next.node.kind) return true;
  return old.body?.id !== next.body?.id || changesMode(old.node, next.node);
}

/** Reads what differs, and joins a removed file and an added one that have the same bytes. */
export async function readChanges(
  before: Files,
  after: Files,
  pairs: Pair[],
  onProgress?: OnProgress,
): Promise<Pair<Side>[]> {
  const needed = leavesIn(pairs.filter(needsReading));
  checkSize(needed);

  let done = 0;
  async function read(files: Files, leaf: Leaf | undefined): Promise<Side | undefined> {
    if (!leaf) return undefined;
    const side = await readSide(files, leaf);
    onProgress?.(++done, needed.length);
    return side;
  }
  const sides = await Promise.all(
    pairs.map(async (pair): Promise<Pair<Side>> => {
      if (!needsReading(pair)) return pair;
      const [old, next] = await Promise.all([read(before, pair.old), read(after, pair.next)]);
      return { old, next };
    }),
  );

  return withEqualBytesRenamed(sides.filter(differs));
}
