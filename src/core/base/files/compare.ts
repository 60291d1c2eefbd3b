// What differs between two trees, as far as that can be told without reading a file.
import { compareNames, joinPath, walk } from './tree.ts';
import type { FileNode, FolderNode, SymlinkNode, TreeNode } from './tree.ts';

/** One side is missing where a path is added or removed. They are never both folders. */
interface DifferingNodes {
  path: string;
  old?: TreeNode;
  next?: TreeNode;
}

/** The topmost paths whose nodes are not the same object, so it costs only what changed. In a folder, removals come first. */
export function* differingNodes(before: FolderNode, after: FolderNode, prefix = ''): Generator<DifferingNodes> {
  for (const [name, old] of before.children) if (!after.children.has(name)) yield { path: joinPath(prefix, name), old };
  for (const [name, next] of after.children) {
    const old = before.children.get(name);
    if (old === next) continue;
    if (old?.kind === 'folder' && next.kind === 'folder') yield* differingNodes(old, next, joinPath(prefix, name));
    else yield { path: joinPath(prefix, name), old, next };
  }
}

/** A node and everything in it, parents first. */
export function subtree(path: string, node: TreeNode | undefined): [path: string, node: TreeNode][] {
  return node ? [[path, node], ...(node.kind === 'folder' ? walk(node, path) : [])] : [];
}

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

export function isSameBytes(a: Uint8Array, b: Uint8Array): boolean {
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

function leavesAt(path: string, top: TreeNode | undefined): Leaf[] {
  return subtree(path, top).flatMap(([inner, node]) => (node.kind === 'folder' ? [] : { path: inner, node }));
}

/** The files and symlinks that are not the same object in both trees, in the order of their paths. */
export function differingLeaves(before: FolderNode, after: FolderNode): Pair[] {
  const pairs = new Map<string, Pair>();
  for (const { path, old, next } of differingNodes(before, after)) {
    for (const leaf of leavesAt(path, old)) pairs.set(leaf.path, { old: leaf });
    for (const leaf of leavesAt(path, next)) pairs.set(leaf.path, { ...pairs.get(leaf.path), next: leaf });
  }
  return [...pairs].toSorted(([a], [b]) => compareNames(a, b)).map(([, pair]) => pair);
}

/** For trees of one source: without those whose content and mode are known to be the same. */
export function changedLeaves(before: FolderNode, after: FolderNode): Pair[] {
  return differingLeaves(before, after).filter(
    ({ old, next }) => !old || !next || !isKnownSame(old.node, next.node) || changesMode(old.node, next.node),
  );
}
