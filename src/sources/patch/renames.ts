// Joins a removed file and an added one into a rename.
import type { Pair } from '../../core/base/files/compare.ts';
import { contentId } from '../../core/base/files/compare.ts';
import type { Edit } from '../../core/base/files/edits.ts';
import { placesAfter } from '../../core/base/files/moves.ts';
import { baseName, parentPath } from '../../core/base/files/tree.ts';
import { groupBy } from '../../core/base/group-by.ts';
import type { Side } from './read.ts';

/** Given the removed files, it finds the one that an added file was. */
type Pass = (removed: readonly Side[]) => (next: Side) => Side | undefined;

/** Files with the same key are paired in the order of their paths. */
function byKey(keyOf: (side: Side) => unknown): Pass {
  return (removed) => {
    const waiting = groupBy(removed.toReversed(), keyOf);
    waiting.delete(undefined);
    return (next) => waiting.get(keyOf(next))?.pop();
  };
}

/** Of several files with one content, those whose paths end alike belong together. */
function byContent(idOf: (side: Side) => string | Uint8Array | undefined): Pass[] {
  const withEnd = (endOf: (path: string) => string): Pass =>
    byKey((side) => {
      const id = idOf(side);
      return typeof id === 'string' ? `${endOf(side.path)}\0${id}` : undefined;
    });
  return [withEnd((path) => `${baseName(parentPath(path))}/${baseName(path)}`), withEnd(baseName), byKey(idOf)];
}

function byMoves(edits: readonly Edit[]): Pass {
  const placeOf = placesAfter(edits);
  return (removed) => {
    const byPlace = new Map(removed.map((old) => [placeOf(old.path), old]));
    return (next) => byPlace.get(next.path);
  };
}

function joined(pairs: readonly Pair<Side>[], pass: Pass): Pair<Side>[] {
  const removed = pairs.flatMap(({ old, next }) => (old && !next ? old : []));
  if (removed.length === 0) return [...pairs];
  const find = pass(removed);
  const taken = new Set<Side | undefined>();
  return pairs
    .map((pair) => {
      const { next } = pair;
      const old = next && !pair.old ? find(next) : undefined;
      if (!old || old.node.kind !== next?.node.kind) return pair;
      taken.add(old);
      return { old, next };
    })
    .filter(({ old, next }) => next !== undefined || !taken.has(old));
}

/** The renames that need no file to be read: the moves among `edits`, and content that is known to be the same. */
export function withKnownRenames(pairs: Pair[], edits: readonly Edit[]): Pair[] {
  return [byMoves(edits), ...byContent(({ node }) => contentId(node))].reduce(joined, pairs);
}

/** Those that show once the files are read, by their equal bytes. */
export function withEqualBytesRenamed(pairs: Pair<Side>[]): Pair<Side>[] {
  return byContent(({ body }) => body?.id).reduce(joined, pairs);
}
