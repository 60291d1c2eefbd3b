import { spawn, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, existsSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { greet, local, manifest, plugin, withManifest, withServer, withSkill } from '../../../src/content/samples.ts';
import type { FileLiterals } from '../../../src/core/base/files/memory.ts';
import { CLI, cli, scratchFolder, writeFolder, writeScratch } from '../../support/disk.ts';
import { zipOf } from '../../support/zips.ts';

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

test.each(['.mcp.json', 'skill.md', 'hooks.json', 'mcp (1).json'])('a lone %s is called a file of a plugin', (name) => {
  const { status, stderr } = cli('check', writeScratch(name, '{}'));
  expect([status, stderr]).toEqual([2, expect.stringContaining('one file of a plugin')]);
});

test.each<[FileLiterals, string]>([
  [{ 'inner.zip': zipOf(plugin()) }, 'the archive `inner.zip`,'],
  [{ 'README.md': '', 'dist/a.tar.gz': '', 'dist/b.zip': '' }, 'the archive `dist/a.tar.gz` and 1 more'],
  [{ 'README.md': '', 'env/pyvenv.cfg': '', 'env/a/plugin.json': '{}', 'env/b.zip': '' }, 'Every plugin needs one'],
])('a zip with no manifest says what it holds instead (%#)', (files, says) => {
  const { status, stdout } = cli('check', writeScratch('outer.zip', zipOf(files)));
  expect([status, stdout]).toEqual([1, expect.stringContaining(says)]);
});

describe.skipIf(process.platform !== 'linux')('a folder that cannot be read', () => {
  // Permissions bind root only once it gives up these two powers.
  const AS_USER = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override,-dac_read_search'] : [];
  const run = (...args: string[]) =>
    spawnSync('env', [...AS_USER, process.execPath, CLI, ...args], { encoding: 'utf8' });

  function withLocked(path: string, files: FileLiterals = withSkill(greet()), mode = 0) {
    const folder = writeFolder({ ...files, [`${path}/a.txt`]: '' });
    chmodSync(join(folder, path), mode);
    onTestFinished(() => chmodSync(join(folder, path), 0o755));
    return folder;
  }

  test.each<[string, number]>([
    ['data', 0],
    ['data', 0o444],
    ['.cache', 0],
    ['skills/greet/assets', 0],
  ])('%s, of mode %i, is named and changes no result', (path, mode) => {
    const { status, stdout, stderr } = run('check', withLocked(path, undefined, mode));
    expect([status, stdout]).toEqual([0, expect.stringContaining('✓ greet')]);
    expect(stderr).toContain(`\`${path}\` cannot be read: permission denied`);
  });

  test.each(['skills', 'skills/greet', 'bin'])('%s is needed, so there is no result', (path) => {
    const { status, stdout, stderr } = run('check', withLocked(path, withServer(local({ command: './bin/a.txt' }))));
    expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(`\`${path}\` cannot be read`)]);
  });

  test('a search reports what it found, and fails', () => {
    const { status, stdout, stderr } = run('check', '--recursive', withLocked('b', { 'a/plugin.json': manifest() }));
    expect([status, stdout, stderr]).toEqual([2, expect.stringContaining('✓ demo'), expect.stringContaining('`b`')]);
  });

  test('a search does not need installed packages', () => {
    expect(run('check', '--recursive', withLocked('.venv')).status).toBe(0);
  });

  test('it is never written or compared as if it were empty', () => {
    const folder = withLocked('data');
    const out = join(scratchFolder(), 'out.zip');
    for (const args of [
      ['convert', folder, '--out', out],
      ['diff', folder, writeFolder(plugin())],
      ['diff', writeFolder(plugin()), folder],
      ['link', folder, '--base', 'https://example.com/'],
      ['link', folder, '--base', 'https://example.com/', '--root', 'data'],
    ]) {
      const { status, stdout, stderr } = run(...args);
      expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining('`data` cannot be read')]);
    }
    expect(existsSync(out)).toBe(false);
  });
});

describe.skipIf(process.platform !== 'linux')('a full disk', () => {
  /** A limit on the size of files stands in for it: a write stops partway, and the next one fails. */
  const run = (stdout: string, ...args: string[]) =>
    spawnSync('sh', ['-c', 'ulimit -f 1 && exec "$@" > "$0"', stdout, process.execPath, CLI, ...args], {
      encoding: 'utf8',
    });
  const large = () => writeFolder({ ...withSkill(greet()), 'a.txt': randomBytes(2000).toString('hex') });

  test('leaves no half of a zip', () => {
    const out = join(scratchFolder(), 'out.zip');
    const { status, stderr } = run('/dev/null', 'convert', large(), '--out', out);
    expect([status, stderr, existsSync(out)]).toEqual([2, expect.stringMatching(/^`.*` cannot be written/), false]);
  });

  test.each([[['check', '.']], [['--help']]])('ends %j with one message', (args) => {
    const { status, stderr } = run('/dev/full', ...args.map((arg) => (arg === '.' ? large() : arg)));
    expect([status, stderr]).toEqual([2, 'The output cannot be written: no space left on device.\n']);
  });

  test('is noticed when a part of the output fits', () => {
    for (const args of [
      ['check', '--json', large()],
      ['diff', '--json', writeFolder(plugin()), large()],
      ['link', large(), '--base', 'https://example.com/', '--depth', 'everything', '--unmasked'],
    ]) {
      const { status, stderr } = run(join(scratchFolder(), 'out.txt'), ...args);
      expect([status, stderr]).toEqual([2, expect.stringContaining('The output cannot be written')]);
    }
  });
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
