// Reads the servers at a format's places. The clients' models, drift, Convert, Compare and `sync` all get theirs here.
import { membersOf, textsIn, valueOf } from '../base/syntax/json-nodes.ts';
import type { JsonNode, Member } from '../base/syntax/json-nodes.ts';
import type { TextDocument } from '../base/text/document.ts';
import { withoutVariable } from '../formats/common.ts';
import type { Format, ServerPlaces, ServerSource } from '../formats/format.ts';
import type { JsonFile } from '../load/reading/json-file.ts';
import type { JsonPart, Parts } from './parts.ts';
import { normalPath } from './skill-search.ts';

/** A server as any format writes it. */
export interface DeclaredServer {
  node: JsonNode;
  document: TextDocument;
}

/** One place that declares servers. */
export interface ServerList {
  /** These two are left out for the manifest itself. `file` is also left out for a file that is not there. */
  path?: string;
  file?: JsonPart;
  /** The object that holds the servers, or would. Left out when the file cannot be read. */
  holder?: DeclaredServer;
  members: Member[];
}

type Reader = Pick<Parts, 'json' | 'resolve'>;

function listIn({ document }: JsonFile, top: JsonNode, holder: JsonNode | undefined): ServerList {
  return { holder: { node: holder ?? top, document }, members: [...membersOf(holder).values()] };
}

/** In the order of the sources. `isSound` says which of them ends the search of a client that reads only one. */
export async function readServerLists(
  plugin: Reader,
  manifest: JsonFile | undefined,
  sources: readonly ServerSource[],
  { holderIn, order }: Omit<ServerPlaces, 'sources'>,
  isSound = (file: JsonPart): boolean => file.json !== undefined,
): Promise<ServerList[]> {
  const lists: ServerList[] = [];
  for (const source of new Set(sources.map((one) => (typeof one === 'string' ? (normalPath(one) ?? one) : one)))) {
    if (typeof source !== 'string') {
      if (manifest) lists.push(listIn(manifest, source, holderIn(source, true)));
      continue;
    }
    const file = await plugin.json(source);
    const json = file?.json;
    lists.push({ path: source, file, members: [], ...(json && listIn(json, json.root, holderIn(json.root, false))) });
    if (order === 'first-sound' && file && isSound(file)) break;
  }
  return lists;
}

/**
 * What an author has declared for a format's own client, also where it takes a root variable amiss. Of two servers with one name, the
 * earlier counts. A file that is not there is listed only if the manifest names it.
 */
export async function declaredServers(
  plugin: Reader,
  { servers }: Pick<Format, 'servers'>,
  manifest: JsonFile | undefined,
): Promise<ServerList[]> {
  const usual = await servers.sources({ plugin, manifest: undefined });
  const written = await servers.sources({ plugin, manifest: manifest?.root });
  const sources = written.flatMap((one) =>
    typeof one === 'string' ? withoutVariable(one) : one.type === 'object' ? one : [],
  );
  const named = textsIn(valueOf(manifest?.root, 'mcpServers')).map((path) => normalPath(withoutVariable(path)));
  const lists = await readServerLists(plugin, manifest, sources, servers);
  const there = lists.filter(
    ({ path, file }) => file ?? (path === undefined || !usual.includes(path) || named.includes(path)),
  );
  return servers.order === 'last-wins' ? there.toReversed() : there;
}

export function serversOf({ holder, members }: ServerList): [name: string, server: DeclaredServer][] {
  return members.flatMap(({ name, value }): [string, DeclaredServer][] =>
    holder && name !== '$schema' ? [[name, { node: value, document: holder.document }]] : [],
  );
}
