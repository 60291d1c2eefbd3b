import { memoised } from '../memoised.ts';
import { compareNames } from './tree.ts';
import type { FolderNode, TreeNode } from './tree.ts';

/**
 * Makes a search for the paths below a folder that match. Nodes never change, so each folder's answer is kept, and
 * after an edit only the folders above it are looked at again. It enters no unreadable folder, and none that `skips` names.
 */
export function pathSearch(
  matches: (name: string, node: TreeNode) => boolean,
  skips?: (name: string, folder: FolderNode) => boolean,
): (folder: FolderNode) => string[] {
  const search = memoised((folder: FolderNode): string[] => {
    const found: { name: string; paths: string[] }[] = [];
    for (const [name, node] of folder.children) {
      const paths = matches(name, node) ? [name] : below(name, node);
      if (paths.length > 0) found.push({ name, paths });
    }
    return found.toSorted((a, b) => compareNames(a.name, b.name)).flatMap(({ paths }) => paths);
  });

  function below(name: string, node: TreeNode): string[] {
    const isEntered = node.kind === 'folder' && !node.unreadable && !skips?.(name, node);
    return isEntered ? search(node).map((path) => `${name}/${path}`) : [];
  }

  return search;
}

export const symlinksIn = pathSearch((_name, node) => node.kind === 'link');
