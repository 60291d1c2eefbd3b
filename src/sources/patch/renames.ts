// Joins a removed file and an added one into a rename. Each file gets one guess in a pass, so the time stays linear.
import type { Pair } from '../../core/base/files/compare.ts';
import { contentId } from '../../core/base/files/compare.ts';
import { baseName, parentPath } from '../../core/base/files/tree.ts';
import { linesOf, sharedCount } from './hunks.ts';
import type { Side } from './read.ts';

type Guess = (next: Side) => Side | undefined;
type Pass = (removed: readonly Side[]) => Guess;

/** Git's own threshold. */
const LEAST_SIMILARITY = 50;

/** The share of lines that stay, as a percentage. Only the same content has 100. */
export function similarity({ body: old }: Side, { body: next }: Side): number {
  if (old?.id === next?.id) return 100;
  if (old?.text === undefined || next?.text === undefined) return 0;
  // A file whose line ends change is still the same file.
  const [a = [], b = []] = [old.text, next.text].map((text) => linesOf(text).map((line) => line.trimEnd()));
  return Math.min(99, Math.floor((100 * sharedCount(a, b)) / Math.max(a.length, b.length)));
}

/** Files with the same key are paired in the order of their paths. */
function byKey(keyOf: (side: Side) => unknown): Pass {
  return (removed) => {
    const waiting = new Map<unknown, Side[]>();
    for (const old of removed.toReversed()) {
      const key = keyOf(old);
      const others = waiting.get(key);
      if (others) others.push(old);
      else if (key !== undefined) waiting.set(key, [old]);
    }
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

function distinctLines({ body }: Side): Set<string> {
  return new Set(linesOf(body?.text ?? '').map((line) => line.trimEnd()));
}

/** A line that only one removed file has is a vote for that file. */
function byRareLines(removed: readonly Side[]): Guess {
  const owners = new Map<string, Side | undefined>();
  for (const old of removed)
    for (const line of distinctLines(old)) owners.set(line, owners.has(line) ? undefined : old);
  const guessed = new Set<Side>();
  return (next) => {
    const votes = new Map<Side, number>();
    for (const line of distinctLines(next)) {
      const owner = owners.get(line);
      if (owner && !guessed.has(owner)) votes.set(owner, (votes.get(owner) ?? 0) + 1);
    }
    const [best] = [...votes].toSorted(([, a], [, b]) => b - a)[0] ?? [];
    if (best) guessed.add(best);
    return best;
  };
}

function joined(pairs: readonly Pair<Side>[], pass: Pass): Pair<Side>[] {
  const removed = pairs.flatMap(({ old, next }) => (old && !next ? old : []));
  if (removed.length === 0) return [...pairs];
  const guess = pass(removed);
  const taken = new Set<Side | undefined>();
  return pairs
    .map((pair) => {
      const { next } = pair;
      const old = next && !pair.old ? guess(next) : undefined;
      if (!old || old.node.kind !== next?.node.kind || similarity(old, next) < LEAST_SIMILARITY) return pair;
      taken.add(old);
      return { old, next };
    })
    .filter(({ old, next }) => next !== undefined || !taken.has(old));
}

/** The renames that need no file to be read. */
export function withKnownRenames(pairs: Pair[]): Pair[] {
  return byContent(({ node }) => contentId(node)).reduce(joined, pairs);
}

/** Those that show once the files are read: of the same bytes, or of mostly the same lines. */
export function withLikelyRenames(pairs: Pair<Side>[]): Pair<Side>[] {
  return [...byContent(({ body }) => body?.id), byRareLines, byKey(({ path }) => baseName(path))].reduce(joined, pairs);
}
