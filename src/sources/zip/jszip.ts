// The one place that uses JSZip.
import JSZip from 'jszip';
import { readZipDirectory, RECORD_OFFSETS } from './directory.ts';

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
