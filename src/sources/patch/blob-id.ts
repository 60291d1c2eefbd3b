import { sha1 } from '@noble/hashes/legacy.js';
import { bytesToHex } from '@noble/hashes/utils.js';

/** What `git hash-object` gives. A page that is served over plain HTTP has no `crypto.subtle`. */
export function blobId(bytes: Uint8Array): string {
  const header = new TextEncoder().encode(`blob ${bytes.length}\0`);
  return bytesToHex(sha1.create().update(header).update(bytes).digest());
}
