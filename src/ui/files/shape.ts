// Typing makes a new file tree on every keystroke, but never changes a list of its paths.
import { useState } from 'react';
import type { FolderNode, TreeNode } from '../../core/base/files/tree.ts';

/** True if the two trees differ at most in the content of files and the targets of symlinks. */
export function haveSameShape(a: TreeNode, b: TreeNode | undefined): boolean {
  if (a === b) return true;
  if (a.kind === 'file') return b?.kind === 'file' && a.executable === b.executable && a.omitted === b.omitted;
  if (a.kind === 'link') return b?.kind === 'link';
  if (b?.kind !== 'folder' || a.children.size !== b.children.size) return false;
  for (const [name, child] of a.children) if (!haveSameShape(child, b.children.get(name))) return false;
  return true;
}

/** Returns the same object until the shape changes, so a list of paths can be memoised. Its files' content may be stale. */
export function useShape(root: FolderNode): FolderNode {
  const [shape, setShape] = useState(root);
  if (haveSameShape(shape, root)) return shape;
  setShape(root);
  return root;
}
