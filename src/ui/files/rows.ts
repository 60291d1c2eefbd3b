import { compareNames, joinPath, nodeAt, parentPath } from '../../core/base/files/tree.ts';
import type { FolderNode, TreeNode } from '../../core/base/files/tree.ts';
import { memoised } from '../../core/base/memoised.ts';

export interface Row {
  path: string;
  name: string;
  node: TreeNode;
  depth: number;
  isOpen: boolean;
  /** From 1, among `siblings`. */
  position: number;
  siblings: number;
}

const MOST_SKILLS_OPEN = 6;

/** A small plugin shows its skills without being asked. */
export function opensByDefault(root: FolderNode, path: string): boolean {
  const skills = root.children.get('skills');
  return path === 'skills'
    ? skills?.kind === 'folder' && skills.children.size <= 2 * MOST_SKILLS_OPEN
    : /^skills\/[^/]+$/.test(path) && skills?.kind === 'folder' && skills.children.size <= MOST_SKILLS_OPEN;
}

/** Folders first. The order is cached, so opening or closing one folder sorts no other again. */
const ordered = memoised((folder: FolderNode): { name: string; node: TreeNode }[] =>
  Array.from(folder.children, ([name, node]) => ({
    name,
    node,
    order: `${node.kind === 'folder' ? 0 : 1}${name.toLowerCase()}`,
  })).toSorted((a, b) => compareNames(a.order, b.order)),
);

/** The rows in view. */
export function rowsOf(root: FolderNode, isOpen: (path: string) => boolean): Row[] {
  const rows: Row[] = [];
  function add(folder: FolderNode, prefix: string, depth: number): void {
    const children = ordered(folder);
    for (const [index, { name, node }] of children.entries()) {
      const path = joinPath(prefix, name);
      const row = {
        path,
        name,
        node,
        depth,
        isOpen: node.kind === 'folder' && isOpen(path),
        position: index + 1,
        siblings: children.length,
      };
      rows.push(row);
      if (node.kind === 'folder' && row.isOpen) add(node, path, depth + 1);
    }
  }
  add(root, '', 0);
  return rows;
}

/** What takes the place of a deleted path: the next in its folder, else the one before, else the folder. */
export function neighbourOf(before: FolderNode, after: FolderNode, path: string): string | undefined {
  if (path === '') return undefined;
  const parent = parentPath(path);
  if (nodeAt(after, parent)?.kind !== 'folder') return neighbourOf(before, after, parent);
  const folder = nodeAt(before, parent);
  const siblings = folder?.kind === 'folder' ? ordered(folder).map(({ name }) => joinPath(parent, name)) : [];
  const index = siblings.indexOf(path);
  const nearestFirst = [...siblings.slice(index + 1), ...siblings.slice(0, index).toReversed(), parent];
  return nearestFirst.find((other) => other !== '' && nodeAt(after, other));
}
