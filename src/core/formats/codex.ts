import { oneOrMany, textOf, textsIn, valueOf } from '../base/syntax/json-nodes.ts';
import type { JsonNode } from '../base/syntax/json-nodes.ts';
import { isHidden, MARKETPLACE_FILE, SHARED_SERVER_FILE } from './common.ts';
import type { Format, ServerSource } from './format.ts';

export const CODEX_MANIFEST = '.codex-plugin/plugin.json';

/** Codex passes over any other path in a manifest. */
function isUsablePath(path: string): boolean {
  return /^\.\/[^/]/.test(path) && !path.split('/').includes('..');
}

function serverSourceOf(manifest: JsonNode | undefined): ServerSource {
  const field = valueOf(manifest, 'mcpServers');
  const path = textOf(field) ?? '';
  return field?.type === 'object' ? field : isUsablePath(path) ? path : SHARED_SERVER_FILE;
}

export const CODEX_FORMAT: Format = {
  client: 'Codex',
  model: 'codex',
  manifests: [CODEX_MANIFEST],
  marketplaces: [`.agents/plugins/${MARKETPLACE_FILE}`],
  places: [{ path: '.app.json', holds: 'apps', field: 'apps' }],
  extension: { namespace: 'com.openai', fields: ['interface', 'apps', 'hooks'] },
  commandKeys: ['commandWindows', 'command_windows'],
  fieldNames: { headers: 'http_headers' },
  variables: {},
  startsInProject: true,
  skillSearches({ manifest }) {
    const field = valueOf(manifest, 'skills');
    const named = oneOrMany(field).every(({ type }) => type === 'string') ? textsIn(field).filter(isUsablePath) : [];
    const paths = named.length > 0 ? named : ['skills'];
    return paths.map((path) => ({ path, depth: 6, itself: 'too', entersSkills: true, passesOver: isHidden }));
  },
  servers: {
    sources: ({ manifest }) => [serverSourceOf(manifest)],
    holderIn: (top) => [valueOf(top, 'mcpServers')].find((wrapper) => wrapper?.type === 'object') ?? top,
  },
};
