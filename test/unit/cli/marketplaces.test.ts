import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { marketplace } from '../../../src/content/client-samples.ts';
import { GREET_SKILL, manifest, plugin, skill } from '../../../src/content/samples.ts';
import type { FileLiterals } from '../../../src/core/base/files/memory.ts';
import { verdictOf } from '../../../src/core/report/verdict.ts';
import { CLI, writeFolder } from '../../support/disk.ts';
import { statusesOf } from '../../support/plugins.ts';
import { under } from '../../support/repository.ts';

const FILE = '.claude-plugin/marketplace.json';
const DEMO = { name: 'demo', source: './plugins/demo' };
const THREE = ['codex', 'github-copilot', 'claude-code'];

const repository = (text: FileLiterals[string], files: FileLiterals = {}) => ({
  [FILE]: text,
  ...under('plugins/demo', plugin(GREET_SKILL)),
  ...files,
});

const check = (files: FileLiterals, ...args: string[]) =>
  spawnSync(process.execPath, [CLI, 'check', '--recursive', '.', ...args], {
    cwd: writeFolder(files),
    encoding: 'utf8',
    env: {},
    maxBuffer: 2 ** 28,
  });

function resultOf(files: FileLiterals) {
  const { installs, marketplaces, plugins } = JSON.parse(check(files, '--json').stdout);
  const rows = installs.filter(({ client }) => THREE.includes(client));
  return {
    rows,
    statuses: (name: string) => rows.flatMap((row) => (row.name === name ? row.status : [])),
    findings: marketplaces[0].findings,
    plugins,
  };
}

test('an entry from elsewhere stops only OpenClaw, and the rows say what each client installs', () => {
  const files = repository(
    marketplace([DEMO, { name: 'far', source: { source: 'url', url: 'https://example.test/far.git' } }]),
  );
  const { rows, statuses, findings, plugins } = resultOf(files);
  expect([findings, statuses('demo'), statuses('far')]).toEqual([
    [expect.objectContaining({ message: expect.stringMatching(/^OpenClaw refuses this marketplace.*`far`/) })],
    THREE.map(() => 'installs'),
    THREE.map(() => 'elsewhere'),
  ]);
  expect(rows[0]).toMatchObject({ source: '.', folder: 'plugins/demo', loads: { skill: ['greet'], hook: [] } });
  expect(plugins[0].counts[1].marketplace).toEqual({ path: `../../${FILE}`, entry: 'demo' });
  const { status, stdout } = check(files, '--require', THREE.join());
  expect([status, stdout]).toEqual([
    0,
    expect.stringContaining('Codex installs 1 of 1, and 1 loads whole. 1 more is in another'),
  ]);
});

test('one mistake is one warning, which names each client that stops at it', () => {
  const files = repository(marketplace([DEMO], { owner: undefined }));
  const { statuses, findings, plugins } = resultOf(files);
  expect(statuses('demo')).toEqual(['installs', 'fails', 'fails']);
  expect(findings).toMatchObject([
    { rule: 'marketplace/refused', path: FILE, message: expect.stringMatching(/^Copilot and Claude Code refuse/) },
  ]);
  expect(plugins[0]).toMatchObject({
    conforms: true,
    counts: expect.arrayContaining([expect.objectContaining({ client: 'claude-code', plugin: 'rejected' })]),
  });
  const exits = [[], ['--require', 'codex'], ['--require', 'claude-code'], ['--fail-on', 'warning']];
  expect(exits.map((args) => check(files, ...args).status)).toEqual([0, 0, 1, 1]);
});

test('an entry with no folder fails a requirement, and a client with no marketplace file does not', () => {
  const missing = repository(marketplace([DEMO, { name: 'gone', source: './plugins/gone' }]));
  expect(resultOf(missing).findings).toMatchObject([{ rule: 'marketplace/missing-folder' }]);
  expect(check(missing, '--require', 'codex')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('`gone` does not install'),
  });

  const { [FILE]: text, ...rest } = repository(marketplace([DEMO]));
  const forCopilot = { ...rest, '.github/plugin/marketplace.json': text };
  expect(resultOf(forCopilot).rows.map(({ unlisted }) => unlisted)).toEqual([true, undefined, true]);
  expect(check(forCopilot, '--require', THREE.join())).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Codex finds no marketplace file'),
  });
});

test('a plugin that is not listed, and lists that differ, are named', () => {
  const { findings } = resultOf(
    repository(marketplace([DEMO]), {
      '.agents/plugins/marketplace.json': marketplace([]),
      'plugins/new/plugin.json': manifest({ name: 'new' }),
      'plugins/demo/test/sample/plugin.json': manifest({ name: 'sample' }),
    }),
  );
  expect(findings.map(({ rule, message }) => [rule, /`(.*?)`/.exec(message)?.[1]])).toEqual([
    ['marketplace/unlisted-plugin', './plugins/new'],
    ['marketplace/lists-differ', 'demo'],
  ]);
});

test('a client that copies a symlink’s target loads it', () => {
  const files = {
    'lib/extra/SKILL.md': skill('extra', 'Does it.'),
    'plugins/demo/skills/extra': { link: '../../../lib/extra' },
  };
  const { rows } = resultOf(repository(marketplace([DEMO]), files));
  expect(rows.map(({ loads }) => loads.skill.toSorted())).toEqual([['greet'], ['extra', 'greet'], ['extra', 'greet']]);
});

test('a client that refuses the marketplace installs nothing, and the boxes show what would load', () => {
  const { stdout } = check(repository(marketplace([DEMO], { owner: undefined })), '--client', 'claude-code', '--json');
  const [report] = JSON.parse(stdout).plugins;
  expect(verdictOf(report)).toMatchObject({
    kind: 'rejected',
    loaded: 0,
    headline: expect.stringContaining('refuses'),
  });
  expect(statusesOf(report)).toMatchObject({ 'skill:greet': 'loaded' });
});

test('a plugin that is checked alone has its entry, if they are in one checkout', () => {
  const top = writeFolder(repository(marketplace([{ ...DEMO, name: 'other' }])));
  const status = () =>
    spawnSync(process.execPath, [CLI, 'check', 'plugins/demo', '--require', 'codex'], { cwd: top }).status;
  expect(status()).toBe(0);
  spawnSync('git', ['init', '-q'], { cwd: top });
  expect(status()).toBe(1);
});

describe('bad input gets a finding, fails a requirement, and leaves the plugin’s verdict alone', () => {
  const many = (count: number) =>
    Array.from({ length: count }, (_item, at) => ({
      name: `p${at}`,
      source: { source: 'url', url: `https://example.test/${at}.git` },
    }));

  test.each<[string, FileLiterals[string], RegExp]>([
    ['cut off', marketplace([DEMO]).slice(0, 60), /JSON/],
    ['empty', '', /empty/],
    ['a list', '[]', /object/],
    ['UTF-16', Buffer.from(`\ufeff${marketplace([DEMO])}`, 'utf16le'), /UTF-8/],
    ['plugins that is no list', marketplace([], { plugins: 7 }), /`plugins`/],
    ['too many entries', marketplace(many(10_001)), /10,000/],
  ])('%s', (_about, text, cause) => {
    const { findings, plugins } = resultOf(repository(text));
    expect(findings.map(({ message, hint }) => `${message} ${hint}`).join()).toMatch(cause);
    expect(plugins.map(({ conforms }) => conforms)).toEqual([true]);
    expect([check(repository(text)).status, check(repository(text), '--require', 'claude-code').status]).toEqual([
      0, 1,
    ]);
  });

  test('but 10,000 entries are read', () => {
    expect(resultOf(repository(marketplace([DEMO, ...many(9999)]))).rows).toHaveLength(30_000);
  });
});

test('OpenClaw refuses a whole marketplace for a missing folder, in the warning of that folder', () => {
  const { findings } = resultOf(repository(marketplace([DEMO, { name: 'gone', source: './gone' }])));
  expect(findings).toMatchObject([
    { rule: 'marketplace/missing-folder', message: expect.stringContaining('So OpenClaw refuses the whole') },
  ]);
});

test('OpenClaw’s count for a plugin falls when another entry’s folder is missing, also for a plugin checked alone', () => {
  const files = repository(marketplace([DEMO, { name: 'other', source: './more/other' }]));
  const withOther = { ...files, ...under('more/other', plugin(GREET_SKILL)) };
  const countOf = (all: FileLiterals) => resultOf(all).plugins.at(-1).counts.at(-1);
  expect([countOf(files), countOf(withOther)]).toMatchObject([
    { client: 'openclaw', plugin: 'rejected' },
    { client: 'openclaw', loaded: 1 },
  ]);
  const alone = (all: FileLiterals) => {
    const cwd = writeFolder(all);
    spawnSync('git', ['init', '-q'], { cwd });
    return spawnSync(process.execPath, [CLI, 'check', 'plugins/demo', '--require', 'openclaw'], { cwd }).status;
  };
  expect([alone(files), alone(withOther)]).toEqual([1, 0]);
});

test.each<[string, object, FileLiterals, string[][]]>([
  ['a further entry of a folder', DEMO, {}, [['marketplace/plugin-fails', FILE]]],
  [
    'a folder with no manifest',
    { source: './plugins/bare' },
    under('plugins/bare', GREET_SKILL),
    [['marketplace/plugin-fails', FILE]],
  ],
  [
    'the hooks of a folder with no manifest',
    { source: './plugins/bare', description: 'Greets.' },
    under('plugins/bare', { ...GREET_SKILL, 'hooks/hooks.json': '{"hooks":{' }),
    [['layout/unreadable', 'plugins/bare/hooks/hooks.json']],
  ],
])('there is one warning for %s', (_about, entry, more, expected) => {
  const files = repository(marketplace([DEMO, { ...entry, name: 'other' }]), more);
  expect(resultOf(files).findings.map(({ rule, path }) => [rule, path])).toEqual(expected);
  const ignoring = ['--ignore', expected.map(([rule]) => rule).join()];
  expect([[], ignoring].map((args) => check(files, '--fail-on', 'warning', ...args).status)).toEqual([1, 0]);
});

test('a marketplace with no plugin of its own is judged by its entries', () => {
  const far = { name: 'far', source: { source: 'github', repo: 'acme/far' } };
  const status = (entry: object, client: string) =>
    check({ [FILE]: marketplace([entry]) }, '--fail-on', 'none', '--require', client).status;
  expect([status(far, 'claude-code'), status(far, 'codex'), status({ ...far, source: './' }, 'codex')]).toEqual([
    0, 1, 1,
  ]);
});

test.each(['text', 'json', 'github', 'sarif', 'markdown'])('a secret in an entry’s name is masked in %s', (format) => {
  const files = repository(marketplace([{ ...DEMO, name: 'https://me:Zq14Vb7L@example.test' }]));
  const { stdout, stderr } = check(files, '--format', format, '--require', 'codex');
  expect(stdout + stderr).toContain('me:••••••@');
  expect(stdout + stderr).not.toContain('Zq14Vb7L');
});

test('`sync --marketplace` masks a password, and not a name that starts with a number', () => {
  const text = marketplace([DEMO, { name: '42crunch-api', source: './me:Zq14Vb7L@example.test' }]);
  const cwd = writeFolder(repository(text));
  const { stdout } = spawnSync(process.execPath, [CLI, 'sync', '.', '--marketplace'], { cwd, encoding: 'utf8' });
  expect([stdout.includes('`42crunch-api`'), stdout.includes('Zq14Vb7L')]).toEqual([true, false]);
});

test('`fix` writes short sources in full together with removing `pluginRoot`, so that every client installs', () => {
  const text = marketplace([{ ...DEMO, source: 'demo' }], { metadata: { pluginRoot: './plugins' } });
  const cwd = writeFolder(repository(text));
  const run = (...args: string[]) => spawnSync(process.execPath, [CLI, ...args, '--recursive', '.'], { cwd, env: {} });
  const everyClient = ['check', '--require', [...THREE, 'openclaw'].join()];
  expect(run(...everyClient).status).toBe(1);
  run('fix');
  expect(run(...everyClient).status).toBe(0);
});
