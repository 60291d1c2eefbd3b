// An archive is one immutable blob: a zip as it was given, or a folder's files end to end. A file's key says where in
// which archive it is, so reading it needs no listing. Saved workspaces hold these keys: their form is permanent.
import type { StoredContent } from '../core/base/files/tree.ts';

/** Where a zip entry is, from its local header to the next one. */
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

/** It is where other keys name their archive. The file is fetched when it is first read. See `github/keys.ts`. */
export const ON_GITHUB = 'github';

export function isOnGitHub(content: StoredContent): boolean {
  return archiveOf(content) === ON_GITHUB;
}
