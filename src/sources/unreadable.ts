import { EMPTY_FOLDER } from '../core/base/files/tree.ts';
import type { FolderNode } from '../core/base/files/tree.ts';
import type { Refusal } from '../core/base/limits.ts';

/** Stands for a folder that could not be listed. It is a fault only once something looks inside. */
export function unreadableFolder(refusal: Refusal): FolderNode {
  return {
    kind: 'folder',
    unreadable: true,
    get children(): never {
      throw refusal;
    },
  };
}

/** The tree with such a folder at `path`. */
export function withUnreadable(root: FolderNode, path: string, refusal: Refusal): FolderNode {
  const [name = '', ...rest] = path.split('/');
  const inner = root.children.get(name);
  const node =
    rest.length === 0
      ? unreadableFolder(refusal)
      : withUnreadable(inner?.kind === 'folder' ? inner : EMPTY_FOLDER, rest.join('/'), refusal);
  return { kind: 'folder', children: new Map(root.children).set(name, node) };
}
