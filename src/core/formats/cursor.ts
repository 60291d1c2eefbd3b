import { MARKETPLACE_FILE, usualSearches, usualServers } from './common.ts';
import type { Format } from './format.ts';

export const CURSOR_MARKETPLACE = `.cursor-plugin/${MARKETPLACE_FILE}`;

export const CURSOR_FORMAT: Format = {
  client: 'Cursor',
  manifests: ['.cursor-plugin/plugin.json'],
  marketplaces: [CURSOR_MARKETPLACE],
  places: [
    { path: 'mcp.json', holds: 'servers' },
    { path: 'rules/', holds: 'passive' },
  ],
  inputFields: ['variables'],
  variables: { root: 'CURSOR_PLUGIN_ROOT' },
  skillSearches: usualSearches,
  servers: usualServers(),
};
