// Every place in which some layout may declare a thing to run, whether or not a client that we know reads it.
import { resolvePath } from '../base/files/resolve.ts';
import { sortedChildren } from '../base/files/tree.ts';
import type { Files, FolderNode } from '../base/files/tree.ts';
import { skipRefusal } from '../base/limits.ts';
import { itemsOf, membersOf, textOf, valueOf } from '../base/syntax/json-nodes.ts';
import type { JsonNode } from '../base/syntax/json-nodes.ts';
import type { TextDocument } from '../base/text/document.ts';
import type { Location } from '../base/text/location.ts';
import { PORTABLE_FORMAT, SHARED_SERVER_FILE, withoutVariable } from '../formats/common.ts';
import type { Declared } from '../formats/format.ts';
import { formatOf, FORMATS, placesThatHold } from '../formats/index.ts';
import { manifestPlaces, mayBeAt } from '../formats/manifests.ts';
import { locate } from '../load/reading/json-file.ts';
import type { JsonFile } from '../load/reading/json-file.ts';
import { LayoutBudget } from './budget.ts';
import { marketplacesAround, marketplacesOf } from './marketplaces.ts';

/** Whom a place is meant for. */
export interface IntendedClient {
  /** The manifest, namespace or usual path that tells. */
  via: string;
  /** Left out when that is not known to be any one client's. */
  client?: string;
}

/** An object that may have a manifest's fields: a manifest, a namespace in one, or the plugin's entry in a marketplace. */
export interface Holder {
  document: TextDocument;
  node: JsonNode;
  meantFor: IntendedClient;
}

export type Declaration = { holds: Declared; writtenFor: IntendedClient[] } &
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

/** From the top of the plugin, or of a namespace's folder. */
const USUAL_PLACES = [...new Set(Object.values(FIELDS))].flatMap((holds) =>
  placesThatHold(holds).map((place) => ({ ...place, holds })),
);

/** §8.2: a folder that is named like a reversed domain belongs to one client. */
export function namespaceFoldersIn(root: FolderNode): string[] {
  return sortedChildren(root).flatMap(([name]) =>
    /^[a-z]{2,}(\.[\w-]+)+$/i.test(name) && resolvePath(root, name).kind === 'folder' ? name : [],
  );
}

interface Holders {
  holders: Holder[];
  /** Manifests and marketplaces that are there, and cannot be read. */
  unreadable: string[];
  /** Marketplaces that list other plugins. */
  marketplaces: string[];
}

/** Throws a `Refusal` if the manifests are over the budget. */
export async function holdersIn(files: Files, budget = new LayoutBudget()): Promise<Holders> {
  const found: Holders = { holders: [], unreadable: [], marketplaces: [] };
  function add(path: string, { document, root: node }: JsonFile): void {
    found.holders.push({ document, node, meantFor: { via: path, client: formatOf(path).client } });
    for (const { name, value } of membersOf(valueOf(node, 'extensions')).values())
      found.holders.push({ document, node: value, meantFor: { via: name } });
  }
  for (const path of ['plugin.json', ...manifestPlaces(files.root)].filter((place) => mayBeAt(files.root, place))) {
    const { json, fault } = await budget.read(files, path);
    if (fault) found.unreadable.push(path);
    if (json) add(path, json);
  }
  for (const { path, fault, own, listsOthers } of await marketplacesOf(files, budget)) {
    if (fault) found.unreadable.push(path);
    if (listsOthers) found.marketplaces.push(path);
    for (const { json } of own) add(path, json);
  }
  return found;
}

/** With the plugin's entries in the marketplaces above it. `isWhole` is false if one of those is past a limit. */
export async function holdersAround(files: Files, budget?: LayoutBudget): Promise<Holders & { isWhole: boolean }> {
  // That must not stop the work on each of its plugins.
  const marketplaces = await marketplacesAround(files).catch(skipRefusal);
  const found = await holdersIn(files, budget);
  for (const { path, fault, own, linked } of marketplaces ?? []) {
    const isAbove = path.startsWith('../');
    if (isAbove && fault) found.unreadable.push(path);
    const client = FORMATS.find((format) => format.marketplaces?.includes(path.replace(/^(\.\.\/)+/, '')))?.client;
    for (const { json } of isAbove ? [...own, ...linked] : linked)
      found.holders.push({ document: json.document, node: json.root, meantFor: { via: path, client } });
  }
  return { ...found, isWhole: marketplaces !== undefined };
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
export function pathNamedBy(root: FolderNode, { meantFor }: Holder, pointer: string): string {
  const path = withoutVariable(pointer).replace(/^\.\/(?=.)/, '');
  const inNamespace = `${meantFor.via}/${path}`;
  return 'path' in resolvePath(root, inNamespace) && !('path' in resolvePath(root, path)) ? inNamespace : path;
}

function declaredBy(root: FolderNode, holder: Holder): Declaration[] {
  const { document, node: top, meantFor } = holder;
  return Object.entries(FIELDS).flatMap(([field, holds]) =>
    [top, valueOf(top, 'experimental')]
      .flatMap((object) => valuesOfField(valueOf(object, field)))
      .map((node): Declaration => {
        const pointer = textOf(node);
        const shared = { holds, writtenFor: [meantFor] };
        if (pointer === undefined) return { ...shared, document, node };
        return { ...shared, path: pathNamedBy(root, holder, pointer), namedAt: locate(document, node) };
      }),
  );
}

/** One file may be in the list several times, once for each way to it. */
export function declarationsIn(root: FolderNode, holders: readonly Holder[]): Declaration[] {
  function writtenFor({ path, format }: (typeof USUAL_PLACES)[number]): IntendedClient[] {
    if (path === SHARED_SERVER_FILE || format === PORTABLE_FORMAT) return [];
    // A file with the portable one's name is a client's only beside that client's manifest.
    if (path === 'mcp.json')
      return holders.flatMap(({ meantFor }) => (meantFor.client === format.client ? meantFor : []));
    return [{ via: path, client: format.client }];
  }
  return [
    ...USUAL_PLACES.map((place) => ({ holds: place.holds, path: place.path, writtenFor: writtenFor(place) })),
    ...holders.flatMap((holder) => declaredBy(root, holder)),
    ...namespaceFoldersIn(root).flatMap((via) =>
      USUAL_PLACES.map(({ path, holds }) => ({ holds, path: `${via}/${path}`, writtenFor: [{ via }] })),
    ),
  ];
}
