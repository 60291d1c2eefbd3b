// Short ways to write a repository with a marketplace.
import type { FileLiterals } from '../../../core/base/files/memory.ts';
import { jsonFileText as json } from '../../../core/base/files/write-json.ts';
import { GREET_SKILL } from '../../samples.ts';
import type { Fields } from '../../samples.ts';

export const CLAUDE_MARKET = '.claude-plugin/marketplace.json';
export const CODEX_MARKET = '.agents/plugins/marketplace.json';
export const COPILOT_MARKET = '.github/plugin/marketplace.json';

export function under(folder: string, files: FileLiterals): FileLiterals {
  return Object.fromEntries(Object.entries(files).map(([path, file]) => [`${folder}/${path}`, file]));
}

/** A field set to `undefined` is left out, here and in `market`. */
export function entry(name = 'demo', fields: Fields = {}): Fields {
  return { name, source: `./plugins/${name}`, ...fields };
}

export function market(plugins: unknown = [entry()], fields: Fields = {}): string {
  return json({ name: 'acme', owner: { name: 'Acme' }, plugins, ...fields });
}

/** A plugin with one skill and Claude Code's manifest, in the folder that `entry(name)` names. */
export function listedPlugin(name = 'demo', fields: Fields = {}, files: FileLiterals = {}): FileLiterals {
  return under(`plugins/${name}`, {
    '.claude-plugin/plugin.json': json({ name, ...fields }),
    ...GREET_SKILL,
    ...files,
  });
}
