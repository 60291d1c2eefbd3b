// Any other manifest, and the files of clients whose formats we know too little of to tell apart.
import { textsIn, valueOf } from '../base/syntax/json-nodes.ts';
import { CLAUDE_FORMAT } from './claude-code.ts';
import { SHARED_SERVER_FILE, TOP_SKILL, usualSearches, usualServers } from './common.ts';
import type { Format, Place } from './format.ts';

const CODE = ['openclaw.plugin.json', 'plugin.yaml', 'plugin.yml', '.opencode/plugins/', '.opencode/plugin/'];

/** The fields of a `package.json` that make it a plugin of code. */
export const CODE_FIELDS = ['openclaw', 'pi'];

export const OTHER_FORMAT: Format = {
  manifests: ['.github/plugin.json'],
  places: [
    { path: SHARED_SERVER_FILE, holds: 'servers' },
    { path: 'mcp_config.json', holds: 'servers' },
    ...CODE.map((path): Place => ({ path, holds: 'code' })),
  ],
  fieldNames: { url: 'serverUrl' },
  inputFields: ['user_config', 'inputs'],
  // Several clients have taken over Claude Code's.
  variables: CLAUDE_FORMAT.variables,
  cwd: 'relative-to-project',
  skillSearches: (opened) =>
    textsIn(valueOf(opened.manifest, 'skills')).length > 0
      ? usualSearches(opened)
      : [{ path: 'skills', depth: Infinity, itself: 'too', passesOver: (name) => name === 'node_modules' }, TOP_SKILL],
  servers: usualServers(SHARED_SERVER_FILE),
};
