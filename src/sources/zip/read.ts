import { decodeText } from '../../core/base/files/content.ts';
import { applyEdits } from '../../core/base/files/edits.ts';
import type { Entry, Put } from '../../core/base/files/edits.ts';
import { isClutter } from '../../core/base/files/path-names.ts';
import { EMPTY_FOLDER, parentPath } from '../../core/base/files/tree.ts';
import type { Files } from '../../core/base/files/tree.ts';
import { inLanes } from '../../core/base/lanes.ts';
import type { OnProgress } from '../../core/base/lanes.ts';
import { Refusal } from '../../core/base/limits.ts';
import { code } from '../../core/masking/quoting.ts';
import { zipKey } from '../archive.ts';
import { checkPathDepth, checkSourceSize, decodeNames } from '../listing.ts';
import { readFromArchives } from '../read-archives.ts';
import { symlinkOf } from '../stored-symlink.ts';
import { readZipDirectory } from './directory.ts';
import type { ZipRecord } from './directory.ts';

export const MODE = { type: 0o170000, folder: 0o040000, file: 0o100000, symlink: 0o120000, executable: 0o100 };
// `unzip` leaves out control characters and a final `;1`, so it writes a file that the verdict would not have seen.
const DROPPED_FROM_NAMES = /(?=\p{ASCII})\p{Cc}|;\d*$/u;
const METHOD_NAMES = new Map([
  [9, 'Deflate64'],
  [12, 'bzip2'],
  [14, 'LZMA'],
  [93, 'Zstandard'],
  [95, 'XZ'],
  [98, 'PPMd'],
]);

/** Lists a zip. Only symlinks are inflated now; files are read when someone asks. `archive` names the blob in their keys. */
export async function readZip(blob: Blob, archive = 'zip', onProgress?: OnProgress): Promise<Files> {
  const { records, start, comment } = await readZipDirectory(blob);
  const readStored = readFromArchives(new Map([[archive, blob]]));
  const names = decodeNames(records.map(({ rawName }) => rawName));
  const starts = [...new Set(records.map((record) => record.start)), start].toSorted((a, b) => a - b);
  const ends = new Map(starts.map((offset, index) => [offset, starts[index + 1] ?? offset]));
  // `git archive` records a mode only where it is not the plain one. It signs its work with the commit's id, if there is
  // a commit, and names no maker for the plain entries.
  const isByGit =
    /^[0-9a-f]{40,64}$/.test(decodeText(comment) ?? '') ||
    (records.some(({ mode }) => mode !== undefined) && records.some(({ madeBy }) => madeBy === 0));

  const puts = new Map<string, Put>();
  const symlinks: (() => Promise<void>)[] = [];
  let bytes = 0;
  for (const [index, record] of records.entries()) {
    const name = names[index] ?? '';
    const path = pathOf(name);
    if (path === undefined) continue;
    const type = (record.mode ?? 0) & MODE.type;
    const isFolder = /[/\\]$/.test(name) || type === MODE.folder || (record.hasFolderFlag && record.size === 0);
    const earlier = puts.get(path)?.entry;
    if (earlier && !(isFolder && earlier.kind === 'folder')) throw twice(path);
    if (!isFolder) checkReadable(record, name);
    bytes += record.size;

    const content = { key: zipKey(archive, { ...record, end: ends.get(record.start) ?? 0 }), size: record.size };
    const executable = record.mode === undefined && !isByGit ? undefined : ((record.mode ?? 0) & MODE.executable) !== 0;
    const entry: Entry = isFolder ? { kind: 'folder' } : { kind: 'file', content, executable };
    puts.set(path, { op: 'put', path, entry });
    if (isFolder || type !== MODE.symlink) continue;
    symlinks.push(async () => {
      const symlink = await symlinkOf(name, content, readStored);
      if (symlink.target.includes('\0'))
        throw ambiguous(`The target of the symlink ${code(name)} contains a NUL character`);
      puts.set(path, { op: 'put', path, entry: symlink });
    });
  }
  checkSourceSize(puts.size, bytes);
  checkParents(puts);

  await inLanes(symlinks, (read) => read(), onProgress);
  return { root: applyEdits(EMPTY_FOLDER, puts.values()), readStored, isArchive: true };
}

/** Gives `undefined` for an entry that is skipped. */
function pathOf(name: string): string | undefined {
  const parts = name.split(/[/\\]/).filter((part) => part !== '' && part !== '.');
  if (parts.includes('..'))
    throw new Refusal(
      `The entry ${code(name)} has \`..\` in its path, and could be unpacked outside the plugin’s folder.`,
    );
  checkPathDepth(name, parts.length);
  // A name ends at its first NUL, so what follows must not make it pass for clutter.
  if (!name.includes('\0') && (parts.length === 0 || parts.some(isClutter))) return undefined;
  const dropped = DROPPED_FROM_NAMES.exec(name)?.[0];
  if (dropped !== undefined) throw ambiguous(`The name ${code(name)} contains ${code(dropped)}`);
  return parts.join('/');
}

function ambiguous(fault: string): Refusal {
  return new Refusal(`${fault}, which some tools drop as they unpack it. Remove that, and make the zip again.`);
}

function twice(path: string): Refusal {
  return new Refusal(
    `The zip contains ${code(path)} twice, and tools disagree on which one to use. Make it again from the folder.`,
  );
}

function checkReadable({ encrypted, method }: ZipRecord, name: string): void {
  if (encrypted)
    throw new Refusal(`The entry ${code(name)} is protected by a password. Make the zip again without one.`);
  if (method === 0 || method === 8) return;
  const used = METHOD_NAMES.get(method) ?? `method ${method}`;
  throw new Refusal(
    `The entry ${code(name)} uses ${used}, a compression method that is not supported. Make the zip again with ordinary Deflate.`,
  );
}

/** A path cannot be both a file and a folder. */
function checkParents(puts: ReadonlyMap<string, Put>): void {
  const folders = new Set(['']);
  for (const path of puts.keys()) {
    for (let above = parentPath(path); !folders.has(above); above = parentPath(above)) {
      if ((puts.get(above)?.entry.kind ?? 'folder') !== 'folder') throw twice(above);
      checkSourceSize(folders.add(above).size - 1, 0);
    }
  }
}
