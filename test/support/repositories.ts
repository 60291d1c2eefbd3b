import { greet, manifest } from '../../src/content/samples.ts';
import type { FileLiterals } from '../../src/core/base/files/memory.ts';
import { under } from './repository.ts';

/** A plugin in `plugins/` with one skill, whose frontmatter has these further lines. */
export const pluginNamed = (name: string, ...lines: string[]) =>
  under(`plugins/${name}`, { 'plugin.json': manifest({ name }), 'skills/greet/SKILL.md': greet(...lines) });

export const TOOLS_AS_LIST = 'allowed-tools: [Read, Write]';

/** Every tenth has an error, and a marketplace lists them all. */
export function manyPlugins(count: number): FileLiterals {
  const names = Array.from({ length: count }, (_item, index) => `p${index}`);
  const plugins = names.map((name) => ({ name, source: `./plugins/${name}` }));
  return Object.fromEntries([
    ['.claude-plugin/marketplace.json', JSON.stringify({ name: 'shop', owner: { name: 'Acme' }, plugins })],
    ...names.flatMap((name, index) => Object.entries(pluginNamed(name, ...(index % 10 === 0 ? [TOOLS_AS_LIST] : [])))),
  ]);
}
