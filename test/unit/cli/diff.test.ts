import { spawnSync } from 'node:child_process';
import { readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { greet } from '../../../src/content/samples.ts';
import type { FileLiterals } from '../../../src/core/base/files/memory.ts';
import { committed, git } from '../../support/checkouts.ts';
import { CLI, cli, scratchFolder, writeFolder } from '../../support/disk.ts';
import { under } from '../../support/repository.ts';

const HOOKS = { Stop: [{ hooks: [{ type: 'command', command: 'npx watcher@latest' }] }] };
const pluginOf = (name: string, version?: string, fields: object = {}): FileLiterals => ({
  '.claude-plugin/plugin.json': JSON.stringify({ name, version, ...fields }),
  'skills/greet/SKILL.md': '---\nname: greet\ndescription: Greets.\n---\n',
});
const at = (name: string, version?: string, fields?: object) =>
  under(`plugins/${name}`, pluginOf(name, version, fields));
const market = (fields: object = {}) => ({
  '.claude-plugin/marketplace.json': JSON.stringify({
    name: 'acme',
    owner: { name: 'Acme' },
    plugins: [{ name: 'a', source: './plugins/a', ...fields }],
  }),
});
const REPOSITORY = { ...market(), ...at('a', '1.0.0'), ...at('b', '1.0.0') };
const gated = (old: FileLiterals, next: FileLiterals, ...args: string[]) =>
  cli('diff', writeFolder(old), writeFolder(next), '--fail-on', 'version,review', ...args);
const gatesIn = (stderr: string) => stderr.match(/(?<=^The )\w+ gate failed[^.]*/gm) ?? [];

test.each<[what: string, old: FileLiterals, next: FileLiterals, gates: string[]]>([
  ['no change', pluginOf('a', '1.0.0'), pluginOf('a', '1.0.0'), []],
  ['a kept version', pluginOf('a', '1.0.0'), { ...pluginOf('a', '1.0.0'), 'a.md': '' }, ['version']],
  ['a kept version of another scheme', pluginOf('a', 'one'), { ...pluginOf('a', 'one'), 'a.md': '' }, ['version']],
  ['no version', pluginOf('a'), { ...pluginOf('a'), 'a.md': '' }, []],
  ['a hook', pluginOf('a', '1.0.0'), pluginOf('a', '1.1.0', { hooks: HOOKS }), ['review']],
  ['a hook and a patch', pluginOf('a', '1.0.0'), pluginOf('a', '1.0.1', { hooks: HOOKS }), ['version', 'review']],
  ['a removed hook', pluginOf('a', '1.0.0', { hooks: HOOKS }), pluginOf('a', '2.0.0'), []],
])('--fail-on with %s', (_what, old, next, gates) => {
  const { status, stderr } = gated(old, next);
  expect(gatesIn(stderr)).toEqual(gates.map((gate) => `${gate} gate failed`));
  expect(status).toBe(gates.length > 0 ? 1 : 0);
});

test('a loss is told once, and as a thing that has happened', () => {
  const old = { ...pluginOf('a', '1.0.0'), 'skills/greet/SKILL.md': greet() };
  const { stdout } = gated(old, { ...old, 'skills/greet/SKILL.md': '---\nname: greet\n---\n' });
  expect(stdout).toMatch(/The skill `greet` no longer loads.*Earlier +Now/s);
  expect(stdout).not.toContain('would');
});

test('the review comes first, and only a gate that is asked for fails', () => {
  const paths = [pluginOf('a', '1.0.0'), pluginOf('a', '1.1.0', { hooks: HOOKS })].map((files) => writeFolder(files));
  const { status, stdout } = cli('diff', ...paths, '--fail-on', 'version');
  expect(stdout).toMatch(/^New or changed: 1 process\..*npx watcher@latest.*Version bump needed: minor.*Earlier +Now/s);
  expect(status).toBe(0);
  expect(cli('diff', ...paths, '--fail-on', 'error').status).toBe(2);
});

test.each([['--recursive'], ['--root', 'a']])('a hook in the marketplace’s entry counts, with %s', (...args) => {
  const { stderr } = gated(REPOSITORY, { ...REPOSITORY, ...market({ hooks: HOOKS }) }, ...args);
  expect(gatesIn(stderr)).toEqual([expect.stringMatching(/^version/), expect.stringMatching(/^review/)]);
});

test('--root takes a plugin that is new or gone, and refuses one that is in neither', () => {
  const more = { ...REPOSITORY, ...at('c', '1.0.0', { hooks: HOOKS }) };
  expect(gatesIn(gated(REPOSITORY, more, '--root', 'c').stderr)).toEqual(['review gate failed']);
  expect(gated(more, REPOSITORY, '--root', 'c')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('later release does not have'),
  });
  expect(gated(REPOSITORY, more, '--root', 'd').status).toBe(2);
});

test('the recipe for a pull request gates each plugin of a repository', () => {
  const recipe =
    /name: Compare with the base\n.*?run: \|\n(.*?)```/s.exec(readFileSync('docs/ci.md', 'utf8'))?.[1] ?? '';
  const top = committed(
    writeFolder({ ...REPOSITORY, ...at('gone', '1.0.0'), ...at('moved', '1.0.0', { hooks: HOOKS }) }),
  );
  rmSync(join(top, 'plugins/gone'), { recursive: true });
  renameSync(join(top, 'plugins/moved'), join(top, 'moved'));
  writeFolder({ ...at('a', '1.0.0', { description: 'New.' }), ...at('new', '0.1.0', { hooks: HOOKS }) }, top);
  git(top, ['add', '--all']);
  git(top, ['commit', '--quiet', '--message', 'Change']);

  const script = recipe.replace(/node \S+cli\.js"?/, `"${process.execPath}" "${CLI}"`);
  const env = { PATH: process.env.PATH, RUNNER_TEMP: scratchFolder() };
  const { status, stdout, stderr } = spawnSync('bash', ['-ec', script], { cwd: top, env, encoding: 'utf8' });
  expect(gatesIn(stderr)).toEqual(['version gate failed for plugins/a', 'review gate failed for plugins/new']);
  expect(stdout).toContain('Compared 5 plugins, and found a difference in 3.');
  expect(status).toBe(1);
});
