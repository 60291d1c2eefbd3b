// Every place in which some layout may declare a thing to run, whether or not a client that we know reads it.
import { resolvePath } from '../base/files/resolve.ts';
import { parentPath, sortedChildren } from '../base/files/tree.ts';
import type { Files, FolderNode } from '../base/files/tree.ts';
import { itemsOf, membersOf, textOf, valueOf } from '../base/syntax/json-nodes.ts';
import type { JsonNode } from '../base/syntax/json-nodes.ts';
import type { TextDocument } from '../base/text/document.ts';
import type { Location } from '../base/text/location.ts';
import { clientManifestsIn, marketplacePlaces } from '../load/reading/client-manifests.ts';
import type { ClientManifest } from '../load/reading/client-manifests.ts';
import { locate } from '../load/reading/json-file.ts';
import { LayoutBudget } from './budget.ts';

export type Declared = 'servers' | 'lsp' | 'monitors' | 'hooks' | 'settings' | 'apps' | 'commands' | 'agents';

/** Whom a place is meant for. */
export interface Addressee {
  /** The manifest, namespace or usual path that tells. */
  via: string;
  /** Left out when that is not known to be any one client's. */
  client?: string;
}

/** An object that may have a manifest's fields: a manifest, a namespace in one, or the plugin's entry in a catalogue. */
export interface Holder {
  document: TextDocument;
  node: JsonNode;
  addressee: Addressee;
}

export type Declaration = { holds: Declared; writtenFor: Addressee[] } &
  /** `namedAt` is left out for a usual place, where nothing need be. */
  ({ path: string; namedAt?: Location } | { document: TextDocument; node: JsonNode });

const FIELDS: Record<string, Declared> = {
  mcpServers: 'servers',
  mcp: 'servers',
  lspServers: 'lsp',
  monitors: 'monitors',
  hooks: 'hooks',
  settings: 'settings',
  apps: 'apps',
  commands: 'commands',
  agents: 'agents',
};

export const CLAUDE_CODE = 'Claude Code';

/** From the top of the plugin, or of a namespace's folder. */
const USUAL_PLACES: [path: string, holds: Declared, client?: string][] = [
  ['mcp.json', 'servers'],
  ['.mcp.json', 'servers'],
  ['mcp_config.json', 'servers'],
  ['.github/mcp.json', 'servers'],
  ['.lsp.json', 'lsp', CLAUDE_CODE],
  ['lsp.json', 'lsp'],
  ['.github/lsp.json', 'lsp'],
  ['monitors/monitors.json', 'monitors', CLAUDE_CODE],
  ['hooks/hooks.json', 'hooks', CLAUDE_CODE],
  ['hooks.json', 'hooks'],
  ['settings.json', 'settings', CLAUDE_CODE],
  ['.app.json', 'apps', 'Codex'],
  ['commands', 'commands', CLAUDE_CODE],
  ['agents', 'agents', CLAUDE_CODE],
];

/** A client follows a manifest's folder that is a symlink. */
function manifestsIn(root: FolderNode): ClientManifest[] {
  const linked = [...root.children.keys(), '.github/plugin']
    .filter((folder) => /^\..*plugin$/.test(folder) && resolvePath(root, folder).symlinks.length > 0)
    .map((folder) => ({ path: `${folder}/plugin.json` }));
  return [{ path: 'plugin.json' }, ...clientManifestsIn(root), ...linked];
}

/** §8.2: a folder that is named like a reversed domain belongs to one client. */
export function namespaceFoldersIn(root: FolderNode): string[] {
  return sortedChildren(root).flatMap(([name]) =>
    /^[a-z]{2,}(\.[\w-]+)+$/i.test(name) && resolvePath(root, name).kind === 'folder' ? name : [],
  );
}

function isThisPlugin(entry: JsonNode): boolean {
  const source = valueOf(entry, 'source');
  return /^\.?\/?$/.test(textOf(source) ?? textOf(valueOf(source, 'path')) ?? textOf(valueOf(source, 'url')) ?? '?');
}

interface Holders {
  holders: Holder[];
  /** Manifests and catalogues that are there, and cannot be read. */
  unreadable: string[];
  /** Catalogues that list other plugins. */
  catalogues: string[];
}

/** Throws a `Refusal` if the manifests are over the budget. */
export async function holdersIn(files: Files, budget = new LayoutBudget()): Promise<Holders> {
  const found: Holders = { holders: [], unreadable: [], catalogues: [] };
  const catalogues = marketplacePlaces(files.root).filter(
    (path) => resolvePath(files.root, parentPath(path)).kind === 'folder',
  );
  const sources: ClientManifest[] = [...manifestsIn(files.root), ...catalogues.map((path) => ({ path }))];
  for (const { path, client } of sources) {
    const { json, fault } = await budget.read(files, path);
    if (fault) found.unreadable.push(path);
    if (!json) continue;
    const { document, root } = json;
    const entries = catalogues.includes(path) ? itemsOf(valueOf(root, 'plugins')) : undefined;
    if (entries && !entries.every(isThisPlugin)) found.catalogues.push(path);
    for (const node of entries?.filter(isThisPlugin) ?? [root]) {
      if (entries) budget.addValues(node);
      found.holders.push({ document, node, addressee: { via: path, client } });
      for (const { name, value } of membersOf(valueOf(node, 'extensions')).values())
        found.holders.push({ document, node: value, addressee: { via: name } });
    }
  }
  return found;
}

/** A field holds a path, the thing itself, a list of either, or `{ paths }`. */
export function valuesOfField(field: JsonNode | undefined): JsonNode[] {
  const paths = valueOf(field, 'paths');
  const rest =
    field && paths && [...membersOf(field).values()].some(({ value }) => value.type === 'object') ? [field] : [];
  const value = paths ?? field;
  return [...(value?.type === 'array' ? itemsOf(value) : value ? [value] : []), ...rest];
}

/** A namespace's paths may start in its own folder. */
export function pathNamedBy(root: FolderNode, { addressee }: Holder, pointer: string): string {
  const path = pointer.replace(/^\$\{\w+\}/, '.').replace(/^\.\/(?=.)/, '');
  const inNamespace = `${addressee.via}/${path}`;
  return 'path' in resolvePath(root, inNamespace) && !('path' in resolvePath(root, path)) ? inNamespace : path;
}

function declaredBy(root: FolderNode, holder: Holder): Declaration[] {
  const { document, node: top, addressee } = holder;
  return Object.entries(FIELDS).flatMap(([field, holds]) =>
    [top, valueOf(top, 'experimental')]
      .flatMap((object) => valuesOfField(valueOf(object, field)))
      .map((node): Declaration => {
        const pointer = textOf(node);
        const shared = { holds, writtenFor: [addressee] };
        if (pointer === undefined) return { ...shared, document, node };
        return { ...shared, path: pathNamedBy(root, holder, pointer), namedAt: locate(document, node) };
      }),
  );
}

/** One file may be in the list several times, once for each way to it. */
export function declarationsIn(root: FolderNode, holders: readonly Holder[]): Declaration[] {
  // Cursor's file of servers has the portable one's name.
  const cursor = holders.flatMap(({ addressee }) => (addressee.client === 'Cursor' ? addressee : []));
  return [
    ...USUAL_PLACES.map(([path, holds, client]) => ({
      holds,
      path,
      writtenFor: path === 'mcp.json' ? cursor : path === '.mcp.json' ? [] : [{ via: path, client }],
    })),
    ...holders.flatMap((holder) => declaredBy(root, holder)),
    ...namespaceFoldersIn(root).flatMap((via) =>
      USUAL_PLACES.map(([path, holds]) => ({ holds, path: `${via}/${path}`, writtenFor: [{ via }] })),
    ),
  ];
}
