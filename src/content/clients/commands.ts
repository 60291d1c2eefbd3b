// How an author sees for themselves what a client loads, from the plugin's folder, in a POSIX shell.
import type { RunClient } from '../../core/clients/profile.ts';
import { nameFault } from '../../core/spec/names.ts';

/**
 * For a client that installs from a marketplace. The marketplace and the client's home are new each time, so that no
 * earlier copy is used and the user's own settings stay as they are. Codex warns about a home in the temporary folder.
 */
function fromMarketplace(name: string, homeVariable: string, commands: string[]): string[] {
  const marketplace = { name: 'local', owner: { name: 'me' }, plugins: [{ name, source: './plugin' }] };
  const lines = [
    'try=$(mktemp -d "$HOME/.try-plugin.XXXXXX") || exit',
    `trap 'rm -rf "$try"' EXIT`,
    'mkdir "$try/home" "$try/.claude-plugin" && cp -RP . "$try/plugin" && cd "$try/home" || exit',
    `echo '${JSON.stringify(marketplace)}' > "$try/.claude-plugin/marketplace.json"`,
    `export ${homeVariable}="$try/home"`,
    ...commands,
  ];
  return ['(', ...lines.map((line) => `  ${line}`), ')'];
}

const COMMANDS: Record<RunClient['id'], (name: string) => string[]> = {
  codex: (name) =>
    fromMarketplace(name, 'CODEX_HOME', [
      'codex plugin marketplace add "$try"',
      `codex plugin add ${name}@local`,
      // No command lists its skills, or the commands that it turns into skills, but the prompt does.
      `codex debug prompt-input | grep -o '${name}:[[:alnum:]_-]*'`,
      'codex mcp list',
    ]),
  // Installing from a folder is deprecated, and `mcp list` leaves out the servers of `--plugin-dir`.
  'github-copilot': (name) =>
    fromMarketplace(name, 'COPILOT_HOME', [
      'copilot plugin marketplace add "$try"',
      `copilot plugin install ${name}@local`,
      'copilot skill list',
      'copilot mcp list',
    ]),
  // Without its own manifest, it names a plugin after its folder.
  'claude-code': (name) => [
    `claude --plugin-dir . plugin details "$([ -f .claude-plugin/plugin.json ] && echo ${name} || basename "$PWD")"`,
    'claude --plugin-dir .',
  ],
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
