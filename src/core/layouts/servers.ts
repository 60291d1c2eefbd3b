import type { Files } from '../base/files/tree.ts';
import { itemsOf, membersOf, textOf, valueOf } from '../base/syntax/json-nodes.ts';
import type { JsonNode } from '../base/syntax/json-nodes.ts';
import { TextDocument } from '../base/text/document.ts';
import type { JsonFile } from '../load/reading/json-file.ts';
import { readJsonAt } from '../load/reading/json-file.ts';
import type { Fact } from '../load/rules/inspection.ts';
import type { Layout } from './layouts.ts';

/** A server as another layout writes it. */
export interface DeclaredServer {
  node: JsonNode;
  document: TextDocument;
}

/** One place that declares servers. `path` is left out for the manifest itself. */
export type ServerList =
  /** `otherFields` stand beside `holder`, the object that holds the servers. */
  | { path?: string; holder: DeclaredServer; servers: Map<string, DeclaredServer>; otherFields: string[] }
  /** The file cannot be read. With no `fault`, it is not there. */
  | { path: string; fault: Fact | undefined };

/** The servers may be wrapped, or stand in the holder itself. */
export function serverListIn({ document }: JsonFile, holder: JsonNode, path?: string): ServerList {
  const wrapper = valueOf(holder, 'mcpServers') ?? valueOf(holder, 'servers');
  const own = [...membersOf(holder).values()].filter(({ name }) => name !== '$schema');
  const servers = wrapper ? [...membersOf(wrapper).values()] : own;
  return {
    path,
    holder: { node: wrapper ?? holder, document },
    servers: new Map(servers.map(({ name, value }) => [name, { node: value, document }])),
    otherFields: wrapper ? own.filter(({ value }) => value !== wrapper).map(({ name }) => name) : [],
  };
}

/** In the order in which they count: those in the manifest, in the files that it points to, and in `.mcp.json`. */
export async function declaredServers(
  files: Files,
  { readsDotMcp }: Layout,
  manifest: JsonFile | undefined,
): Promise<ServerList[]> {
  const declared = ['mcpServers', 'mcp']
    .flatMap((field) => valueOf(manifest?.root, field) ?? [])
    .flatMap((node) => (node.type === 'array' ? itemsOf(node) : [node]));
  const lists = declared.flatMap((node) => (manifest && node.type === 'object' ? serverListIn(manifest, node) : []));
  const pointed = declared.flatMap((node) => textOf(node)?.replace(/^(\.|\$\{\w+\})\//, '') ?? []);
  const paths = new Set(pointed);
  if (readsDotMcp === 'always' || (readsDotMcp === 'unless-pointed-elsewhere' && paths.size === 0))
    paths.add('.mcp.json');
  for (const path of paths) {
    const { json, fault } = await readJsonAt(files, path);
    if (json) lists.push(serverListIn(json, json.root, path));
    else if (fault || pointed.includes(path)) lists.push({ path, fault });
  }
  return lists;
}
