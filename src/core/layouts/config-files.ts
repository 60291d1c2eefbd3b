// The files that some client reads to learn what a plugin holds, in every layout.
import { resolvePath } from '../base/files/resolve.ts';
import type { Files } from '../base/files/tree.ts';
import { itemsOf, membersOf, textOf, valueOf } from '../base/syntax/json-nodes.ts';
import { clientManifestsIn, marketplacePlaces } from '../load/reading/client-manifests.ts';
import { readJsonAt } from '../load/reading/json-file.ts';

export type ConfigRole = 'manifest' | 'servers' | 'hooks';

// A name that is nearly right counts too, since one fix makes it the real thing.
const TOP_FILE = /^\.?(plugins?|marketplace|hooks|mcp|mcp_config|lsp|app)\.json(c|5|\.txt|\.json)?$/i;

const POINTERS = new Map<string, ConfigRole>([
  ['mcpServers', 'servers'],
  ['mcp', 'servers'],
  ['lspServers', 'servers'],
  ['apps', 'servers'],
  ['hooks', 'hooks'],
]);

/** By the real path of each, behind any symlink. `visited` collects the paths on the way to them. */
export async function configFilesOf(files: Files, visited?: Set<string>): Promise<Map<string, ConfigRole>> {
  const { root } = files;
  const configs = new Map<string, ConfigRole>();
  function add(path: string, role: ConfigRole): void {
    const file = resolvePath(root, path);
    if (file.kind !== 'missing') resolvePath(root, path, visited);
    if (file.kind === 'file' && !configs.has(file.path)) configs.set(file.path, role);
  }

  const names = [...root.children.keys()];
  for (const name of names.filter((candidate) => TOP_FILE.test(candidate)))
    add(name, /plugin|marketplace/i.test(name) ? 'manifest' : /hooks/i.test(name) ? 'hooks' : 'servers');
  const manifests = clientManifestsIn(root).map(({ path }) => path);
  for (const path of manifests) add(path, 'manifest');
  for (const path of marketplacePlaces(root)) add(path, 'manifest');
  // A namespace's folder holds that client's hooks.
  for (const folder of ['.', ...names.filter((name) => /^[^.].*\./.test(name))])
    for (const path of ['hooks.json', 'hooks/hooks.json']) add(`${folder}/${path}`, 'hooks');

  for (const path of ['plugin.json', ...manifests]) {
    const { json } = await readJsonAt(files, path);
    if (!json) continue;
    const namespaces = [...membersOf(valueOf(json.root, 'extensions')).values()].map(({ value }) => value);
    for (const holder of [json.root, ...namespaces]) {
      for (const [field, role] of POINTERS) {
        const node = valueOf(holder, field);
        for (const pointer of [node, ...itemsOf(node)].flatMap((item) => textOf(item) ?? []))
          add(pointer.replace(/^\$\{\w+\}/, '.'), role);
      }
    }
  }
  return configs;
}
