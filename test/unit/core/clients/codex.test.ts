// What the records cannot show: the reason that the Codex model gives for a loss, and its fix.
import { describe, expect, test } from 'vitest';
import { command, hookGroup, hooksFile } from '../../../../src/content/client-samples.ts';
import { GREET_SKILL, greet, manifest, plugin, remote } from '../../../../src/content/samples.ts';
import { filesOf } from '../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../src/core/base/files/memory.ts';
import { isValidMatcher } from '../../../../src/core/clients/models/codex/hook-shape.ts';
import { findingsIn, flatten } from '../../../../src/core/report/outcomes.ts';
import { loadPlugin } from '../../../../src/core/report/report.ts';
import type { PluginReport } from '../../../../src/core/report/types.ts';
import { afterEachFix, load } from '../../../support/plugins.ts';

const CODEX = { client: 'codex' };
const own = (fields = {}) => ({ '.codex-plugin/plugin.json': JSON.stringify({ name: 'demo', ...fields }) });
const STOP = { Stop: [hookGroup()] };
const HOOKS = { 'hooks/hooks.json': hooksFile(STOP) };

const lossesIn = ({ outcome }: PluginReport) =>
  findingsIn(outcome).filter(({ rule }) => /^client\/(refuses|cuts-short|cannot-start|does-not-look)$/.test(rule));
const loadedIn = ({ outcome }: PluginReport) =>
  flatten(outcome).flatMap(({ kind, name, status }) =>
    status === 'loaded' ? `${kind}:${name.replace(/.*\//, '')}` : [],
  );
const lossesOf = async (files: FileLiterals) => lossesIn(await load(files, CODEX));

describe('a loss is named, and its fix mends it', () => {
  const linkedHook = hooksFile({ Stop: [hookGroup({ command: 'sh "${PLUGIN_ROOT}/run.sh"' })] });
  const servers = JSON.stringify({ mcpServers: { docs: remote() } });

  test.each<[string, FileLiterals, RegExp, string]>([
    [
      'symlink in a skill',
      plugin({ ...GREET_SKILL, 'shared/a.md': 'a', 'skills/greet/references': { link: '../../shared' } }),
      /symlink.*`skills\/greet\/references`/,
      'skill:greet',
    ],
    [
      'symlink as a hook’s script',
      { ...own(), 'hooks/hooks.json': linkedHook, 'real.sh': '', 'run.sh': { link: 'real.sh' } },
      /symlink.*`run.sh`/,
      'hook:Stop',
    ],
    ['CR in a skill', plugin({ 'skills/greet/SKILL.md': greet().replaceAll('\n', '\r') }), /CR alone/, 'skill:greet'],
    ['CR in a command', { ...own(), 'commands/ship.md': command().replaceAll('\n', '\r') }, /CR alone/, 'command:ship'],
    ['unknown field', { ...own(), 'hooks/hooks.json': hooksFile(STOP, { $schema: 'a' }) }, /`\$schema`/, 'hook:Stop'],
    ['skills path', { ...own({ skills: 'more' }), 'more/greet/SKILL.md': greet() }, /over `more`/, 'skill:greet'],
    ['servers path', { ...own({ mcpServers: 'a.json' }), 'a.json': servers }, /over `a.json`/, 'server:docs'],
    ['commands path', { ...own({ commands: ['more'] }), 'more/ship.md': command() }, /over `more`/, 'command:ship'],
    ['hooks path', { ...own({ hooks: 'a.json' }), 'a.json': hooksFile(STOP) }, /over `a.json`/, 'hook:Stop'],
    ['hooks with no extension', plugin(HOOKS), /com\.openai/, 'hook:Stop'],
    [
      'hooks beside another extension',
      { 'plugin.json': manifest({ extensions: { 'a.b': {} } }), ...HOOKS },
      /com\.openai/,
      'hook:Stop',
    ],
    [
      'hooks that the extension lacks',
      { 'plugin.json': manifest({ extensions: { 'com.openai': {} } }), ...HOOKS },
      /com\.openai/,
      'hook:Stop',
    ],
  ])('%s', async (_name, files, reason, id) => {
    const [loss] = await lossesOf(files);
    expect(loss.message).toMatch(reason);
    const [fixed] = (await afterEachFix(filesOf(files), CODEX)).filter(({ rule }) => rule === loss.rule);
    const report = await loadPlugin(fixed.files, CODEX);
    expect([loadedIn(report), lossesIn(report)]).toEqual([expect.arrayContaining([id]), []]);
  });
});

test.each<[string, FileLiterals]>([
  ['a field that another client needs', { ...own(), 'hooks/hooks.json': hooksFile(STOP, { version: 1 }) }],
  ['an extension that would hide Codex’s own manifest', plugin({ ...own({ interface: {} }), ...HOOKS })],
])('no fix is offered for %s', async (_name, files) => {
  const [loss] = await lossesOf(files);
  expect((await afterEachFix(filesOf(files), CODEX)).map(({ rule }) => rule)).not.toContain(loss.rule);
});

test.each(['skills', 'mcpServers', 'commands', 'hooks'])(
  'a `%s` path that leaves the plugin fails its box',
  async (field) => {
    const { outcome } = await load(own({ [field]: '../../shared' }), CODEX);
    const failed = flatten(outcome).filter(({ status }) => status === 'failed');
    expect(failed.flatMap(findingsIn).map(({ message }) => message)).toContainEqual(
      expect.stringContaining('`../../shared`'),
    );
  },
);

test('a path that it passes over is no loss if the default place stands in for it', async () => {
  expect(
    await lossesOf({ ...own({ skills: ['skills/greet'], hooks: 'hooks/hooks.json' }), ...GREET_SKILL, ...HOOKS }),
  ).toEqual([]);
});

test('a long skill is marked at the line of its 8,001st byte', async () => {
  // The first 7 lines are under 100 bytes, and each of the others is 100.
  const [loss] = await lossesOf(
    plugin({ 'skills/greet/SKILL.md': `${greet()}\n${`${'é'.repeat(49)}.\n`.repeat(100)}` }),
  );
  expect([loss.message, loss.range?.start.line]).toEqual([expect.stringContaining('8,000 bytes'), 87]);
});

// Each was tried in Codex.
test('matchers are read as Rust’s regular expressions', () => {
  const valid = String.raw`* Bash(git:*) (?i)bash (?i:a) (?P<n>a) a} a] a** a++ a+? \/ \< \z \pL \p{L} [[:alpha:]] [\w-] (|a) \.md$`;
  const invalid = String.raw`** *.ts a|* Bash(*) (?!a)b (?<!a) (?>a) (a)\1 a{ a{,2} {a} [a [] [^] +a \e \Z \0 [z-a] a)`;
  expect(`${valid} ${invalid}`.split(' ').filter(isValidMatcher)).toEqual(valid.split(' '));
});

test('hooks are turned off by naming a file that has none', async () => {
  const files = { ...own({ hooks: './none.json' }), ...HOOKS };
  expect(await lossesOf({ ...files, 'none.json': hooksFile({}) })).toEqual([]);
  expect(await lossesOf(files)).toHaveLength(1);
});
