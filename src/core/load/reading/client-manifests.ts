import { nodeAt, sortedChildren } from '../../base/files/tree.ts';
import type { FolderNode } from '../../base/files/tree.ts';

export interface ClientManifest {
  /** The manifest file, from the plugin root. */
  path: string;
  /** Left out when the folder is not known to be any one client's. */
  client?: string;
}

const CLIENT_BY_MANIFEST = new Map([
  ['.claude-plugin/plugin.json', 'Claude Code'],
  ['.codex-plugin/plugin.json', 'Codex'],
  ['.cursor-plugin/plugin.json', 'Cursor'],
  ['gemini-extension.json', 'Gemini CLI'],
]);

/** The manifests that a folder holds in clients' own layouts. */
export function clientManifestsIn(folder: FolderNode): ClientManifest[] {
  return sortedChildren(folder)
    .flatMap(([name]) => {
      if (name === 'gemini-extension.json') return [name];
      if (name === '.github') return ['.github/plugin.json', '.github/plugin/plugin.json'];
      return name.startsWith('.') ? [`${name}/plugin.json`] : [];
    })
    .filter((path) => (nodeAt(folder, path)?.kind ?? 'folder') !== 'folder')
    .map((path) => ({ path, client: CLIENT_BY_MANIFEST.get(path) }));
}
