import { sortedChildren } from './tree.ts';
import type { FolderNode, TreeNode } from './tree.ts';

/**
 * Makes a search for the paths below a folder that match. Nodes never change, so each folder's answer is kept, and
 * after an edit only the folders above it are looked at again. It enters no unreadable folder, and none that `skips` names.
 */
export function pathSearch(
  matches: (name: string, node: TreeNode) => boolean,
  skips?: (name: string, folder: FolderNode) => boolean,
): (folder: FolderNode) => string[] {
  const answers = new WeakMap<FolderNode, string[]>();
  return function search(folder: FolderNode): string[] {
    let paths = answers.get(folder);
    if (!paths) {
      paths = sortedChildren(folder).flatMap(([name, node]) => {
        if (matches(name, node)) return [name];
        return node.kind === 'folder' && !node.unreadable && !skips?.(name, node)
          ? search(node).map((path) => `${name}/${path}`)
          : [];
      });
      answers.set(folder, paths);
    }
    return paths;
  };
}

export const symlinksIn = pathSearch((_name, node) => node.kind === 'link');
