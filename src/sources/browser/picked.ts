import { isClutter } from '../../core/base/files/path-names.ts';
import { joinPath } from '../../core/base/files/tree.ts';
import { Refusal } from '../../core/base/limits.ts';
import { asCode } from '../../core/base/text/wording.ts';
import { checkPathDepth, checkSourceSize } from '../listing.ts';

/** One thing that the user dropped or picked. */
export interface Picked {
  path: string;
  /** Left out for a folder. */
  file?: File;
  /** A folder that the browser could not list. */
  isUnreadable?: true;
}

/** It came by itself, and not inside a folder. */
export function isLooseFile({ path, file }: Picked): boolean {
  return file !== undefined && !path.includes('/');
}

export function pickedFrom(files: Iterable<File>): Picked[] {
  return Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, file })).filter(
    ({ path }) => !path.split('/').some(isClutter),
  );
}

function isFolder(entry: FileSystemEntry): entry is FileSystemDirectoryEntry {
  return entry.isDirectory;
}

function isFile(entry: FileSystemEntry): entry is FileSystemFileEntry {
  return entry.isFile;
}

export function unreadable(path: string): Refusal {
  return new Refusal(
    `The browser could not read ${asCode(path)}. Check its permissions. If it is a symlink, or has just changed, open a zip of the folder instead.`,
  );
}

export async function listDrop(
  dropped: readonly (FileSystemEntry | File)[],
  signal: AbortSignal,
  onCount: (count: number) => void,
): Promise<Picked[]> {
  const picked: Picked[] = [];
  let bytes = 0;

  function add(item: Picked): void {
    bytes += item.file?.size ?? 0;
    checkSourceSize(picked.push(item), bytes);
  }

  async function visit(entry: FileSystemEntry | File, folder: string): Promise<void> {
    signal.throwIfAborted();
    if (isClutter(entry.name)) return;
    const path = joinPath(folder, entry.name);
    const read = <Value>(call: (resolve: (value: Value) => void, reject: () => void) => void): Promise<Value> =>
      new Promise((resolve, reject) => call(resolve, () => reject(unreadable(path))));
    if (entry instanceof File) return add({ path, file: entry });
    if (isFile(entry)) return add({ path, file: await read<File>(entry.file.bind(entry)) });
    if (!isFolder(entry)) return;
    checkPathDepth(path, path.split('/').length);
    const reader = entry.createReader();
    const nextBatch = (): Promise<FileSystemEntry[]> => read(reader.readEntries.bind(reader));
    // Below the top, the plugin may well do without it.
    const first = await (folder === '' ? nextBatch() : nextBatch().catch(() => undefined));
    if (!first) return add({ path, isUnreadable: true });
    add({ path });
    for (let batch = first; batch.length > 0; batch = await nextBatch()) {
      await Promise.all(batch.map((child) => visit(child, path)));
      onCount(picked.length);
    }
  }

  for (const entry of dropped) await visit(entry, '');
  return picked;
}
