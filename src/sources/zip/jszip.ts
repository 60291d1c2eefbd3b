// The one place that uses JSZip.
import CRC32 from 'crc-32';
import JSZip from 'jszip';
import { code } from '../../core/masking/quoting.ts';
import type { ZipPlace } from '../archive.ts';
import { decodeNames } from '../listing.ts';
import { damaged, END_LENGTH, readZipDirectory, RECORD_LENGTH, RECORD_OFFSETS, SIGNATURES } from './directory.ts';

declare module 'jszip' {
  interface JSZipObject {
    internalStream(type: 'uint8array'): JSZipStreamHelper<Uint8Array>;
  }
}

const LOCAL_HEADER_LENGTH = 30;

/** `entry` runs from its local header on. Gives `undefined` as soon as it inflates past `maxBytes`. */
export async function readEntry(
  entry: Uint8Array,
  place: ZipPlace,
  size: number,
  maxBytes: number,
): Promise<Uint8Array | undefined> {
  const header = new DataView(entry.buffer);
  if (entry.length < LOCAL_HEADER_LENGTH + place.packedSize || header.getUint32(0, true) !== SIGNATURES.local) {
    throw damaged('a file is not where its list says');
  }
  const [name = ''] = decodeNames([
    entry.subarray(LOCAL_HEADER_LENGTH, LOCAL_HEADER_LENGTH + header.getUint16(26, true)),
  ]);
  let bytes: Uint8Array | undefined;
  try {
    bytes = await inflate(alone(entry, place, size), maxBytes);
  } catch {
    throw damaged(`${code(name)} cannot be unpacked`);
  }
  if (bytes && CRC32.buf(bytes) >>> 0 !== place.crc) throw damaged(`${code(name)} has a wrong checksum`);
  return bytes;
}

/**
 * A zip of this one entry. JSZip then never holds the whole archive in memory, and its way with names (merging some,
 * and resolving `..`) cannot hand back the wrong file.
 */
function alone(entry: Uint8Array, { method, packedSize }: ZipPlace, size: number): Uint8Array {
  const zip = new Uint8Array(entry.length + RECORD_LENGTH + END_LENGTH);
  zip.set(entry);
  const record = new DataView(zip.buffer, entry.length);
  record.setUint32(0, SIGNATURES.record, true);
  record.setUint16(10, method, true);
  record.setUint32(20, packedSize, true);
  // JSZip takes a declared size of 0 on trust, and would not look at the data.
  record.setUint32(24, size === 0 && packedSize > 2 ? 1 : size, true);
  const end = new DataView(zip.buffer, entry.length + RECORD_LENGTH);
  end.setUint32(0, SIGNATURES.end, true);
  end.setUint16(10, 1, true);
  end.setUint32(12, RECORD_LENGTH, true);
  end.setUint32(16, entry.length, true);
  return zip;
}

async function inflate(zip: Uint8Array, maxBytes: number): Promise<Uint8Array | undefined> {
  const [file] = Object.values((await JSZip.loadAsync(zip)).files);
  if (!file) throw new Error('No entry');
  return new Promise((resolve, reject) => {
    const chunks: Uint8Array[] = [];
    let length = 0;
    const stream = file.internalStream('uint8array');
    function finish(): void {
      const bytes = new Uint8Array(length);
      chunks.reduce((offset, chunk) => (bytes.set(chunk, offset), offset + chunk.length), 0);
      resolve(bytes);
    }
    stream
      .on('data', (chunk) => {
        length += chunk.length;
        if (length <= maxBytes) return void chunks.push(chunk);
        stream.pause();
        resolve(undefined);
      })
      // The checksum is the judge of an entry that is empty.
      .on('error', (error) => (length === 0 && error.message.includes('size mismatch') ? finish() : reject(error)))
      .on('end', () => length <= maxBytes && finish())
      .resume();
  });
}

export interface ZipItem {
  path: string;
  /** Left out for a folder. */
  data?: Uint8Array;
  /** Left out when it is not known. */
  mode?: number;
}

// JSZip makes up a mode for an entry that has none, so this marks them: a file that no one may read.
const NO_MODE = 0o100000;
const DOS = 0;

export async function writeItems(items: readonly ZipItem[], onPercent: (percent: number) => void): Promise<Blob> {
  const zip = new JSZip();
  for (const { path, data, mode = NO_MODE } of items) {
    const options = { unixPermissions: mode, createFolders: false };
    if (data) zip.file(path, data, options);
    else zip.file(path, null, { ...options, dir: true });
  }
  return withoutMarkedModes(
    await zip.generateAsync({ type: 'blob', compression: 'DEFLATE', platform: 'UNIX' }, ({ percent }) =>
      onPercent(percent),
    ),
  );
}

/** An entry has no mode when it was made on DOS. The format says so for each entry, but JSZip only for all or none. */
async function withoutMarkedModes(zip: Blob): Promise<Blob> {
  const { records, start } = await readZipDirectory(zip);
  const directory = new DataView(await zip.slice(start).arrayBuffer());
  for (const { at, mode } of records) {
    if (mode !== NO_MODE) continue;
    directory.setUint8(at + RECORD_OFFSETS.system, DOS);
    directory.setUint16(at + RECORD_OFFSETS.mode, 0);
  }
  return new Blob([zip.slice(0, start), directory], { type: zip.type });
}
