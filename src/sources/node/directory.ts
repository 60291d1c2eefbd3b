import { lstatSync, readdirSync, readFileSync, readlinkSync, realpathSync } from 'node:fs';
import { isClutter, WORK_FOLDER } from '../../core/base/files/path-names.ts';
import { joinPath } from '../../core/base/files/tree.ts';
import type { Content, Files, FolderNode, TreeNode } from '../../core/base/files/tree.ts';
import { Refusal } from '../../core/base/limits.ts';
import { code } from '../../core/masking/quoting.ts';
import { checkPathDepth, checkSourceSize, decodeNames } from '../listing.ts';
import { unreadableFolder } from '../unreadable.ts';
import { gitHubOwnerAround, gitIgnoresAround, withSlashes } from './checkout.ts';
import { checkNotHalfChanged, checkNotHalfChangedFromAbove } from './in-place/half-changed.ts';
import { refusingSystemErrors, systemMessageOf } from './system-errors.ts';

const SLASH = Buffer.from('/');

// Not Node's own type, which a user of the library may not have installed.
type FileStats = Record<'mode' | 'uid' | 'gid' | 'size' | 'mtimeMs' | 'ctimeMs', number>;

export interface Directory extends Files {
  /** Its absolute path, free of symlinks. */
  location: string;
  /** What the system said of a file when it was listed. */
  statsOf: (content: Content) => FileStats | undefined;
  /** The folders that could not be listed, each with a sentence that says why. */
  unreadable: ReadonlyMap<string, string>;
  /** The locations of the folders that have a work folder, which the listing leaves out. */
  withWorkFolder: readonly string[];
}

/**
 * Lists a folder, following no symlink below it. A file is read when it is asked for. Like a file, a folder that cannot be
 * read is a fault only once something needs it. Throws a `Refusal` if a command has changed only part of the folder so far.
 */
export async function readDirectory(path: string): Promise<Directory> {
  return checkedWhole(await listDirectory(path));
}

export function checkedWhole(directory: Directory): Directory {
  for (const folder of directory.withWorkFolder) checkNotHalfChanged(folder);
  checkNotHalfChangedFromAbove(directory.location);
  return directory;
}

/** Like `readDirectory`, in whatever state the folder is. */
export async function listDirectory(path: string, isWanted?: (inner: string) => boolean): Promise<Directory> {
  // Paths stay bytes, since a name need not be UTF-8. The calls are synchronous because that is several times faster.
  const top = refusingSystemErrors(() => realpathSync(path, 'buffer'));
  const files: (FileStats & { location: Buffer })[] = [];
  const unreadable = new Map<string, string>();
  const withWorkFolder: string[] = [];
  let entries = 0;
  let bytes = 0;

  function list(folder: Buffer, inner: string, depth: number): FolderNode {
    checkPathDepth(path, depth);
    const listing = readdirSync(folder, { encoding: 'buffer', withFileTypes: true });
    const names = decodeNames(listing.map(({ name }) => name));
    const children = new Map<string, TreeNode>();
    for (const [index, entry] of listing.entries()) {
      const name = names[index] ?? '';
      if (name === WORK_FOLDER) withWorkFolder.push(folder.toString());
      if (isClutter(name) || isWanted?.(joinPath(inner, name)) === false) continue;
      const location = Buffer.concat([folder, SLASH, entry.name]);
      children.set(
        name,
        entry.isDirectory()
          ? folderAt(location, joinPath(inner, name), depth + 1)
          : entry.isSymbolicLink()
            ? symlinkAt(location)
            : fileAt(location),
      );
      checkSourceSize(++entries, bytes);
    }
    return { kind: 'folder', children };
  }

  function folderAt(location: Buffer, inner: string, depth: number): FolderNode {
    try {
      return list(location, inner, depth);
    } catch (error) {
      const fault = `The folder ${code(inner)} cannot be read: ${systemMessageOf(error)}.`;
      unreadable.set(inner, fault);
      return unreadableFolder(new Refusal(fault));
    }
  }

  function fileAt(location: Buffer): TreeNode {
    const stats = lstatSync(location);
    if (!stats.isFile()) return { kind: 'file', content: { text: '' }, irregular: true };
    const { mode, uid, gid, size, mtimeMs, ctimeMs } = stats;
    bytes += size;
    const content = { key: String(files.push({ location, mode, uid, gid, size, mtimeMs, ctimeMs }) - 1), size };
    return { kind: 'file', content, executable: process.platform === 'win32' ? undefined : (mode & 0o100) !== 0 };
  }

  return {
    root: refusingSystemErrors(() => list(top, '', 0)),
    location: top.toString(),
    gitIgnoresAbove: gitIgnoresAround(top.toString()),
    origin: gitHubOwnerAround(top.toString()),
    statsOf: (content) => ('key' in content ? files[Number(content.key)] : undefined),
    unreadable,
    withWorkFolder,
    readStored: async ({ key, size }, maxBytes) =>
      size > maxBytes ? undefined : refusingSystemErrors(() => readFileSync(files[Number(key)]?.location ?? '')),
  };
}

function symlinkAt(location: Buffer): TreeNode {
  return { kind: 'link', target: withSlashes(decodeNames([readlinkSync(location, 'buffer')]).join('')) };
}
