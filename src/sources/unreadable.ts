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
