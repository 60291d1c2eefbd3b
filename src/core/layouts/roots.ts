// Which folders of a source are plugins. No file is read for this.
import { holdsInstalledPackages } from '../base/files/installed.ts';
import { compareNames, joinPath } from '../base/files/tree.ts';
import type { FolderNode } from '../base/files/tree.ts';
import { memoised } from '../base/memoised.ts';
import { clientManifestsIn, marketplacesIn } from '../formats/manifests.ts';
import { wrapperOf } from './source.ts';

interface Search {
  recursive: boolean;
  /** Told of each folder that may hold plugins, and could not be searched. */
  onUnreadable?: (path: string) => void;
}

/** In the Agent Plugins format or a client's own. */
export function hasManifest(folder: FolderNode): boolean {
  return folder.children.has('plugin.json') || clientManifestsIn(folder).length > 0;
}

/** It lists plugins, and is not one itself. */
export function isOnlyMarketplace(folder: FolderNode): boolean {
  return marketplacesIn(folder).length > 0 && !hasManifest(folder);
}

/** The folders in this one that a search must enter, in order. After an edit, only the folders above it are looked at again. */
const leadsIn = memoised((folder: FolderNode): [name: string, folder: FolderNode][] => {
  const leads: [string, FolderNode][] = [];
  for (const [name, node] of folder.children) {
    if (node.kind !== 'folder' || holdsInstalledPackages(name, node)) continue;
    if (node.unreadable || hasManifest(node) || leadsIn(node).length > 0) leads.push([name, node]);
  }
  return leads.toSorted(([a], [b]) => compareNames(a, b));
});

export function foldersWithManifest(top: FolderNode, { recursive, onUnreadable }: Search): string[] {
  const roots: string[] = [];
  // Such a manifest belongs to a folder above the one that it is in.
  const clientManifests = new Set<string>();
  function search(folder: FolderNode, path: string): void {
    if (folder.unreadable) return onUnreadable?.(path);
    if (!clientManifests.has(joinPath(path, 'plugin.json')) && hasManifest(folder)) {
      roots.push(path);
      if (!recursive && folder.children.has('plugin.json')) return;
      for (const manifest of clientManifestsIn(folder)) clientManifests.add(joinPath(path, manifest.path));
    }
    for (const [name, node] of leadsIn(folder)) search(node, joinPath(path, name));
  }
  search(top, '');
  return roots;
}

/** Every folder that has a manifest, also inside another plugin. `''` is the top. */
export const pluginsIn = memoised(
  (top: FolderNode): ReadonlySet<string> => new Set(foldersWithManifest(top, { recursive: true })),
);

/** A lone folder of such a name is part of a plugin, and no wrapper around one. */
const PLUGIN_PART = /^(skills|\..+-plugin)$/;

/** The folders to check as plugins. Without any manifest, that is the top of the source. */
export function findRoots(top: FolderNode, search: Search): string[] {
  const roots = foldersWithManifest(top, search);
  if (roots.length > 0) return roots;
  const wrapper = wrapperOf({ root: top });
  return [PLUGIN_PART.test(wrapper) ? '' : wrapper];
}
