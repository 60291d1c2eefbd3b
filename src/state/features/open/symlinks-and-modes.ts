// A browser shows neither the symlinks nor the modes of a dropped folder, so missing ones do not count as deleted.
import type { FolderNode, TreeNode } from '../../../core/base/files/tree.ts';

/** The dropped folder, with the symlinks and modes that the folder it replaces has. */
export function withSymlinksAndModes(earlier: FolderNode, dropped: FolderNode): FolderNode {
  const children = new Map(dropped.children);
  for (const [name, old] of earlier.children) {
    const node = merged(old, children.get(name));
    if (node) children.set(name, node);
  }
  return { kind: 'folder', children };
}

function merged(old: TreeNode, node: TreeNode | undefined): TreeNode | undefined {
  if (old.kind === 'link') return node ?? old;
  if (old.kind === 'file')
    return node?.kind === 'file' ? { ...node, executable: node.executable ?? old.executable } : node;
  if (node) return node.kind === 'folder' ? withSymlinksAndModes(old, node) : node;
  // A folder that holds only symlinks may not be shown at all.
  return old.children.size > 0 && [...old.children.values()].every(({ kind }) => kind === 'link') ? old : undefined;
}
