import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { readRange } from '../../../src/sources/blob-blocks.ts';

const BYTES = Uint8Array.from({ length: 600_000 }, (_item, index) => index % 251);

test('any range has the bytes of the blob, whatever a reader did to earlier ones', () => {
  const blob = new Blob([BYTES]);
  return fc.assert(
    fc.asyncProperty(fc.nat(BYTES.length + 10), fc.nat(100_000), async (start, length) => {
      const bytes = Buffer.from(await readRange(blob, start, start + length));
      expect(bytes.equals(BYTES.subarray(start, start + length))).toBe(true);
      bytes.fill(0);
    }),
  );
});

test('neighbours share one read, and a read that failed is tried again', async () => {
  const [blob, broken] = [new Blob([BYTES]), new Blob()];
  vi.spyOn(broken, 'arrayBuffer').mockRejectedValue(new Error('Gone'));
  const slice = vi.spyOn(blob, 'slice').mockReturnValueOnce(broken);
  await expect(readRange(blob, 0, 10)).rejects.toThrow('Gone');
  await Promise.all([0, 1000, 2000].map((start) => readRange(blob, start, start + 1000)));
  expect(slice).toHaveBeenCalledTimes(2);
});
