import { nodeAt, sortedChildren } from '../../base/files/tree.ts';
import type { FolderNode } from '../../base/files/tree.ts';
import { memoised } from '../../base/memoised.ts';

export interface ClientManifest {
  /** The manifest file, from the plugin root. */
  path: string;
  /** Its name, for a sentence. Left out when the folder is not known to be any one client's. */
  client?: string;
}

const CLIENT_BY_MANIFEST = {
  '.claude-plugin/plugin.json': 'Claude Code',
  '.codex-plugin/plugin.json': 'Codex',
  '.cursor-plugin/plugin.json': 'Cursor',
  'gemini-extension.json': 'Gemini CLI',
};

export type KnownManifest = keyof typeof CLIENT_BY_MANIFEST;

export function isKnownManifest(path: string): path is KnownManifest {
  return Object.hasOwn(CLIENT_BY_MANIFEST, path);
}

function isThere(folder: FolderNode, path: string): boolean {
  return (nodeAt(folder, path)?.kind ?? 'folder') !== 'folder';
}

/** Where a folder may hold a marketplace. Its entries' paths start at that folder. */
export function marketplacePlaces(folder: FolderNode): string[] {
  const hidden = sortedChildren(folder).flatMap(([name]) => (name.startsWith('.') ? `${name}/` : []));
  return ['', ...hidden, '.github/plugin/', '.agents/plugins/'].map((holder) => `${holder}marketplace.json`);
}

// Each of a folder's many plugins asks about that folder.
export const marketplacesIn = memoised((folder: FolderNode): readonly string[] =>
  marketplacePlaces(folder).filter((path) => isThere(folder, path)),
);

/** The manifests that a folder holds in clients' own layouts. */
export function clientManifestsIn(folder: FolderNode): ClientManifest[] {
  return sortedChildren(folder)
    .flatMap(([name]) => {
      if (name === 'gemini-extension.json') return [name];
      if (name === '.github') return ['.github/plugin.json', '.github/plugin/plugin.json'];
      return name.startsWith('.') ? [`${name}/plugin.json`] : [];
    })
    .filter((path) => isThere(folder, path))
    .map((path) => ({ path, client: isKnownManifest(path) ? CLIENT_BY_MANIFEST[path] : undefined }));
}
