import { membersOf, textsIn, valueOf } from '../base/syntax/json-nodes.ts';
import { MARKETPLACE_FILE, SHARED_SERVER_FILE, sourcesIn, TOP_SKILL } from './common.ts';
import type { Format, Package } from './format.ts';

export const CLAUDE_MANIFEST = '.claude-plugin/plugin.json';
export const CLAUDE_MARKETPLACE = `.claude-plugin/${MARKETPLACE_FILE}`;
export const CLAUDE_HOOKS = 'hooks/hooks.json';

/** A packed server, which is no JSON. */
export const BUNDLE = /\.(mcpb|dxt)$/;
/** Unpacked, it has its server under this field of `server`, in this file. */
export const BUNDLE_MANIFEST = { path: 'manifest.json', field: 'mcp_config' };

/** The fields by which a manifest or a marketplace entry adds to a plugin. */
export const CLAUDE_PART_FIELDS = 'mcpServers skills commands agents hooks lspServers outputStyles userConfig'.split(
  ' ',
);

export function lacks(plugin: Package['plugin'], path: string): boolean {
  return ['missing', 'dangles'].includes(plugin.resolve(path).kind);
}

export const CLAUDE_FORMAT: Format = {
  client: 'Claude Code',
  model: 'claude-code',
  manifests: [CLAUDE_MANIFEST],
  marketplaces: [CLAUDE_MARKETPLACE],
  places: [
    { path: '.lsp.json', holds: 'lsp', field: 'lspServers' },
    { path: 'monitors/monitors.json', holds: 'monitors', field: 'monitors' },
    { path: CLAUDE_HOOKS, holds: 'hooks' },
    {
      path: 'settings.json',
      holds: 'settings',
      lost: { why: 'Agent Plugins has no way to change a client’s settings.' },
    },
    { path: 'commands/', holds: 'commands' },
    { path: 'agents/', holds: 'agents' },
    { path: 'output-styles/', holds: 'passive', field: 'outputStyles' },
    { path: 'themes/', holds: 'passive' },
    { path: 'workflows/', holds: 'code' },
    {
      path: 'bin/',
      holds: 'programs',
      lost: {
        why: 'Claude Code adds this folder to the agent’s `PATH`. A client that follows Agent Plugins does not.',
        todo: 'A server can still run a file in it. If a skill calls one of these programs, move the program into that skill’s folder.',
      },
    },
  ],
  inputFields: ['userConfig'],
  variables: {
    root: 'CLAUDE_PLUGIN_ROOT',
    data: 'CLAUDE_PLUGIN_DATA',
    skillFolder: 'CLAUDE_SKILL_DIR',
    placeholders: [String.raw`user_config\.[\w-]{1,100}`],
    environment: [String.raw`CLAUDE_PLUGIN_OPTION_\w{1,100}`, 'CLAUDE_PROJECT_DIR', 'CLAUDE_SESSION_ID'],
  },
  startsInProject: true,
  cwd: 'ignored',
  skillSearches({ plugin, manifest }) {
    const field = valueOf(manifest, 'skills');
    if (!field && lacks(plugin, 'skills')) return [TOP_SKILL];
    return ['skills', ...textsIn(field)].map((path) => ({ path, depth: 1, itself: 'only' }));
  },
  servers: {
    sources: ({ manifest }) => [SHARED_SERVER_FILE, ...sourcesIn(valueOf(manifest, 'mcpServers'))],
    order: 'last-wins',
    holderIn(top, isInline) {
      const isFlat = [...membersOf(top).values()].some(
        ({ value }) => valueOf(value, 'command') ?? valueOf(value, 'url'),
      );
      const wrapper = isInline ? top : valueOf(top, 'mcpServers');
      return wrapper && wrapper.type !== 'null' ? wrapper : isFlat ? top : undefined;
    },
  },
};
