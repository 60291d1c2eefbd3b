import { renameHint, schemaWording, unknownFieldWording, wrongTypeWording } from './fields.ts';
import type { Messages } from './messages.ts';

export const MCP_MESSAGES: Messages<'mcp'> = {
  'mcp/no-schema': schemaWording,
  'mcp/wrong-schema': schemaWording,
  'mcp/version-mismatch': ({ own, version }) => ({
    message: `\`mcp.json\` is written for Agent Plugins ${own}, but the plugin is loaded as ${version}.`,
    hint: 'Use the same version in both `$schema` values.',
  }),
  'mcp/no-servers': ({ misspelt }) => ({
    message: '`mcp.json` has no `mcpServers`.',
    hint: renameHint(misspelt, 'mcpServers') ?? 'Add it. It may be empty: `"mcpServers": {}`.',
  }),
  'mcp/flat-servers': () => ({
    message: 'The servers are at the top level of `mcp.json`. They must be inside `mcpServers`.',
    hint: 'Wrap them in `"mcpServers": { … }`.',
  }),
  'mcp/unknown-field': (data) => unknownFieldWording(data, '`mcp.json`'),
  'mcp/servers-not-an-object': (data) => ({
    message: wrongTypeWording(data).message,
    hint: 'Write each server under its name: `{ "my-server": { … } }`.',
  }),
};
