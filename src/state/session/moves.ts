// Where a path went. Two trees alone cannot tell, since a moved file may have changed in the same step.
import type { Edit } from '../../core/base/files/edits.ts';
import { placesAfter, rebased } from '../../core/base/files/moves.ts';
import type { Transfer } from '../../core/base/files/moves.ts';
import type { FolderNode } from '../../core/base/files/tree.ts';

// By the tree before, then the tree after. Both keys are weak, so moves are forgotten with their undo step.
const known = new WeakMap<FolderNode, WeakMap<FolderNode, Transfer[]>>();

function remember(before: FolderNode, after: FolderNode, moves: Transfer[]): void {
  known.set(before, (known.get(before) ?? new WeakMap<FolderNode, Transfer[]>()).set(after, moves));
}

/** The moves that stay inside a folder, with paths that start there. */
export function movesInside(folder: string, edits: readonly Edit[]): Transfer[] {
  let prefix = folder && `${folder}/`;
  return edits.flatMap((edit) => {
    if (edit.op !== 'move') return [];
    prefix = rebased(prefix, edit.from, edit.to);
    return edit.from.startsWith(prefix) && edit.to.startsWith(prefix)
      ? { ...edit, from: edit.from.slice(prefix.length), to: edit.to.slice(prefix.length) }
      : [];
  });
}

export function recordMoves(before: FolderNode, after: FolderNode, moves: Transfer[]): void {
  if (moves.length === 0) return;
  remember(before, after, moves);
  remember(after, before, moves.map(({ op, from, to }) => ({ op, from: to, to: from })).toReversed());
}

/** The path after one step, or after its undo or redo. It is the same path if that did not move it. */
export function pathAfter(before: FolderNode, after: FolderNode, path: string): string {
  return placesAfter(known.get(before)?.get(after) ?? [])(path);
}
