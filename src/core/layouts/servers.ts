import type { Files } from '../base/files/tree.ts';
import { itemsOf, membersOf, textOf, valueOf } from '../base/syntax/json-nodes.ts';
import type { JsonNode } from '../base/syntax/json-nodes.ts';
import { TextDocument } from '../base/text/document.ts';
import type { JsonFile } from '../load/reading/json-file.ts';
import type { Fact } from '../load/rules/inspection.ts';
import { LayoutBudget } from './budget.ts';
import type { Layout } from './layouts.ts';

/** A server as another layout writes it. */
export interface DeclaredServer {
  node: JsonNode;
  document: TextDocument;
}

/** One place that declares servers. `path` is left out for the manifest itself. */
export type ServerList =
  /** `otherFields` are beside `holder`, the object that holds the servers. */
  | { path?: string; holder: DeclaredServer; servers: Map<string, DeclaredServer>; otherFields: string[] }
  /** The file cannot be read. With no `fault`, it is not there. */
  | { path: string; fault: Fact | undefined };

/** The servers may be under a key such as `mcpServers`, or directly in the holder. */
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

/** What the manifest gives for servers: paths as it writes them, and objects. */
export function serverPointersIn(manifest: JsonFile | undefined): (string | JsonNode)[] {
  return ['mcpServers', 'mcp']
    .flatMap((field) => valueOf(manifest?.root, field) ?? [])
    .flatMap((node) => (node.type === 'array' ? itemsOf(node) : [node]))
    .flatMap((node) => textOf(node) ?? (node.type === 'object' ? node : []));
}

function pathOf(pointer: string): string {
  return pointer.replace(/^(\.|\$\{\w+\})\//, '');
}

/** A file that is not there is skipped, unless the manifest points to it. */
export async function serverListsAt(
  files: Files,
  manifest: JsonFile | undefined,
  sources: readonly (string | JsonNode)[],
  budget = new LayoutBudget(),
): Promise<ServerList[]> {
  const pointed = new Set(serverPointersIn(manifest).flatMap((one) => (typeof one === 'string' ? pathOf(one) : [])));
  const lists: ServerList[] = [];
  for (const source of new Set(sources.map((one) => (typeof one === 'string' ? pathOf(one) : one)))) {
    if (typeof source !== 'string') {
      if (manifest) lists.push(serverListIn(manifest, source));
      continue;
    }
    const { json, fault } = await budget.read(files, source);
    if (json) lists.push(serverListIn(json, json.root, source));
    else if (fault || pointed.has(source)) lists.push({ path: source, fault });
  }
  return lists;
}

/** In the order in which they count: what the manifest gives, from last to first, and then `.mcp.json`. */
export function declaredServers(
  files: Files,
  { readsDotMcp }: Layout,
  manifest: JsonFile | undefined,
  budget?: LayoutBudget,
): Promise<ServerList[]> {
  const pointers = serverPointersIn(manifest).toReversed();
  const isPointed = pointers.some((pointer) => typeof pointer === 'string');
  const usual = readsDotMcp === 'always' || (readsDotMcp === 'unless-pointed-elsewhere' && !isPointed);
  return serverListsAt(files, manifest, usual ? [...pointers, '.mcp.json'] : pointers, budget);
}
