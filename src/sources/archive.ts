// An archive is one immutable blob: a zip as it was given, or a folder's files end to end. A file's key says where in
// which archive it lies, so reading it needs no listing. Saved workspaces hold these keys: their form is permanent.
import type { ReadStored, StoredContent } from '../core/base/files/tree.ts';
import { Refusal } from '../core/base/limits.ts';

/** Where a zip entry lies, from its local header to the next one. */
export interface ZipPlace {
  start: number;
  end: number;
  packedSize: number;
  method: number;
  crc: number;
}

export function zipKey(archive: string, { start, end, packedSize, method, crc }: ZipPlace): string {
  return [archive, 'zip', start, end, packedSize, method, crc].join(':');
}

export function rawKey(archive: string, start: number): string {
  return [archive, 'raw', start].join(':');
}

export function archiveOf({ key }: StoredContent): string {
  return key.slice(0, key.indexOf(':'));
}

export function readFromArchives(archives: ReadonlyMap<string, Blob>): ReadStored {
  return async ({ key, size }: StoredContent, maxBytes: number) => {
    const [archive = '', form, ...numbers] = key.split(':');
    const [start = 0, end = 0, packedSize = 0, method = 0, crc = 0] = numbers.map(Number);
    const blob = archives.get(archive);
    if (!blob) throw new Refusal('The copy of this plugin’s source is gone from the browser’s storage.');
    if (size > maxBytes) return undefined;
    const buffer = await blob
      .slice(start, form === 'raw' ? start + size : end)
      .arrayBuffer()
      .catch(() => undefined);
    if (!buffer) throw new Refusal('The source has changed or gone since it was opened. Open it again.');
    const bytes = new Uint8Array(buffer);
    return form === 'raw'
      ? bytes
      : (await import('./zip/jszip.ts')).readEntry(bytes, { start, end, packedSize, method, crc }, size, maxBytes);
  };
}
