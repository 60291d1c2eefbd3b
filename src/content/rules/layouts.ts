import { jsonFileText } from '../../core/tools/assist/templates.ts';
import { plugin, remote, withManifest, withServer } from '../samples.ts';
import type { Explanations } from './explanation.ts';

function claudeManifest(fields: object): Record<string, string> {
  return { '.claude-plugin/plugin.json': jsonFileText({ name: 'demo', ...fields }) };
}

function dotMcp(mcpServers: object): Record<string, string> {
  return { '.mcp.json': jsonFileText({ mcpServers }) };
}

const HTTP = remote({ type: 'http' });

export const LAYOUT_RULES: Explanations<'layout'> = {
  'layout/unreadable': {
    means:
      'A client’s own manifest, a server file of another layout or a `marketplace.json` is not a JSON object, or is not a file inside the plugin.',
    effect: 'loads',
    fixes: { 'Discard it, and write it again from `plugin.json`': 'unsafe' },
    why: 'The portable files are not affected. But a client that reads the broken file may lose its servers, or refuse the whole plugin.',
    failing: plugin({ '.claude-plugin/plugin.json': '{ "name": "demo"\n' }),
    passing: plugin(claudeManifest({})),
  },
  'layout/name-differs': {
    means:
      'Another manifest, or the plugin’s entry in a local marketplace, has another `name` than `plugin.json`. It is a note when the names differ only by a client’s name, or by what a portable name cannot hold.',
    effect: 'loads',
    fixes: { 'Use `demo` everywhere': 'unsafe', 'Use `greeter` everywhere': 'unsafe' },
    why: 'Users install a plugin by its name, and clients put it in front of its skills. With two names, instructions fit only some clients.',
    failing: plugin(claudeManifest({ name: 'greeter' })),
    passing: plugin(claudeManifest({})),
  },
  'layout/version-differs': {
    means:
      'The plugin’s manifests and its entries in local marketplaces do not all have the same `version`. One that has no `version` does not count.',
    effect: 'loads',
    fixes: { 'Use `1.1.0` everywhere': 'unsafe', 'Use `1.0.0` everywhere': 'unsafe' },
    why: 'A client may go by the version to find updates. One that reads the forgotten file then keeps the old release.',
    failing: { ...withManifest({ version: '1.1.0' }), ...claudeManifest({ version: '1.0.0' }) },
    passing: { ...withManifest({ version: '1.1.0' }), ...claudeManifest({ version: '1.1.0' }) },
  },
  'layout/server-differs': {
    means:
      'A server in another layout means something else than its namesake in `mcp.json`. Spellings such as `http` and `${CLAUDE_PLUGIN_ROOT}` are no difference, and neither is a field that one side leaves out. It is a note when the difference names a client, or uses a client’s variable.',
    effect: 'loads',
    fixes: { 'Use the one in `mcp.json`': 'unsafe', 'Use the one in `.mcp.json`': 'unsafe' },
    why: 'Each client reads one of the two files, so a change to only one of them reaches only some users.',
    failing: withServer(remote(), dotMcp({ tools: { ...HTTP, url: 'https://example.com/old' } })),
    passing: withServer(remote(), dotMcp({ tools: HTTP })),
  },
  'layout/server-missing': {
    means:
      'Both `mcp.json` and another layout list servers, and one of them lacks a server or calls it something else. It is a note when that layout could not hold the server.',
    effect: 'loads',
    fixes: { 'Add it to `mcp.json`': 'unsafe', 'Remove it from `.mcp.json`': 'unsafe' },
    why: 'A skill that needs the server works in some clients and fails in others.',
    failing: withServer(remote(), dotMcp({ tools: HTTP, search: { ...HTTP, url: 'https://example.com/search' } })),
    passing: withServer(remote(), dotMcp({ tools: HTTP })),
  },
};
