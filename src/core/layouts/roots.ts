import { holdsInstalledPackages } from '../base/files/installed.ts';
import { joinPath, sortedChildren } from '../base/files/tree.ts';
import type { FolderNode } from '../base/files/tree.ts';
import { clientManifestsIn } from '../load/reading/client-manifests.ts';

interface Search {
  recursive: boolean;
  /** Told of each folder that may hold plugins, and could not be searched. */
  onUnreadable?: (path: string) => void;
}

/** The folders of a source that are plugins, `''` for its top. There is always at least one. */
export function findRoots(top: FolderNode, { recursive, onUnreadable }: Search): string[] {
  const roots: string[] = [];
  function search(folder: FolderNode, path: string): void {
    if (folder.unreadable) return onUnreadable?.(path);
    const isManifestFolder = /(^|\/)(\.[^/]+|\.github\/plugin)$/.test(path) && folder.children.has('plugin.json');
    const hasManifest = !isManifestFolder && folder.children.has('plugin.json');
    if (hasManifest || (!isManifestFolder && clientManifestsIn(folder).length > 0)) roots.push(path);
    if (hasManifest && !recursive) return;
    for (const [name, node] of sortedChildren(folder)) {
      if (node.kind === 'folder' && !holdsInstalledPackages(name, node)) search(node, joinPath(path, name));
    }
  }
  search(top, '');
  return roots.length > 0 ? roots : [belowWrapper(top)];
}

function belowWrapper(top: FolderNode): string {
  const [only, other] = top.children;
  return only &&
    !other &&
    only[1].kind === 'folder' &&
    !only[1].unreadable &&
    !['skills', '.claude-plugin'].includes(only[0])
    ? only[0]
    : '';
}
