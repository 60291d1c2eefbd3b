// Harmless plugins that mix formats, and the faults that authors make. They test the models, so nothing here may be
// taken from a model or from `core/formats/`.
import { under } from '../../../src/content/clients/repositories/samples.ts';
import type { Fields } from '../../../src/content/samples.ts';
import type { FileLiteral, FileLiterals } from '../../../src/core/base/files/memory.ts';
import { schemaId } from '../../../src/core/spec/identifiers.ts';
import { diceFor } from './dice.ts';
import type { Dice } from './dice.ts';
import { hooksFile, hooksOf } from './hooks.ts';
import type { Dialect } from './hooks.ts';
import { jsonText } from './part.ts';
import type { Part } from './part.ts';
import { agentsOf, commandsOf, skillsOf } from './prompts.ts';
import { serversOf } from './servers.ts';

const MANIFESTS = {
  portable: ['plugin.json'],
  claude: ['.claude-plugin/plugin.json'],
  codex: ['.codex-plugin/plugin.json'],
  copilot: ['.github/plugin/plugin.json', '.plugin/plugin.json', 'plugin.json'],
  cursor: ['.cursor-plugin/plugin.json'],
} as const;
type Format = keyof typeof MANIFESTS;
type Parts = Record<'skills' | 'mcpServers' | 'commands' | 'agents' | 'hooks', Part>;

const COPILOT_NAMESPACE = 'com.github.copilot';

function formatsOf(dice: Dice): readonly Format[] {
  // Most have a manifest that every client takes, so that a score is about parts and not about rejections.
  const usual = dice.pick<Format[]>([
    ['claude'],
    ['claude'],
    ['portable'],
    ['portable', 'claude'],
    ['portable', 'claude', 'codex'],
    ['claude', 'codex'],
    ['claude', 'copilot'],
    ['claude', 'codex', 'copilot', 'cursor'],
  ]);
  return dice.vary(usual, 0.16, [[], ['codex'], ['copilot'], ['cursor'], ['portable', 'codex'], ['codex', 'copilot']]);
}

function detailsOf(dice: Dice, name: string): Fields {
  const more = dice.vary<Fields>({}, 0.4, [
    { author: { name: 'Acme' }, license: 'MIT' },
    { keywords: ['git', 'review'] },
    { category: 'development' },
    { interface: { displayName: 'Demo' } },
    { version: undefined },
  ]);
  const fault = dice.vary<Fields>({}, 0.04, [
    { author: 'Acme' },
    { name: 'Demo Tools' },
    { version: 1 },
    { keywords: 'git, review' },
    { repository: { type: 'git', url: 'https://example.invalid/demo.git' } },
  ]);
  return { name, version: '1.0.0', description: 'Helps a team ship.', ...more, ...fault };
}

/** Authors forget a field in one of their manifests. */
function declarations(dice: Dice, parts: Parts): Fields {
  const kept = Object.entries(parts).filter(() => dice.chance(0.85));
  return Object.fromEntries(kept.map(([field, { declared }]) => [field, declared]));
}

function portableFields(dice: Dice, parts: Parts): Fields {
  const hooks = parts.hooks.declared ?? ('hooks/hooks.json' in parts.hooks.files ? './hooks/hooks.json' : undefined);
  return {
    $schema: schemaId('plugin'),
    ...(dice.chance(0.15) && declarations(dice, parts)),
    ...(hooks !== undefined && dice.chance(0.6) && { extensions: { 'com.openai': { hooks } } }),
  };
}

/** Symlinks to the parts at the top, copies of them, or parts of its own. */
function copilotNamespace(dice: Dice, files: FileLiterals): FileLiterals {
  const folders = ['commands', 'agents', 'hooks'];
  const shared = Object.entries(files).filter(([path]) => folders.includes(path.replace(/\/.*/, '')));
  const linked = folders.filter((folder) => shared.some(([path]) => path.startsWith(folder)));
  const inside = dice.pick<() => FileLiterals>([
    () => Object.fromEntries(linked.map((folder) => [folder, { link: `../${folder}` }])),
    () => Object.fromEntries(shared.filter(([, file]) => typeof file === 'string')),
    () => ({ ...dice.pick([agentsOf, commandsOf])(dice).files, 'hooks/hooks.json': hooksFile(dice, 'copilot') }),
  ]);
  return under(COPILOT_NAMESPACE, inside());
}

/** `declared` is what a manifest would say of its parts. */
export function pluginOf(
  dice: Dice,
  name: string,
  formats = formatsOf(dice),
): { files: FileLiterals; declared: () => Fields } {
  const isPortable = formats.includes('portable');
  const own = formats.filter((format) => format !== 'portable');
  const ownDialects = own.filter((format) => format !== 'codex');
  const dialect = dice.vary<Dialect>(dice.pick<Dialect>(['claude', ...ownDialects]), 0.08, ['copilot']);
  const maybe = (share: number, part: Part): Part => (dice.chance(share) ? part : { files: {} });
  const parts: Parts = {
    skills: maybe(0.8, skillsOf(dice)),
    mcpServers: maybe(0.5, serversOf(dice, isPortable, own.length > 0)),
    commands: maybe(0.65, commandsOf(dice)),
    agents: maybe(0.65, agentsOf(dice)),
    hooks: maybe(0.7, hooksOf(dice, dialect)),
  };

  const files: Record<string, FileLiteral> = { 'README.md': '# Demo\n' };
  for (const part of Object.values(parts)) Object.assign(files, part.files);
  if (dice.chance(isPortable ? 0.6 : 0.03)) Object.assign(files, copilotNamespace(dice, files));
  for (const format of formats) {
    const fields = format === 'portable' ? portableFields(dice, parts) : declarations(dice, parts);
    if (format !== 'portable' && format !== dialect && dice.chance(0.15)) {
      // A hooks file for each client.
      files[`hooks/for-${format}.json`] = hooksFile(dice, format === 'codex' ? 'claude' : format);
      fields.hooks = `./hooks/for-${format}.json`;
    }
    files[dice.pick(MANIFESTS[format])] = jsonText(dice, { ...detailsOf(dice, name), ...fields }, 0.02);
  }
  if (isPortable && own.length === 0 && dice.chance(0.3)) files[MANIFESTS.claude[0]] = { link: '../plugin.json' };
  return { files, declared: () => declarations(dice, parts) };
}

export function mixedPlugins(seed: number, count: number): FileLiterals[] {
  return diceFor(seed, count).map((dice) => pluginOf(dice, 'demo').files);
}
