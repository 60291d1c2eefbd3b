// Takes out of two releases what differs between them and is no change.
import { joinPath } from '../../base/files/tree.ts';
import type { FolderNode, TreeNode } from '../../base/files/tree.ts';

interface Side {
  root: FolderNode;
  /** It came from a share link that does not list every path. */
  lacksPaths: boolean;
}

/** macOS and other systems store the accents in a name in two ways. */
export function withComposedNames(folder: FolderNode): FolderNode {
  const children = new Map<string, TreeNode>();
  for (const [name, node] of folder.children) {
    const composed = name.normalize('NFC');
    children.set(folder.children.has(composed) ? name : composed, composedNode(node));
  }
  return { kind: 'folder', children };
}

function composedNode(node: TreeNode): TreeNode {
  if (node.kind === 'link') return { ...node, target: node.target.normalize('NFC') };
  return node.kind === 'folder' ? withComposedNames(node) : node;
}

/** The paths where a share link left out too much to tell whether anything changed. */
export function uncomparablePaths(old: Side, next: Side): Set<string> {
  const paths = new Set<string>();
  const isOmitted = (node: TreeNode | undefined): boolean => node?.kind === 'file' && node.omitted !== undefined;
  const childrenOf = (node: TreeNode | undefined): ReadonlyMap<string, TreeNode> =>
    node?.kind === 'folder' ? node.children : new Map();
  function visit(path: string, was: TreeNode | undefined, is: TreeNode | undefined): void {
    if (isOmitted(was) || isOmitted(is) || (!was && old.lacksPaths) || (!is && next.lacksPaths)) paths.add(path);
    const [before, after] = [childrenOf(was), childrenOf(is)];
    for (const name of new Set([...before.keys(), ...after.keys()]))
      visit(joinPath(path, name), before.get(name), after.get(name));
  }
  visit('', old.root, next.root);
  return paths;
}
