// Moves an entry out of a run's folder. Whatever is in the user's folder by now is never replaced, moved or deleted.
import { lstatSync, mkdirSync, readdirSync, readFileSync, readlinkSync, renameSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { upFrom } from '../../../core/base/files/moves.ts';
import { KEPT_FOLDER } from '../../../core/base/files/path-names.ts';
import { joinPath, parentPath } from '../../../core/base/files/tree.ts';
import { mayBeWritten } from './checks.ts';
import { statsAt } from './stats.ts';
import { hideFromGit, IGNORE_FILE, makeOwnFolder } from './work-folder.ts';

const MOST_BYTES_COMPARED = 2 ** 26;

/** Each folder on the way is a real one, or is missing. */
function hasClearWay(root: string, path: string): boolean {
  const way = [...upFrom(parentPath(path))].toReversed();
  return way.every((above) => statsAt(join(root, above))?.isDirectory() !== false);
}

function moveTo(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  renameSync(from, to);
}

function isSame(a: string, b: string): boolean {
  const [one, other] = [lstatSync(a), lstatSync(b)];
  if (one.isSymbolicLink() && other.isSymbolicLink()) return readlinkSync(a) === readlinkSync(b);
  if (!one.isFile() || !other.isFile() || (one.mode & 0o100) !== (other.mode & 0o100)) return false;
  return one.size === other.size && one.size <= MOST_BYTES_COMPARED && readFileSync(a).equals(readFileSync(b));
}

/** Two folders are merged, as is needed after `git restore`. What has no free place stays at `from`. */
export function putBack(from: string, root: string, path: string): void {
  const stats = statsAt(from);
  if (!stats || !mayBeWritten(path) || !hasClearWay(root, path)) return;
  const to = join(root, path);
  const existing = statsAt(to);
  if (!existing) return moveTo(from, to);
  if (stats.isDirectory() && existing.isDirectory()) {
    for (const name of readdirSync(from)) putBack(join(from, name), root, joinPath(path, name));
    if (readdirSync(from).length === 0) rmdirSync(from);
  } else if (isSame(from, to)) rmSync(from);
}

/** Moves an entry to `path` in the first numbered folder of the kept folder where that is free. */
export function setAside(from: string, root: string, path: string): void {
  const kept = join(root, KEPT_FOLDER);
  makeOwnFolder(kept);
  // One that is there may be cut short, or a stranger's.
  rmSync(join(kept, IGNORE_FILE), { force: true });
  hideFromGit(kept);
  for (let number = 1; ; number++) {
    const inner = `${number}/${path}`;
    if (hasClearWay(kept, inner) && !statsAt(join(kept, inner))) return moveTo(from, join(kept, inner));
  }
}
