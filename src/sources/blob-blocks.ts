// Each read of a blob is a request to another process, which takes longer than unpacking a small file. Files that are
// read together mostly lie together, so a blob is read in blocks.
import { memoised } from '../core/base/memoised.ts';

const BLOCK_BYTES = 256 * 1024;
const MOST_BLOCKS = 32;

/** By where each starts, with the one that was used last at the end. */
const blocksOf = memoised((_blob: Blob) => new Map<number, Promise<ArrayBuffer>>());

/** The caller gets a buffer of its own. */
export async function readRange(blob: Blob, start: number, end: number): Promise<ArrayBuffer> {
  const first = start - (start % BLOCK_BYTES);
  if (end > first + BLOCK_BYTES) return blob.slice(start, end).arrayBuffer();
  const blocks = blocksOf(blob);
  const block = blocks.get(first) ?? blob.slice(first, first + BLOCK_BYTES).arrayBuffer();
  blocks.delete(first);
  blocks.set(first, block);
  const [oldest = first] = blocks.keys();
  if (blocks.size > MOST_BLOCKS) blocks.delete(oldest);
  try {
    return (await block).slice(start - first, end - first);
  } catch (error) {
    // A read that failed may work the next time.
    blocks.delete(first);
    throw error;
  }
}
