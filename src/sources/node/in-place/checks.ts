// What must hold on the disk before a path is touched. Each check throws a `Refusal`.
import { lstatSync, readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { upFrom } from '../../../core/base/files/moves.ts';
import { isClutter, KEPT_FOLDER } from '../../../core/base/files/path-names.ts';
import { joinPath, nodeAt, parentPath } from '../../../core/base/files/tree.ts';
import type { TreeNode } from '../../../core/base/files/tree.ts';
import { Refusal } from '../../../core/base/limits.ts';
import { code } from '../../../core/masking/quoting.ts';
import type { Directory } from '../directory.ts';
import type { Taken } from './plan.ts';
import { statsAt } from './stats.ts';

// Windows and macOS ignore case. Windows also has a short name for each, and macOS ignores some invisible characters.
const OTHER_SPELLING = /^(\.git|git~\d|\.agent-plugins-playground-\w+|agent-~\d)[. ]*(:|$)/i;

export function mayBeWritten(path: string): boolean {
  const isName = (name: string): boolean =>
    !['', '.', '..'].includes(name) && !name.includes('\0') && !name.includes(sep) && !isClutter(name);
  return path.split('/').every((name) => isName(name) && !OTHER_SPELLING.test(name.replaceAll(/\p{Cf}/gu, '')));
}

export function checkName(path: string): void {
  if (!mayBeWritten(path)) throw new Refusal(`${code(path)} is not a path that may be written.`);
}

export function checkWay(root: string, path: string): void {
  for (const above of upFrom(parentPath(path))) {
    if (above !== '' && !lstatSync(join(root, above)).isDirectory())
      throw new Refusal(`${code(above)} is not a real folder, and nothing is written through a symlink.`);
  }
}

/** A rename would replace what is there without a word. */
export function checkFree(location: string, path: string): void {
  if (statsAt(location)) throw new Refusal(`${code(path)} already exists.`);
}

/** The listing leaves out `.git` and the kept folder, so no edit can have meant to delete one. */
export function checkHoldsNoRepository(location: string, path: string): void {
  for (const entry of readdirSync(location, { withFileTypes: true })) {
    const inner = joinPath(path, entry.name);
    if (['.git', KEPT_FOLDER].includes(entry.name))
      throw new Refusal(`${code(inner)} would be deleted with its folder.`);
    if (entry.isDirectory()) checkHoldsNoRepository(join(location, entry.name), inner);
  }
}

/** `fresh` is a second listing of the same folder. */
export function checkUnchanged(listed: Directory, fresh: Directory, taken: readonly Taken[]): void {
  function stampOf(directory: Directory, node: TreeNode | undefined): string | undefined {
    if (node?.kind === 'link') return `link ${node.target}`;
    if (node?.kind !== 'file') return node && `folder ${node.unreadable}`;
    const { size, mtimeMs, ctimeMs } = directory.statsOf(node.content) ?? {};
    return `file ${size} ${mtimeMs} ${ctimeMs}`;
  }
  function compare(old: TreeNode | undefined, now: TreeNode | undefined, path: string): void {
    if (stampOf(listed, old) !== stampOf(fresh, now))
      throw new Refusal(`${code(path)} has changed since it was read. Run the command again.`);
    if (old?.kind !== 'folder' || now?.kind !== 'folder' || old.unreadable) return;
    for (const name of new Set([...old.children.keys(), ...now.children.keys()]))
      compare(old.children.get(name), now.children.get(name), joinPath(path, name));
  }
  for (const { path, node } of taken) compare(node, nodeAt(fresh.root, path), path);
}
