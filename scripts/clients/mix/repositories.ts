// Harmless repositories with marketplace files as authors write them. As with the plugins, nothing here may be taken
// from a model or from `core/formats/`.
import { posix } from 'node:path';
import { CLAUDE_MARKET, CODEX_MARKET, COPILOT_MARKET } from '../../../src/content/clients/repositories/samples.ts';
import type { Fields } from '../../../src/content/samples.ts';
import type { FileLiteral, FileLiterals } from '../../../src/core/base/files/memory.ts';
import { diceFor } from './dice.ts';
import type { Dice } from './dice.ts';
import { listedOf } from './listed.ts';
import type { Listed } from './listed.ts';
import { jsonText } from './part.ts';

const CURSOR_MARKET = '.cursor-plugin/marketplace.json';
const FAR = 'https://git.example.test/acme/far.git';

function placesOf(dice: Dice): string[] {
  const usual = dice.pick<string[]>([
    [CLAUDE_MARKET],
    [CLAUDE_MARKET],
    [CLAUDE_MARKET],
    [CLAUDE_MARKET, CODEX_MARKET],
    [CLAUDE_MARKET, COPILOT_MARKET],
    [CLAUDE_MARKET, CURSOR_MARKET],
    [CLAUDE_MARKET, CODEX_MARKET, CURSOR_MARKET],
    [CLAUDE_MARKET, CODEX_MARKET, COPILOT_MARKET],
  ]);
  return dice.vary(usual, 0.14, [
    [CODEX_MARKET],
    [COPILOT_MARKET],
    [CURSOR_MARKET, '.plugin/marketplace.json'],
    [CODEX_MARKET, 'marketplace.json'],
    [CLAUDE_MARKET, 'marketplace.json'],
    [CLAUDE_MARKET, '.plugin/marketplace.json', COPILOT_MARKET],
  ]);
}

function sourceOf(dice: Dice, folder: string, isForCodex: boolean): unknown {
  const path = dice.vary(folder === '.' ? './' : `./${folder}`, 0.13, [
    folder,
    folder,
    `./${folder}/`,
    `./${folder}/`,
    `./old/${folder}`,
    `../${folder}`,
    `./docs/../${folder}`,
    `./${folder}/README.md`,
    `.\\${folder.replaceAll('/', '\\')}`,
  ]);
  const local = { source: 'local', path };
  return isForCodex
    ? dice.vary<unknown>(local, 0.2, [path, path, path, { path }, { source: 'url', url: path }])
    : dice.vary<unknown>(path, 0.02, [local]);
}

function detailsOf(dice: Dice, isForCodex: boolean): Fields {
  const policy = { installation: 'AVAILABLE', authentication: dice.pick(['ON_INSTALL', 'ON_USE']) };
  const more = dice.vary<Fields>({}, 0.6, [
    { version: '1.0.0' },
    { version: '2.1.0', license: 'MIT' },
    { author: { name: 'Acme', email: 'team@example.test' }, homepage: 'https://example.test' },
    { category: 'development', tags: ['community'] },
    { keywords: ['git', 'review'], displayName: 'Demo' },
    { repository: 'https://example.test/acme/repo' },
  ]);
  const fault = dice.vary<Fields>({}, 0.05, [
    { author: 'Acme' },
    { version: 1 },
    { keywords: 'git, review' },
    { category: ['development'] },
    { description: null },
    { homepage: 'example.test' },
    { strict: 'false' },
    { policy: { ...policy, authentication: 'NONE' } },
    { policy: { installation: 'NOT_AVAILABLE' } },
    { name: undefined },
    { source: undefined },
  ]);
  return { ...(isForCodex && { policy, category: 'Coding' }), ...more, ...fault };
}

/** They are never installed, but a client may refuse a marketplace for the form of one. */
function farEntry(dice: Dice): Fields {
  const source = dice.vary<unknown>({ source: 'url', url: FAR }, 0.75, [
    { source: 'url', url: FAR, sha: '0123456789'.repeat(4) },
    { source: 'git-subdir', url: FAR, path: 'plugins/far', ref: 'main' },
    { source: 'github', repo: 'example.test/far' },
    { source: 'npm', package: '@example.test/far' },
    { source: 'git', url: FAR },
    FAR,
  ]);
  return { name: 'far', description: 'From another team.', source };
}

function topOf(dice: Dice, isForCodex: boolean): Fields {
  const usual = isForCodex ? { interface: { displayName: 'Acme' } } : { owner: { name: 'Acme' } };
  const more = dice.vary<Fields>({}, 0.55, [
    { description: 'Our plugins.', version: '1.0.0' },
    { metadata: { description: 'Our plugins.', version: '1.0.0' } },
    { $schema: 'https://example.test/marketplace.schema.json' },
    { owner: { name: 'Acme', email: 'team@example.test', url: 'https://example.test' } },
    { name: 'acme-plugins' },
    { renames: { old: 'demo' } },
  ]);
  const fault = dice.vary<Fields>({}, 0.09, [
    { owner: undefined },
    { owner: 'Acme' },
    { owner: { email: 'team@example.test' } },
    { name: undefined },
    { name: 'Acme Tools' },
    { name: 'Acme_Tools' },
    { name: 'acme.tools' },
    { name: dice.pick(['claude-plugins-official', 'openai-curated', 'claude-tools']) },
    { version: 1 },
    { metadata: 'Our plugins.' },
    { plugins: dice.pick<unknown>([undefined, [], {}]) },
  ]);
  return { ...usual, ...more, ...fault };
}

function marketplaceOf(dice: Dice, place: string, all: readonly Listed[], parent: string): string {
  const isForCodex = place === CODEX_MARKET;
  const pluginRoot = parent !== '.' && dice.chance(0.07) ? `./${parent}` : undefined;
  // Authors who set `pluginRoot` do not all shorten their sources.
  const base = pluginRoot && dice.chance(0.7) ? parent : '.';
  const plugins: unknown[] = all
    .filter(() => dice.chance(0.95))
    .flatMap(({ folder, entries }) => {
      const path = posix.relative(`/${base}`, `/${folder}`) || '.';
      return entries.map((entry) => ({
        ...entry,
        source: sourceOf(dice, path, isForCodex),
        ...detailsOf(dice, isForCodex),
      }));
    });
  if (dice.chance(0.18)) plugins.push(farEntry(dice));
  if (dice.chance(0.03)) plugins.push(dice.pick<unknown>(['./plugins/next', null, { name: 'next', source: 7 }]));
  const top = { name: 'acme', plugins, ...topOf(dice, isForCodex), ...(pluginRoot && { metadata: { pluginRoot } }) };
  return jsonText(dice, top, 0.04);
}

function repositoryOf(dice: Dice): FileLiterals {
  const parent = dice.vary('plugins', 0.25, ['.', '.github/plugins', 'packages/agent']);
  const all = dice.chance(0.18)
    ? [listedOf(dice, 'demo', '.')]
    : dice
        .some(['demo', 'review-kit', 'deploy'], 3)
        .map((name) => listedOf(dice, name, posix.join(parent, dice.vary(name, 0.1, [`${name}-plugin`]))));
  const files: Record<string, FileLiteral> = { 'docs/README.md': '# Our plugins\n' };
  for (const listed of all) Object.assign(files, listed.files);
  const places = placesOf(dice);
  const main = dice.pick([CLAUDE_MARKET, ...places]);
  for (const place of places) {
    const isSymlink = place !== main && places.includes(main) && dice.chance(0.15);
    const link = posix.relative(posix.dirname(`/${place}`), `/${main}`);
    files[place] = isSymlink ? { link } : marketplaceOf(dice, place, all, parent);
  }
  return files;
}

export function mixedRepositories(seed: number, count: number): FileLiterals[] {
  return diceFor(seed, count).map(repositoryOf);
}
