// Merges the heads of one workspace. A head is the latest state that one tab, its writer, has saved.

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

/** Whether a state includes every save that the head's writer had made up to this head. */
export function hasSeen(seen: Seen, head: Stamp): boolean {
  return (seen[head.writer] ?? 0) >= (head.seen[head.writer] ?? 0);
}

interface Merged<Head> {
  kept: Head | undefined;
  /** Heads that conflict with the kept one. Each becomes a separate workspace. */
  forks: Head[];
}

/** A head that another includes is dropped. Of the remaining heads, the earliest keeps the workspace. */
export function mergeHeads<Head extends Stamp & { savedAt: number }>(heads: readonly Head[]): Merged<Head> {
  const [kept, ...forks] = heads
    .filter((head) => !heads.some((other) => other !== head && hasSeen(other.seen, head)))
    .toSorted((a, b) => a.savedAt - b.savedAt);
  return { kept, forks };
}

/** Compares a tab's state with the head that was kept. */
export function syncStatusOf(tab: Stamp, kept: Stamp): 'current' | 'behind' | 'forked' {
  if (hasSeen(tab.seen, kept)) return 'current';
  return hasSeen(kept.seen, tab) ? 'behind' : 'forked';
}
