// What differs between two trees, as far as that can be told without reading a file.
import { compareNames, EMPTY_FOLDER, joinPath } from './tree.ts';
import type { FileNode, FolderNode, SymlinkNode, TreeNode } from './tree.ts';

export interface Leaf {
  path: string;
  node: FileNode | SymlinkNode;
}

/** One side is missing where a file is added or removed. The paths differ where it is renamed. */
export interface Pair<Side = Leaf> {
  old?: Side;
  next?: Side;
}

/** Equal for content that is known to be the same. It holds after a reload, when the nodes are new objects. */
export function contentId(node: Leaf['node']): string | Uint8Array {
  if (node.kind === 'link') return `link ${node.target}`;
  const { content } = node;
  // An empty file of a dropped folder has the key of the next one.
  if ('key' in content) return `key ${content.size} ${content.key}`;
  return 'text' in content ? `text ${content.text}` : content.bytes;
}

function isSameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}

export function isKnownSame(old: Leaf['node'], next: Leaf['node']): boolean {
  const [a, b] = [contentId(old), contentId(next)];
  return typeof a === 'string' || typeof b === 'string' ? a === b : isSameBytes(a, b);
}

/** A mode that is not recorded is no change, but making such a file executable is one. */
export function changesMode(old: Leaf['node'], next: Leaf['node']): boolean {
  if (old.kind !== 'file' || next.kind !== 'file') return false;
  return next.executable !== undefined && (old.executable ?? false) !== next.executable;
}

function isEmpty(node: TreeNode | undefined): boolean {
  return node?.kind === 'folder' && node.children.size === 0;
}

function childrenOf(node: TreeNode | undefined): FolderNode['children'] {
  return (node?.kind === 'folder' ? node : EMPTY_FOLDER).children;
}

/** The paths that may differ, in order, and the folders that are newly empty. */
export function compareTrees(before: FolderNode, after: FolderNode): { pairs: Pair[]; emptyFolders: string[] } {
  const pairs: Pair[] = [];
  const emptyFolders: string[] = [];
  function compare(was: TreeNode | undefined, now: TreeNode | undefined, path: string): void {
    if (was === now) return;
    const [old, next] = [was, now].map((node) => (node && node.kind !== 'folder' ? { path, node } : undefined));
    if (old && next ? !isKnownSame(old.node, next.node) || changesMode(old.node, next.node) : (old ?? next))
      pairs.push({ old, next });
    if (path !== '' && isEmpty(now) && !isEmpty(was)) emptyFolders.push(path);
    const [olds, nexts] = [childrenOf(was), childrenOf(now)];
    for (const name of [...new Set([...olds.keys(), ...nexts.keys()])].toSorted(compareNames))
      compare(olds.get(name), nexts.get(name), joinPath(path, name));
  }
  compare(before, after, '');
  return { pairs, emptyFolders };
}
