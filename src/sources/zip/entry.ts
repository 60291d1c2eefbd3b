// Unpacks one entry. In a browser, JSZip takes about three times as long for that.
import CRC32 from 'crc-32';
import { code } from '../../core/masking/quoting.ts';
import type { ZipPlace } from '../archive.ts';
import { inflate } from '../inflate.ts';
import { decodeNames } from '../listing.ts';
import { damaged, SIGNATURES } from './directory.ts';

const LOCAL_HEADER_LENGTH = 30;
const STORED = 0;

/** `entry` runs from its local header on. Gives `undefined` as soon as it inflates past `maxBytes`. */
export async function readEntry(
  entry: Uint8Array<ArrayBuffer>,
  { packedSize, method, crc }: ZipPlace,
  size: number,
  maxBytes: number,
): Promise<Uint8Array | undefined> {
  const header = new DataView(entry.buffer);
  if (entry.length < LOCAL_HEADER_LENGTH + packedSize || header.getUint32(0, true) !== SIGNATURES.local)
    throw damaged('a file is not where its list says');
  const nameEnd = LOCAL_HEADER_LENGTH + header.getUint16(26, true);
  const start = nameEnd + header.getUint16(28, true);
  function refuse(fault: string): never {
    const [name = ''] = decodeNames([entry.subarray(LOCAL_HEADER_LENGTH, nameEnd)]);
    throw damaged(`${code(name)} ${fault}`);
  }

  const packed = entry.slice(start, start + packedSize);
  // The size and the checksum are the judges, since some tools write no data for an empty file, or a few bytes too many.
  const bytes = method === STORED ? packed : (await inflate(packed, 'deflate-raw', maxBytes))?.bytes;
  if (!bytes || bytes.length > maxBytes) return undefined;
  if (bytes.length !== size) refuse('cannot be unpacked');
  if (CRC32.buf(bytes) >>> 0 !== crc) refuse('has a wrong checksum');
  return bytes;
}
