import { deflateRawSync } from 'node:zlib';
import CRC32 from 'crc-32';
import type { FileLiterals } from '../../src/core/base/files/memory.ts';

export interface RawEntry {
  name: string | Uint8Array;
  data?: string | Uint8Array;
  /** Deflate data, in place of `data`. */
  packed?: Uint8Array;
  mode?: number;
  /** The extra fields of its record. */
  extra?: Uint8Array;
  /** Written as given, true or not. */
  declared?: { flags?: number; method?: number; crc?: number; size?: number };
}

function struct(length: number, fields: [offset: number, width: 2 | 4, value: number][]) {
  const bytes = Buffer.alloc(length);
  for (const [offset, width, value] of fields) bytes.writeUIntLE(value >>> 0, offset, width);
  return bytes;
}

/** Info-ZIP's Unicode Path field, with the checksum of the name `of`. */
export function unicodePath(name: string, of: string | Uint8Array, version = 1) {
  const head = struct(9, [
    [0, 2, 0x7075],
    [2, 2, 5 + Buffer.byteLength(name)],
    [4, 2, version],
    [5, 4, CRC32.buf(Buffer.from(of))],
  ]);
  return Buffer.concat([head, Buffer.from(name)]);
}

/** Writes what it is told to, including what a zip library would refuse or tidy. */
export function rawZip(entries: readonly RawEntry[]) {
  const bodies: Uint8Array[] = [];
  const records: Uint8Array[] = [];
  let offset = 0;
  for (const { name, data = '', packed: given, mode, extra = new Uint8Array(), declared = {} } of entries) {
    const [rawName, content] = [Buffer.from(name), Buffer.from(data)];
    const packed = given ?? (content.length > 0 ? deflateRawSync(content) : content);
    const { flags = 0, method = packed.length > 0 ? 8 : 0, crc = CRC32.buf(content), size = content.length } = declared;
    const shared = struct(26, [
      [0, 2, 20],
      [2, 2, flags],
      [4, 2, method],
      [10, 4, crc],
      [14, 4, packed.length],
      [18, 4, size],
      [22, 2, rawName.length],
    ]);
    const tail = struct(14, [
      [8, 2, mode ?? 0],
      [10, 4, offset],
    ]);
    bodies.push(struct(4, [[0, 4, 0x04034b50]]), shared, rawName, packed);
    records.push(
      struct(6, [
        [0, 4, 0x02014b50],
        [4, 2, mode === undefined ? 20 : 0x314],
      ]),
      shared.subarray(0, 24),
      struct(2, [[0, 2, extra.length]]),
      tail,
      rawName,
      extra,
    );
    offset += 30 + rawName.length + packed.length;
  }
  const directory = Buffer.concat(records);
  const count = entries.length % 0x10000;
  return Buffer.concat([
    ...bodies,
    directory,
    struct(22, [
      [0, 4, 0x06054b50],
      [8, 2, count],
      [10, 2, count],
      [12, 4, directory.length],
      [16, 4, offset],
    ]),
  ]);
}

export function entriesOf(literals: FileLiterals, prefix = ''): RawEntry[] {
  return Object.entries(literals).map(([path, literal]) => {
    const name = prefix + path;
    if (path.endsWith('/')) return { name, mode: 0o40755 };
    if (typeof literal === 'string' || literal instanceof Uint8Array) return { name, data: literal, mode: 0o100644 };
    return 'link' in literal
      ? { name, data: literal.link, mode: 0o120777 }
      : { name, data: literal.text, mode: literal.executable ? 0o100755 : 0o100644 };
  });
}

export const zipOf = (literals: FileLiterals, prefix = '') => rawZip(entriesOf(literals, prefix));

/** As Explorer makes it, with no modes. */
export const windowsZipOf = (literals: FileLiterals) =>
  rawZip(entriesOf(literals).map(({ name, data }) => ({ name, data })));
