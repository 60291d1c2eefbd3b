// With `core.autocrlf`, a checkout has CRLF where the commit has LF. Those who install the plugin get the commit.
import { createHash } from 'node:crypto';
import type { Files } from '../../core/base/files/tree.ts';
import { gitIndexAround } from './checkout.ts';

/** An entry of git's index has the size of the file on disk, and then the id of the content that git stores for it. */
function entryOf(size: number, content: Buffer): string {
  const start = Buffer.alloc(4);
  start.writeUInt32BE(size);
  return Buffer.concat([
    start,
    createHash('sha1').update(`blob ${content.length}\0`).update(content).digest(),
  ]).toString('latin1');
}

/** Reads a file with LF if git recorded it that way. `location` is in the checkout. */
export function asCommitted(files: Files, location: string): Files {
  const { readStored } = files;
  if (!readStored) return files;
  let index: string | undefined;
  return {
    ...files,
    async readStored(...args) {
      const bytes = await readStored(...args);
      const onDisk = bytes && Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
      if (!onDisk?.includes('\r\n')) return bytes;
      const withLf = Buffer.from(onDisk.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
      index ??= gitIndexAround(location);
      return index.includes(entryOf(onDisk.length, withLf)) ? withLf : bytes;
    },
  };
}
