import { readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FIXTURES } from '../../../src/content/clients/fixtures/index.ts';
import {
  greet,
  GREET_SKILL,
  local,
  plugin,
  remote,
  withManifest,
  withServer,
  withSkill,
} from '../../../src/content/samples.ts';
import type { FileLiterals } from '../../../src/core/base/files/memory.ts';
import { cli, scratchFolder, writeFolder } from '../../support/disk.ts';

const SSE = withServer(remote({ type: 'sse' }), GREET_SKILL);

test('check prints each client’s count, and a client leaves the exit code alone', () => {
  const folder = writeFolder({ ...withServer(remote({ type: 'sse' })), ...withSkill(greet(), 'hello') });
  const { status, stdout } = cli('check', folder, '--client', 'codex', '--reading', 'strict');
  expect(status).toBe(1);
  expect(stdout).toContain('Specification 1 of 2 · Codex 1 of 2 · Copilot 2 of 2 · Claude Code 1 of 2');
  expect(stdout).toMatch(/In Codex \d[^]*hello {2}Loads[^]*tools {2}Ignored/);
});

test.each<[string, string, FileLiterals, number]>([
  ['all loads', 'github-copilot', SSE, 0],
  ['a server is skipped in one', 'github-copilot,codex', SSE, 1],
  ['a server is not read', 'claude-code', SSE, 1],
  ['only another client finds a skill', 'codex', withSkill(greet(), 'team/greet'), 1],
  ['a server cannot start', 'codex', withServer(local({ env: { KEY: '${API_KEY}' } })), 1],
  ['a client that was not run loads all', 'hermes,cursor', withSkill(greet()), 0],
  ['the result is unknown', 'cursor', withSkill(greet('argument-hint: [file]')), 1],
  ['a server file is broken', 'claude-code', plugin({ ...GREET_SKILL, '.mcp.json': '{"a":' }), 1],
  ['an empty plugin is rejected', 'claude-code', plugin({ '.claude-plugin/plugin.json': '{' }), 1],
])('--require, where %s', (_name, clients, files, expected) => {
  const folder = writeFolder(files);
  expect(cli('check', folder).status).toBe(0);
  const { status, stdout, stderr } = cli('check', folder, '--require', clients, '--json');
  expect([status, stderr.includes('a required client'), JSON.parse(stdout).reportVersion]).toEqual([
    expected,
    expected === 1,
    1,
  ]);
});

test.each([
  ['.claude-plugin', './plugins/demo', 0],
  ['.claude-plugin', './plugins/other', 1],
  ['.agents/plugins', './plugins/demo', 1],
])('Copilot and a folder without a manifest, below a marketplace in %s that lists %s', (place, source, expected) => {
  const top = writeFolder({
    [`${place}/marketplace.json`]: JSON.stringify({
      name: 'acme',
      owner: { name: 'Acme' },
      plugins: [{ name: 'demo', source }],
    }),
    'plugins/demo/skills/greet/SKILL.md': greet(),
  });
  const { status } = cli('check', join(top, 'plugins/demo'), '--require', 'github-copilot', '--fail-on', 'none');
  expect(status).toBe(expected);
});

test('--require fails for a broken server that only the chosen client finds', () => {
  const extensions = { 'com.github.copilot': { mcpServers: { a: { command: './gone' } } } };
  const folder = writeFolder(withManifest({ extensions }));
  const { status, stdout } = cli('check', folder, '--client', 'vscode', '--require', 'vscode');
  expect([status, stdout]).toEqual([1, expect.stringMatching(/1 server cannot start[^]*Copilot 0 of 0/)]);
  expect([cli('check', folder).status, cli('check', folder, '--require', 'vscode').status]).toEqual([0, 1]);
});

test.each(['codx', 'codex,', ''])('--require "%s" is wrong usage', (clients) => {
  const { status, stderr } = cli('check', writeFolder(plugin()), '--require', clients);
  expect([status, stderr]).toEqual([2, expect.stringContaining('claude-code')]);
});

test('fixtures writes each plugin with its results, and overwrites nothing', () => {
  const out = join(scratchFolder(), 'fixtures');
  expect(cli('fixtures', '--out', out).status).toBe(0);
  const { clients, fixtures, repositories } = JSON.parse(readFileSync(join(out, 'expected.json'), 'utf8'));
  expect([clients.length, fixtures.length + repositories.length]).toEqual([4, FIXTURES.length]);
  const top = repositories.find(({ id }: { id: string }) => id === 'market/plugin-at-the-top');
  expect(top.clients.codex).toEqual({ added: true, plugins: { demo: { skills: ['skills/greet'], servers: [] } } });
  expect(readFileSync(join(out, top.path, '.claude-plugin/marketplace.json'), 'utf8')).toContain('acme');
  const linked = fixtures.find(({ id }: { id: string }) => id === 'rules/path/through-link/failing');
  expect(linked).toMatchObject({
    specification: { skills: ['skills/greet', 'skills/witness'] },
    clients: { codex: { skills: ['skills/witness'] } },
  });
  expect(readlinkSync(join(out, linked.path, 'skills/greet'))).toBe('../shared/greet');
  expect(cli('fixtures', '--out', out)).toMatchObject({ status: 2, stderr: expect.stringContaining('not empty') });
});

const hook = (command: string, fields = {}) => ({
  'hooks/hooks.json': JSON.stringify({ ...fields, hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] } }),
});
const RUNS_SCRIPT = hook('"${CLAUDE_PLUGIN_ROOT}/a.sh"');
const NEEDS_TOKEN = { type: 'http', url: 'https://example.test/mcp', headers: { Authorization: 'Bearer ${TOKEN}' } };

test.each<[string, FileLiterals, string, string, number]>([
  ['a hooks file that is cut off', { 'hooks/hooks.json': '{"hooks":{' }, 'claude-code', 'layout/unreadable', 1],
  ['a hooks file with `$schema`', hook('echo', { $schema: 'a' }), 'codex', 'hook/unknown-field', 1],
  ['a missing script', RUNS_SCRIPT, 'claude-code', 'hook/missing-script', 1],
  ['a script that is not executable', { ...RUNS_SCRIPT, 'a.sh': '' }, 'claude-code', 'hook/not-executable', 1],
  ['an unquoted root', { ...hook('sh ${CLAUDE_PLUGIN_ROOT}/a.sh'), 'a.sh': '' }, 'codex', 'hook/unquoted-root', 0],
  [
    'a path that leaves the plugin',
    { '.claude-plugin/plugin.json': '{"name":"demo","skills":"../shared"}' },
    'codex',
    '`../shared`',
    1,
  ],
  ['a kind that the client lacks', { 'agents/greet.md': greet() }, 'codex', '1 agent not supported', 0],
  ['a part that we do not predict', { '.lsp.json': '{}' }, 'claude-code', 'did not check .lsp.json', 0],
  ['a variable to set', { '.mcp.json': JSON.stringify({ mcpServers: { a: NEEDS_TOKEN } }) }, 'claude-code', 'TOKEN', 0],
])('%s is named, and --require decides by the loss', (_about, files, client, words, expected) => {
  const folder = writeFolder({ '.claude-plugin/plugin.json': '{"name":"demo"}', ...GREET_SKILL, ...files });
  const { status, stdout } = cli('check', folder, '--client', client, '--require', client, '--fail-on', 'none');
  expect([status, stdout]).toEqual([expected, expect.stringContaining(words)]);
});
