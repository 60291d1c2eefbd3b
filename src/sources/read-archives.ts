import type { ReadStored, StoredContent } from '../core/base/files/tree.ts';
import { Refusal } from '../core/base/limits.ts';
import { isOnGitHub } from './archive.ts';
import { readRange } from './blob-blocks.ts';
import { supply } from './supplier.ts';

/** Reads the keys that `archive.ts` makes. It may unzip, so it is not for the main thread. */
export function readFromArchives(archives: ReadonlyMap<string, Blob>): ReadStored {
  return async ({ key, size }: StoredContent, maxBytes: number) => {
    if (isOnGitHub({ key, size })) return size > maxBytes ? undefined : supply({ key, size });
    const [archive = '', form, ...numbers] = key.split(':');
    const [start = 0, end = 0, packedSize = 0, method = 0, crc = 0] = numbers.map(Number);
    const blob = archives.get(archive);
    if (!blob)
      throw new Refusal('The stored copy of this plugin’s zip or folder is no longer in the browser’s storage.');
    if (size > maxBytes) return undefined;
    const buffer = await readRange(blob, start, form === 'raw' ? start + size : end).catch(() => undefined);
    if (!buffer) throw new Refusal('The zip or folder has changed or been removed since it was opened. Open it again.');
    const bytes = new Uint8Array(buffer);
    return form === 'raw'
      ? bytes
      : (await import('./zip/entry.ts')).readEntry(bytes, { start, end, packedSize, method, crc }, size, maxBytes);
  };
}

export async function fetchStored(contents: readonly StoredContent[]): Promise<void> {
  await Promise.all(contents.filter(isOnGitHub).map(supply));
}
