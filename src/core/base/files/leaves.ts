import { resolvePath } from './resolve.ts';
import { joinPath, sortedChildren } from './tree.ts';
import type { FolderNode } from './tree.ts';

/** Every path below one, with symlinks followed, that is not a folder. It may lead nowhere. */
export function leavesAt(root: FolderNode, path: string, seen = new Set<FolderNode>()): string[] {
  const found = resolvePath(root, path);
  if (found.kind !== 'folder') return [path];
  if (seen.has(found.node)) return [];
  seen.add(found.node);
  return sortedChildren(found.node).flatMap(([name]) => leavesAt(root, joinPath(path.replace(/\/$/, ''), name), seen));
}
