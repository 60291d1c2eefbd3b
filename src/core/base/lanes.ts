/** Enough to keep a network busy, without every file of a large source being unpacked at once. */
const LANES = 32;

/** Does work that reads files for many items at a time. After a failure, no more is begun. */
export async function inLanes<Item>(items: Iterable<Item>, work: (item: Item) => Promise<void>): Promise<void> {
  // The lanes share one generator. A loop that throws closes it, which ends the others.
  const queue = (function* () {
    yield* items;
  })();
  async function lane(): Promise<void> {
    for (const item of queue) await work(item);
  }
  await Promise.all(Array.from({ length: LANES }, lane));
}
