export type OnProgress = (done: number, total: number) => void;

/** The progress of work that has several named stages. */
export type OnStage = (stage: string, done: number, total: number) => void;

/** Enough to keep a network busy, without every file of a large source being unpacked at once. */
const LANES = 32;

/**
 * Does work that reads files for many items at a time, and gives the results in order. After a failure, no more is begun.
 * With few `firstLanes`, the first results do not wait behind the files of the others. Each result then opens one more lane.
 */
export async function inLanes<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
  onProgress?: OnProgress,
  firstLanes = LANES,
): Promise<Result[]> {
  // The lanes share one generator. A loop that throws closes it, which ends the others.
  const queue = (function* () {
    yield* items.entries();
  })();
  const results: Result[] = [];
  let done = 0;
  const closed: (() => void)[] = [];
  async function lane(_: unknown, nth: number): Promise<void> {
    if (nth >= firstLanes) await new Promise<void>((open) => closed.push(open));
    for (const [index, item] of queue) {
      results[index] = await work(item);
      onProgress?.(++done, items.length);
      closed.pop()?.();
    }
    closed.pop()?.();
  }
  await Promise.all(Array.from({ length: Math.min(LANES, items.length) }, lane));
  return results;
}
