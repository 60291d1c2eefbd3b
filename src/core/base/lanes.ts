export type OnProgress = (done: number, total: number) => void;

/** The progress of work that has several named stages. */
export type OnStage = (stage: string, done: number, total: number) => void;

/** Enough to keep a network busy, without every file of a large source being unpacked at once. */
const LANES = 32;

/** Does work that reads files for many items at a time, and gives the results in order. After a failure, no more is begun. */
export async function inLanes<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
  onProgress?: OnProgress,
): Promise<Result[]> {
  // The lanes share one generator. A loop that throws closes it, which ends the others.
  const queue = (function* () {
    yield* items.entries();
  })();
  const results: Result[] = [];
  let done = 0;
  async function lane(): Promise<void> {
    for (const [index, item] of queue) {
      results[index] = await work(item);
      onProgress?.(++done, items.length);
    }
  }
  await Promise.all(Array.from({ length: Math.min(LANES, items.length) }, lane));
  return results;
}
