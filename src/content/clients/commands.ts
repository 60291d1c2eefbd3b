// How an author sees for themselves what a client loads, from the plugin's folder, in a POSIX shell.
import { nameFault } from '../../core/spec/names.ts';

const COMMANDS: Record<string, (name: string) => string[]> = {
  codex: (name) => [`codex plugin add ${name}`],
  'github-copilot': () => ['copilot plugin install "$PWD"', 'copilot skill list', 'copilot mcp list'],
  'claude-code': () => ['claude plugin validate .', 'claude --plugin-dir .  # then type /skills and /mcp'],
  openclaw: (name) => ['openclaw plugins install "$PWD"', 'openclaw skills list', `openclaw plugins inspect ${name}`],
};

/** A plugin's name is untrusted, so only a valid one, which a shell takes as it is, goes into a command. */
export function tryCommands(client: string, pluginName: string): string {
  return (COMMANDS[client]?.(nameFault(pluginName, 'plugin') ? 'NAME' : pluginName) ?? []).join('\n');
}
