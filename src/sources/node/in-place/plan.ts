// Edits as two lists, which together need nothing but renames: what leaves its place, and what takes one.
import { changesMode, isKnownSame } from '../../../core/base/files/compare.ts';
import { applyEdits } from '../../../core/base/files/edits.ts';
import type { Edit, Entry } from '../../../core/base/files/edits.ts';
import { placesAfter } from '../../../core/base/files/moves.ts';
import { compareNames, joinPath, nodeAt, sortedChildren } from '../../../core/base/files/tree.ts';
import type { FolderNode, TreeNode } from '../../../core/base/files/tree.ts';

export interface Taken {
  /** In the folder as it is. */
  path: string;
  node: TreeNode;
  /** Otherwise it is deleted. */
  isMoved: boolean;
}

/** `path` is in the folder as it will be. */
type Placed = { path: string } & ({ moved: Taken } | { entry: Entry; replaced?: Taken });

export interface ChangePlan {
  /** What lies in a folder comes before that folder. */
  taken: Taken[];
  /** A folder comes before what lies in it. */
  placed: Placed[];
}

/** By where they end up. A folder is moved as one, so that it keeps what the listing leaves out. */
function movesOf(before: FolderNode, after: FolderNode, edits: readonly Edit[]): Map<string, Taken> {
  const placeOf = placesAfter(edits);
  const moves = new Map<string, Taken>();
  function search(folder: FolderNode, prefix: string, place: string): void {
    if (folder.unreadable || folder === nodeAt(after, prefix)) return;
    for (const [name, node] of folder.children) {
      const path = joinPath(prefix, name);
      const to = placeOf(path);
      if (to !== joinPath(place, name) && nodeAt(after, to)?.kind === node.kind)
        moves.set(to, { path, node, isMoved: true });
      if (node.kind === 'folder') search(node, path, to);
    }
  }
  search(before, '', '');
  return moves;
}

function canStay(old: TreeNode, next: TreeNode): boolean {
  if (old.kind === 'folder' || next.kind === 'folder') return old.kind === next.kind;
  return isKnownSame(old, next) && !changesMode(old, next);
}

export function planOf(before: FolderNode, edits: readonly Edit[]): ChangePlan {
  const after = applyEdits(before, edits);
  const moves = movesOf(before, after, edits);
  const leaving = new Set(Array.from(moves.values(), ({ path }) => path));
  const taken = [...moves.values()];
  const placed: Placed[] = [];

  function planFolder(old: Taken | undefined, next: FolderNode, prefix: string): void {
    const staying = new Map<string, Taken>();
    for (const [name, node] of old?.node.kind === 'folder' ? old.node.children : []) {
      const path = joinPath(old?.path ?? '', name);
      if (!leaving.has(path)) staying.set(name, { path, node, isMoved: false });
    }
    for (const [name, node] of sortedChildren(next)) {
      const path = joinPath(prefix, name);
      const moved = moves.get(path);
      const was = moved ?? staying.get(name);
      const kept = was && canStay(was.node, node) ? was : undefined;
      if (!kept) placed.push({ path, entry: node.kind === 'folder' ? { kind: 'folder' } : node, replaced: was });
      else if (moved) placed.push({ path, moved });
      else staying.delete(name);
      if (moved && !kept) moved.isMoved = false;
      if (node.kind === 'folder' && !(node.unreadable && node === kept?.node)) planFolder(kept, node, path);
    }
    for (const gone of staying.values()) taken.push(gone);
  }

  planFolder({ path: '', node: before, isMoved: false }, after, '');
  return { taken: taken.toSorted((a, b) => compareNames(b.path, a.path)), placed };
}
