// The servers that each layout declares, ready to be set against the portable ones.
import type { Files } from '../../base/files/tree.ts';
import { membersOf, textOf, valueOf } from '../../base/syntax/json-nodes.ts';
import type { Facts } from '../../load/rules/inspection.ts';
import { LayoutBudget } from '../budget.ts';
import { layoutOf } from '../layouts.ts';
import type { Description } from '../marketplaces.ts';
import type { Parts } from '../parts.ts';
import { declaredServers } from '../servers.ts';
import type { DeclaredServer, ServerList } from '../servers.ts';
import { spellingOf } from './spelling.ts';
import type { Spelling } from './spelling.ts';

export interface PortableServers {
  /** The object that holds them. */
  holder: DeclaredServer;
  /** Those without an error. The others have their own findings, and are not compared. */
  sound: Map<string, DeclaredServer>;
}

export interface ServerSet {
  lists: ServerList[];
  spelling: Spelling;
  /** It only adds to the plugin's servers, so it cannot lack one. */
  isPartial?: boolean;
  entry?: Description;
}

export function hasError({ found }: Facts): boolean {
  return found.some(({ severity }) => severity === 'error');
}

/** Gives `undefined` when `mcp.json` is absent or broken. */
export async function portableServersOf(parts: Parts): Promise<PortableServers | undefined> {
  const part = await parts.json('mcp.json');
  const node = valueOf(part?.json?.root, 'mcpServers');
  if (!part?.json || !node || hasError(part.facts)) return undefined;
  const { document } = part.json;
  const faulty = new Set(part.facts.children.filter(hasError).map(({ subject }) => subject.name));
  const sound = [...membersOf(node).values()].filter(({ name }) => !faulty.has(name));
  return {
    holder: { node, document },
    sound: new Map(sound.map(({ name, value }) => [name, { node: value, document }])),
  };
}

/** Codex takes `env_vars` for a portable server from its own layout, which then lists only the servers that need some. */
function onlyPassesVariables(lists: readonly ServerList[]): boolean {
  const servers = lists.flatMap((list) => ('servers' in list ? [...list.servers.values()] : []));
  return servers.length > 0 && servers.every(({ node }) => valueOf(node, 'env_vars'));
}

export async function serverSetsOf(
  files: Files,
  manifests: readonly Description[],
  entries: readonly Description[],
): Promise<ServerSet[]> {
  const sets: ServerSet[] = [];
  const seen = new Set<string>();
  const budget = new LayoutBudget();
  for (const { path, json } of manifests) {
    const layout = layoutOf(path);
    // Manifests that only point to the same files have the same servers.
    const pointers = ['mcpServers', 'mcp'].map((field) => valueOf(json.root, field));
    const key = JSON.stringify([layout.readsDotMcp, ...pointers.map((node) => node && (textOf(node) ?? [path]))]);
    if (seen.has(key)) continue;
    seen.add(key);
    const lists = await declaredServers(files, layout, json, budget);
    const isPartial = path === '.codex-plugin/plugin.json' && onlyPassesVariables(lists);
    sets.push({ lists, spelling: spellingOf(path), isPartial });
  }
  // Claude Code reads `.mcp.json` with no manifest too.
  if (!sets.some(({ lists }) => lists.some(({ path }) => path === '.mcp.json')))
    sets.push({ lists: await declaredServers(files, { readsDotMcp: 'always' }, undefined), spelling: spellingOf('') });
  for (const entry of entries) {
    const lists = await declaredServers(files, { readsDotMcp: 'never' }, entry.json, budget);
    sets.push({ lists, spelling: spellingOf(''), entry, isPartial: true });
  }
  return sets;
}
