// What several formats share.
import { oneOrMany, textOf, textsIn, valueOf } from '../base/syntax/json-nodes.ts';
import type { JsonNode } from '../base/syntax/json-nodes.ts';
import type { Format, Package, ServerPlaces, ServerSource, SkillSearch } from './format.ts';

/** Several clients read it, so it does not tell whom a plugin is written for. */
export const SHARED_SERVER_FILE = '.mcp.json';
export const MARKETPLACE_FILE = 'marketplace.json';

export const TOP_SKILL: SkillSearch = { path: '', depth: 0, itself: 'only' };

export const isHidden = (name: string): boolean => name.startsWith('.');

/** Authors often start a manifest's path with a root variable. */
export function withoutVariable(path: string): string {
  return path.replace(/^\$\{\w+\}/, '.');
}

export function sourcesIn(field: JsonNode | undefined): ServerSource[] {
  return oneOrMany(field).map((node) => textOf(node) ?? node);
}

/** For a client that we did not run: `skills/`, and each path in the manifest as one skill or a folder of them. */
export function usualSearches({ manifest }: Package): SkillSearch[] {
  const named = textsIn(valueOf(manifest, 'skills')).map(withoutVariable);
  return [{ path: 'skills', depth: 1 }, ...named.map((path): SkillSearch => ({ path, depth: 1, itself: 'only' }))];
}

/** For a client that we did not run: all that the manifest gives, after the default files, with any wrapper or none. */
export function usualServers(...files: string[]): ServerPlaces {
  return {
    sources: ({ manifest }) => [
      ...files,
      ...['mcpServers', 'mcp'].flatMap((field) => sourcesIn(valueOf(manifest, field))),
    ],
    order: 'last-wins',
    holderIn: (top) => valueOf(top, 'mcpServers') ?? valueOf(top, 'servers') ?? top,
  };
}

/** Agent Plugins itself. */
export const PORTABLE_FORMAT: Format = {
  manifests: [],
  places: [{ path: 'mcp.json', holds: 'servers' }],
  commandKeys: ['command'],
  variables: { root: 'PLUGIN_ROOT', data: 'PLUGIN_DATA' },
  skillSearches: () => [{ path: 'skills', depth: 1 }],
  servers: { sources: () => ['mcp.json'], holderIn: (top) => valueOf(top, 'mcpServers') },
};
