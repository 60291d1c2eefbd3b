import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { greet, plugin, withManifest, withSkill } from '../../src/content/samples.ts';
import { CLI, cli, writeFolder, writeScratch } from '../support/disk.ts';
import { zipOf } from '../support/zips.ts';

test('check prints the tree with places that a terminal can open', () => {
  const folder = writeFolder(withSkill(greet(), 'hello'));
  const { status, stdout } = cli('check', folder);
  expect(status).toBe(1);
  expect(stdout).toContain('✗ hello  Skipped');
  expect(stdout).toContain(`error ${join(folder, 'skills/hello/SKILL.md')}:2:7 The name \`greet\``);
  expect(stdout).not.toContain('\u001B');
});

test('check is in colour when the terminal asks for it', () => {
  const { stdout } = spawnSync(process.execPath, [CLI, 'check', writeFolder(plugin())], {
    encoding: 'utf8',
    env: { FORCE_COLOR: '1' },
  });
  expect(stdout).toContain('\u001B[32m✓');
});

test('a folder is the root, while a zip and --recursive are searched', () => {
  const files = { 'tools/a/plugin.json': plugin()['plugin.json'] ?? '' };
  const roots = (...args: string[]) =>
    JSON.parse(cli('check', '--json', ...args).stdout).plugins.map(({ root, conforms }: Record<string, unknown>) => [
      root,
      conforms,
    ]);
  expect(roots(writeFolder(files))).toEqual([['.', false]]);
  expect(roots('--recursive', writeFolder(files))).toEqual([['tools/a', true]]);
  expect(roots(writeScratch('a.zip', zipOf(files)))).toEqual([['tools/a', true]]);
});

test('a warning fails only with --fail-on warning', () => {
  const folder = writeFolder(withSkill(greet('model: fast')));
  expect([cli('check', folder).status, cli('check', '--fail-on', 'warning', folder).status]).toEqual([0, 1]);
});

test.each<[string[], RegExp]>([
  [['check'], /missing required argument/],
  [['check', '--fail-on', 'note', '.'], /Allowed choices/],
  [['check', 'no-such-folder'], /no such file/],
  [['check', 'package.json'], /not a zip/],
  [['chekc', '.'], /too many arguments|unknown command/],
  [['--port', 'eighty'], /number/],
])('%j ends with 2, and names the cause', (args, says) => {
  const { status, stderr } = cli(...args);
  expect([status, stderr]).toEqual([2, expect.stringMatching(says)]);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test('a pipe in place of mcp.json is not read', () => {
  const folder = writeFolder(plugin());
  spawnSync('mkfifo', [join(folder, 'mcp.json')]);
  expect(cli('check', folder).stdout).toContain('`mcp.json` must be a regular file');
});

test('a plugin’s text never steers the terminal', () => {
  const hostile = '\u001B]0;x\u0007\u009B31m\u202E';
  const folder = writeFolder({ ...withSkill(greet(), hostile), ...withManifest({ name: hostile, [hostile]: 1 }) });
  for (const { stdout } of [cli('check', folder), cli('check', '--json', folder)]) {
    expect(stdout).toContain('\\u001b');
    expect(stdout).not.toMatch(/(?!\n)[\p{Cc}\p{Bidi_Control}]/u);
  }
});

test('serve listens on loopback, and serves nothing outside the page', async () => {
  const server = spawn(process.execPath, [CLI, '--port', '0']);
  onTestFinished(() => void server.kill());
  const { hostname, port } = new URL(/http:\S+/.exec(String(await once(server.stdout, 'data')))?.[0] ?? '');
  const statusOf = (path: string) =>
    new Promise((resolve) => get({ hostname, port, path }, (response) => resolve(response.resume().statusCode)));
  expect(hostname).toBe('127.0.0.1');
  expect(
    await Promise.all(['/', '/../node/cli.js', '/%2e%2e/node/cli.js', '/..%2fnode%2fcli.js', '/%'].map(statusOf)),
  ).toEqual([200, 404, 404, 404, 404]);
  expect(cli('serve', '--port', port).stderr).toMatch(/in use/);
});
