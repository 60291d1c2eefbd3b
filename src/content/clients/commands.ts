// How an author sees for themselves what a client loads, from the plugin's folder, in a POSIX shell.
import type { RunClient } from '../../core/clients/profile.ts';
import { nameFault } from '../../core/spec/names.ts';

const COMMANDS: Record<RunClient['id'], (name: string) => string[]> = {
  // It installs only from a marketplace, so this makes one outside the plugin.
  codex: (name) => [
    'market=$(mktemp -d) && mkdir -p "$market/.agents/plugins" && cp -R . "$market/plugin"',
    `echo '{"name":"local","plugins":[{"name":"${name}","source":"./plugin"}]}' > "$market/.agents/plugins/marketplace.json"`,
    'codex plugin marketplace add "$market"',
    `codex plugin add ${name}@local`,
    'codex mcp list',
  ],
  'github-copilot': () => ['copilot plugin install "$PWD"', 'copilot skill list', 'copilot mcp list'],
  'claude-code': () => ['claude --plugin-dir .  # then type /skills or /mcp'],
  openclaw: (name) => [
    'openclaw plugins install --force --accept-capabilities "$PWD"',
    'openclaw skills list',
    `openclaw plugins inspect ${name}`,
  ],
};

/** A plugin's name is untrusted, so only a valid one, which a shell takes as it is, goes into a command. */
export function tryCommands(client: RunClient['id'], pluginName: string): string {
  return COMMANDS[client](nameFault(pluginName, 'plugin') ? 'NAME' : pluginName).join('\n');
}
