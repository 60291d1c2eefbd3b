// Symlinks that do not survive an install, and the fixes that replace them.

import { isAbsolute, resolvePath } from '../../base/files/resolve.ts';
import { isWithin, joinPath, nodeAt, parentPath } from '../../base/files/tree.ts';
import type { FolderNode } from '../../base/files/tree.ts';
import type { TextDocument } from '../../base/text/document.ts';
import type { Fix } from '../fixes/fix.ts';
import type { Particulars } from '../rules/inspection.ts';
import type { SymlinkAsText } from './path-rules.ts';

/** No symlink's target is longer in practice, so no larger file is read to find one. */
export const LONGEST_SYMLINK_TEXT = 500;

/** `target` is a path from the plugin root. A folder cannot be copied into itself. */
export function replaceWithCopy(root: FolderNode, path: string, target = path): Fix | undefined {
  const end = resolvePath(root, target);
  if (!('path' in end) || isWithin(path, end.path)) return undefined;
  return {
    label: 'Replace it with a copy',
    // Afterwards the author has two copies to keep in sync.
    safe: false,
    choice: 'copy-symlinks',
    changes: () => [
      { op: 'remove', path },
      { op: 'copy', from: end.path, to: path },
    ],
  };
}

/** For the first of these symlinks that leads out of the plugin. The copy's `from` leads out of it too. */
export function copyFromOutside(root: FolderNode, symlinks: readonly string[]): Fix | undefined {
  const path = symlinks.find((symlink) => resolvePath(root, symlink).kind === 'escapes');
  const node = path === undefined ? undefined : nodeAt(root, path);
  if (path === undefined || node?.kind !== 'link' || isAbsolute(node.target)) return undefined;
  return {
    label: 'Replace with a copy',
    safe: false,
    choice: 'copy-symlinks',
    copies: path,
    changes: () => [
      { op: 'remove', path },
      { op: 'copy', from: joinPath(parentPath(path), node.target), to: path },
    ],
  };
}

export interface FoundSymlinkText extends Particulars {
  data: SymlinkAsText;
}

/** Without symlink support, git writes a symlink as a file that holds only its target. */
export function symlinkAsText(
  root: FolderNode,
  path: string,
  text: string,
  visited: Set<string>,
): FoundSymlinkText | undefined {
  const target = onlyLineOf(text);
  if (target === undefined || !/^[\p{L}\p{N}_.@][\p{L}\p{M}\p{N}_.@+ /-]*$/u.test(target)) return undefined;
  const whole = joinPath(parentPath(path), target);
  const isPath = 'path' in resolvePath(root, whole, visited) || /^\.\.?\//.test(target);
  return isPath
    ? { data: { path, target }, restsOn: [{ path, part: 'whole' }], fixes: [replaceWithCopy(root, path, whole)] }
    : undefined;
}

function onlyLineOf(text: string): string | undefined {
  return text.length <= LONGEST_SYMLINK_TEXT ? /^(.+)(?:\r?\n)?$/.exec(text)?.[1] : undefined;
}

/** What is said of a file that was not read, or that may be a symlink as text, rests on other files too. */
export function standsAlone(document: TextDocument | undefined): boolean {
  return document !== undefined && onlyLineOf(document.text) === undefined;
}
