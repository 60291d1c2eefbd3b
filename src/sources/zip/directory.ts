// Reads a zip's central directory. JSZip reads it too, but hides duplicate names, `..`, broken records and encryption.
import CRC32 from 'crc-32';
import { Refusal } from '../../core/base/limits.ts';
import { checkSourceSize } from '../listing.ts';

export interface ZipRecord {
  /** Where this record is in the directory. */
  at: number;
  /** The system in its upper byte, and the format's version in its lower. */
  madeBy: number;
  rawName: Uint8Array;
  encrypted: boolean;
  method: number;
  crc: number;
  packedSize: number;
  size: number;
  start: number;
  /** Left out when the entry was not made with Unix attributes. */
  mode?: number;
  hasFolderFlag: boolean;
}

interface ZipDirectory {
  records: ZipRecord[];
  /** Where the entries end and the directory begins. */
  start: number;
  comment: Uint8Array;
}

export const SIGNATURES = {
  local: 0x04034b50,
  record: 0x02014b50,
  end: 0x06054b50,
  end64: 0x06064b50,
  locator64: 0x07064b50,
};
const RECORD_LENGTH = 46;
export const RECORD_OFFSETS = { system: 5, mode: 40 };
const END_LENGTH = 22;
const LOCATOR_LENGTH = 20;
const END64_LENGTH = 56;
const IN_ZIP64 = 0xffffffff;
const FLAGS = { encrypted: 1, utf8: 0x800 };
const EXTRA_FIELDS = { zip64: 0x0001, unicodePath: 0x7075 };

export function damaged(detail: string): Refusal {
  return new Refusal(`The zip is damaged or cut short: ${detail}. Download or make it again.`);
}

async function viewOf(blob: Blob, start: number, end: number): Promise<DataView> {
  return new DataView(await blob.slice(start, end).arrayBuffer());
}

function bytesOf(view: DataView, start: number, length: number): Uint8Array {
  if (start + length > view.byteLength) throw new RangeError('Past the end');
  return new Uint8Array(view.buffer, view.byteOffset + start, length);
}

export async function readZipDirectory(blob: Blob): Promise<ZipDirectory> {
  checkSourceSize(0, blob.size);
  const tailStart = Math.max(0, blob.size - 0xffff - END_LENGTH - LOCATOR_LENGTH - END64_LENGTH);
  const tail = await viewOf(blob, tailStart, blob.size);
  let end = tail.byteLength - END_LENGTH;
  while (end >= 0 && tail.getUint32(end, true) !== SIGNATURES.end) end--;
  if (end < 0) throw await whyNotAZip(blob);

  try {
    const end64 = end - LOCATOR_LENGTH - END64_LENGTH;
    const is64 =
      end64 >= 0 &&
      tail.getUint32(end - LOCATOR_LENGTH, true) === SIGNATURES.locator64 &&
      tail.getUint32(end64, true) === SIGNATURES.end64;
    const count = is64 ? Number(tail.getBigUint64(end64 + 32, true)) : tail.getUint16(end + 10, true);
    const length = is64 ? Number(tail.getBigUint64(end64 + 40, true)) : tail.getUint32(end + 12, true);
    const declaredStart = is64 ? Number(tail.getBigUint64(end64 + 48, true)) : tail.getUint32(end + 16, true);
    if (!is64 && tail.getUint16(end + 4, true) !== 0)
      throw new Refusal('This is one part of a split zip. Make it again as one file.');
    checkSourceSize(count, 0);

    const start = tailStart + (is64 ? end64 : end) - length;
    if (start < declaredStart) throw damaged('its list of files is not where it should be');
    // Anything in front of the first entry, such as a self-extractor, shifts every offset.
    const records = readRecords(await viewOf(blob, start, start + length), start - declaredStart);
    // Some writers let the count wrap round rather than use zip64.
    if (records.length % 0x10000 !== count % 0x10000) throw damaged('its list of files is incomplete');
    return { records, start, comment: new Uint8Array(tail.buffer, end + END_LENGTH) };
  } catch (error) {
    throw error instanceof RangeError ? damaged('its list of files is incomplete') : error;
  }
}

async function whyNotAZip(blob: Blob): Promise<Refusal> {
  if (blob.size === 0) return new Refusal('The file is empty, so it is not a zip.');
  const head = await viewOf(blob, 0, 4);
  if (head.byteLength === 4 && head.getUint32(0, true) === SIGNATURES.local)
    return damaged('its list of files is missing');
  return new Refusal('This is not a zip. Use a `.zip` file or a folder, and unpack any other kind of archive first.');
}

function readRecords(view: DataView, shift: number): ZipRecord[] {
  const records: ZipRecord[] = [];
  for (let at = 0; at < view.byteLength;) {
    if (view.getUint32(at, true) !== SIGNATURES.record)
      throw damaged(`record ${records.length + 1} in its list of files is broken`);
    const nameLength = view.getUint16(at + 28, true);
    const extraLength = view.getUint16(at + 30, true);
    const system = view.getUint8(at + RECORD_OFFSETS.system);
    const flags = view.getUint16(at + 8, true);
    const mode = view.getUint16(at + RECORD_OFFSETS.mode, true);
    const record: ZipRecord = {
      at,
      madeBy: view.getUint16(at + 4, true),
      rawName: bytesOf(view, at + RECORD_LENGTH, nameLength),
      encrypted: (flags & FLAGS.encrypted) !== 0,
      method: view.getUint16(at + 10, true),
      crc: view.getUint32(at + 16, true),
      packedSize: view.getUint32(at + 20, true),
      size: view.getUint32(at + 24, true),
      start: view.getUint32(at + 42, true),
      // Unix, and macOS.
      mode: (system === 3 || system === 19) && mode !== 0 ? mode : undefined,
      hasFolderFlag: (view.getUint8(at + 38) & 0x10) !== 0,
    };
    const extraStart = at + RECORD_LENGTH + nameLength;
    applyExtraFields(record, flags, view, extraStart, extraStart + extraLength);
    record.start += shift;
    records.push(record);
    checkSourceSize(records.length, 0);
    at = extraStart + extraLength + view.getUint16(at + 32, true);
  }
  return records;
}

/**
 * Info-ZIP's copy of a name in UTF-8 follows a version and the checksum of the name. A tool that renames an entry can
 * leave the copy behind, and then it does not count.
 */
function unicodeName(field: Uint8Array, name: Uint8Array): Uint8Array | undefined {
  const view = new DataView(field.buffer, field.byteOffset, field.length);
  const counts = field.length > 5 && view.getUint8(0) <= 1 && view.getInt32(1, true) === CRC32.buf(name);
  return counts ? field.subarray(5) : undefined;
}

function applyExtraFields(record: ZipRecord, flags: number, view: DataView, start: number, end: number): void {
  const { rawName } = record;
  for (let at = start; at + 4 <= end; at += 4 + view.getUint16(at + 2, true)) {
    const id = view.getUint16(at, true);
    const length = view.getUint16(at + 2, true);
    if (id === EXTRA_FIELDS.unicodePath && (flags & FLAGS.utf8) === 0)
      record.rawName = unicodeName(bytesOf(view, at + 4, length), rawName) ?? rawName;
    if (id !== EXTRA_FIELDS.zip64) continue;
    let next = at + 4;
    for (const field of ['size', 'packedSize', 'start'] as const) {
      if (record[field] !== IN_ZIP64) continue;
      record[field] = Number(view.getBigUint64(next, true));
      next += 8;
    }
  }
}
