// What becomes of the heads that several tabs have saved for one workspace.

/** How many saves of each writer a state includes. */
export type Seen = Record<string, number>;

export interface Stamp {
  writer: string;
  seen: Seen;
}

// Forgetting a writer can only make two versions look unrelated, and then both are kept.
const MOST_WRITERS = 50;

export function afterSave({ writer, seen }: Stamp): Seen {
  const { [writer]: saves = 0, ...others } = seen;
  return { ...Object.fromEntries(Object.entries(others).slice(-MOST_WRITERS)), [writer]: saves + 1 };
}

/** Whether a state holds all that the head's writer had done by then. */
export function hasSeen(seen: Seen, head: Stamp): boolean {
  return (seen[head.writer] ?? 0) >= (head.seen[head.writer] ?? 0);
}

export interface Merged<Head> {
  kept: Head | undefined;
  /** They went their own way, so each becomes a workspace. */
  forks: Head[];
}

/** A head that another includes is dropped. Of the rest, the earliest stays. */
export function mergeHeads<Head extends Stamp & { savedAt: number }>(heads: readonly Head[]): Merged<Head> {
  const [kept, ...forks] = heads
    .filter((head) => !heads.some((other) => other !== head && hasSeen(other.seen, head)))
    .toSorted((a, b) => a.savedAt - b.savedAt);
  return { kept, forks };
}

/** How a tab stands to the head that was kept. */
export function standingOf(tab: Stamp, kept: Stamp): 'current' | 'behind' | 'forked' {
  if (hasSeen(tab.seen, kept)) return 'current';
  return hasSeen(kept.seen, tab) ? 'behind' : 'forked';
}
