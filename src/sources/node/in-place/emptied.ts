import { applyEdits } from '../../../core/base/files/edits.ts';
import type { Edit, Remove } from '../../../core/base/files/edits.ts';
import { isTransfer, placesAfter, upFrom } from '../../../core/base/files/moves.ts';
import { resolvePath } from '../../../core/base/files/resolve.ts';
import { symlinksIn } from '../../../core/base/files/search.ts';
import { compareNames, joinPath, nodeAt, parentPath } from '../../../core/base/files/tree.ts';
import type { FolderNode } from '../../../core/base/files/tree.ts';

/** Adds the removal of each folder that a move leaves empty, as git would make it. One that a symlink needs stays. */
export function withoutEmptiedFolders(before: FolderNode, edits: readonly Edit[]): Edit[] {
  const placeOf = placesAfter(edits);
  const left = edits.filter(isTransfer).flatMap(({ op, from }) => (op === 'move' ? [...upFrom(parentPath(from))] : []));
  if (left.length === 0) return [...edits];
  const after = applyEdits(before, edits);
  const needed = new Set(['']);
  for (const symlink of symlinksIn(after)) resolvePath(after, symlink, needed);
  const emptied = new Set<string>();
  for (const path of [...new Set(left.map((folder) => placeOf(folder)))].toSorted(compareNames).toReversed()) {
    const node = nodeAt(after, path);
    if (node?.kind !== 'folder' || needed.has(path)) continue;
    if ([...node.children.keys()].every((name) => emptied.has(joinPath(path, name)))) emptied.add(path);
  }
  return [...edits, ...Array.from(emptied, (path): Remove => ({ op: 'remove', path }))];
}
