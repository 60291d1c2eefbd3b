import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync, inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { greet, local, manifest, mcp } from '../../../../src/content/samples.ts';
import type { FileLiterals } from '../../../../src/core/base/files/memory.ts';
import { CLI, cli, writeFolder } from '../../../support/disk.ts';

const BASE = 'https://example.com/play/';
const marked = (words = '../demo', link = `[Try it](${BASE}#)`) => `<!-- playground-link ${words} -->\n${link}\n`;
/** Text that does not compress to less than half. */
const noise = (length: number) => createHash('shake256', { outputLength: length / 2 }).digest('hex');

function site(page: string | Uint8Array, more: FileLiterals = {}) {
  const top = writeFolder({ '.git/config': '', 'demo/plugin.json': manifest(), 'docs/a.md': page, ...more });
  const file = join(top, 'docs/a.md');
  return {
    top,
    file,
    text: () => readFileSync(file, 'utf8'),
    refresh: (...args: string[]) => cli('link', '--refresh', file, ...args),
  };
}

const dataIn = (text: string) => /#v1\/([\w-]+)/.exec(text)?.[1] ?? '';
const jsonIn = (text: string) => inflateSync(Buffer.from(dataIn(text), 'base64url').subarray(3)).toString();

function repacked(text: string, level: number) {
  const packed = deflateSync(jsonIn(text), { level });
  const length = Buffer.alloc(3);
  length.writeUIntBE(packed.length, 0, 3);
  return text.replace(dataIn(text), Buffer.concat([length, packed]).toString('base64url'));
}

test('it writes the link that `link` prints, and no other byte', () => {
  const page = (hash: string) =>
    `\uFEFF# Café \t\r\n\r\n${marked('"../my demo" open=plugin.json:2 client=codex', `<iframe src="/p/?embed&amp;readonly${hash}"></iframe>`)}\r\n[Old](${BASE}#v1/AAAA)\n\n\`\`\`\n${marked()}\`\`\``;
  const { top, file, text, refresh } = site(page('#'), { 'my demo/plugin.json': manifest() });
  chmodSync(file, 0o640);
  expect(refresh()).toMatchObject({ status: 0, stdout: `Refreshed ${file}:3 (../my demo)\n`, stderr: '' });
  const { stdout } = cli('link', join(top, 'my demo'), '--base', BASE, '--open', 'plugin.json:2', '--client', 'codex');
  expect(text()).toBe(page(stdout.trim().slice(BASE.length)));
  expect([statSync(file).mode & 0o777, readdirSync(join(top, 'docs'))]).toEqual([0o640, ['a.md']]);
});

test('--check follows what a link holds, however it is packed', () => {
  const { top, file, text, refresh } = site(marked());
  expect([refresh('--check').status, text()]).toEqual([1, marked()]);
  refresh();
  const stored = repacked(text(), 0);
  expect(stored).not.toBe(text());
  writeFileSync(file, stored);
  const { ino } = statSync(file);
  expect(refresh('--check')).toMatchObject({ status: 0, stdout: '1 link is current.\n' });
  expect([refresh().status, text(), statSync(file).ino]).toEqual([0, stored, ino]);

  writeFileSync(join(top, 'demo/plugin.json'), manifest({ name: 'renamed' }));
  expect(refresh('--check')).toMatchObject({ status: 1, stdout: expect.stringContaining(`Stale: ${file}:1`) });
  expect(text()).toBe(stored);
});

test.each([
  [10_450, 0],
  [2000, 1],
])('without --depth, a link with no bodies is current only near the limit (%i characters)', (length, status) => {
  const { file, text, refresh } = site(marked('../demo unmasked depth=frontmatter'), {
    'demo/skills/greet/SKILL.md': greet() + noise(length),
  });
  refresh();
  writeFileSync(file, text().replace(' depth=frontmatter', ''));
  expect(refresh('--check').status).toBe(status);
  writeFileSync(file, marked('../demo unmasked'));
  refresh();
  expect(jsonIn(text())).toContain(noise(length));
});

test('--base moves every link, and each keeps its query unless the base has one', () => {
  const { text, refresh } = site(marked('../demo', '[A]()') + marked('../demo', '<iframe src="?embed#"></iframe>'));
  const addresses = () => text().match(/https:[^#]*/g);
  expect(refresh('--base', BASE).status).toBe(0);
  expect(addresses()).toEqual([BASE, `${BASE}?embed`]);
  refresh('--base', 'https://example.org/a(1)/?embed&readonly');
  expect(addresses()).toEqual(['&', '&amp;'].map((and) => `https://example.org/a%281%29/?embed${and}readonly`));
  expect(refresh('--check', '--base', 'https://example.org/a(1)/?embed&readonly').status).toBe(0);
});

test('values are masked, and standard error says where', () => {
  const secret = 'hunter2hunter2';
  const { file, text, refresh } = site(marked(), { 'demo/mcp.json': mcp({ a: local({ env: { TOKEN: secret } }) }) });
  expect(refresh().stderr).toBe(`${file}:1: Masked 1 likely secret (--unmasked keeps them), in mcp.json:8 (TOKEN)\n`);
  expect(jsonIn(text())).not.toContain(secret);
  writeFileSync(file, marked('../demo unmasked'));
  expect(refresh().stderr).toContain('Anyone who sees the link can read 1 likely secret');
  expect(jsonIn(text())).toContain(secret);
});

test('a symlinked file stays a symlink, and its markers start at the real file', () => {
  const { top, file, text } = site(marked(), { 'README.md': { link: 'docs/a.md' } });
  expect(cli('link', '--refresh', join(top, 'README.md'), file)).toMatchObject({ status: 0, stderr: '' });
  expect([lstatSync(join(top, 'README.md')).isSymbolicLink(), jsonIn(text())]).toEqual([
    true,
    expect.stringContaining('plugin.json'),
  ]);
});

test.each([
  [marked('../gone'), ':2: There is no folder `../gone`'],
  [marked('../demo', 'No link.'), ':2: No playground link'],
  [marked('../demo', '[A](#)'), ':2: The link does not say where'],
  [marked('../demo dept=loader'), ':2: A marker has no option `dept=loader`'],
  [marked('../demo --draft'), ':2: A marker has no option `--draft`'],
  [marked('../demo depth=all'), ':2: The marker’s option'],
  [marked('../demo open=gone.md'), ':2: The plugin has no `gone.md`'],
  [marked(''), ':2: The marker must name a folder'],
  [marked('../large'), ':2: No link fits in 8,000 characters'],
  [marked('../.git depth=everything'), ':2: `../.git` is not a plugin'],
  [marked('../../..'), ':2: `../../..` leads outside'],
  [marked('../way-out'), ':2: `../way-out` leads outside'],
  ['Only text.', ':1: The file has no marker'],
  ['x'.repeat(2 ** 22), ': The file is over 4 MiB'],
  [Buffer.from(marked(), 'utf16le'), ': This is not UTF-8'],
])('fault %# is named with its place, and no file is written', (page, message) => {
  const { top, text, refresh } = site(marked(), {
    'docs/b.md': typeof page === 'string' ? `\n${page}` : page,
    'large/plugin.json': manifest({ description: noise(20_000).replaceAll(/.{4}/g, '$& ') }),
    'way-out': { link: '..' },
  });
  const other = join(top, 'docs/b.md');
  expect(refresh(other)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(other + message) });
  expect(text()).toBe(marked());
});

test('--within allows a folder outside the checkout', () => {
  const { top, refresh } = site(marked('../../beside'));
  writeFolder({ 'plugin.json': manifest() }, join(top, '../beside'));
  expect([refresh().status, refresh('--within', join(top, '..')).status]).toEqual([2, 0]);
});

test.skipIf(process.platform !== 'linux')('a full disk leaves every file as it was', () => {
  const { top, file, text } = site(marked(), { 'docs/b.md': marked() + 'x'.repeat(5000) });
  const command = [process.execPath, CLI, 'link', '--refresh', file, join(top, 'docs/b.md')];
  const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 2 && exec "$@"', 'sh', ...command], {
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/b\.md` cannot be changed.*Nothing was changed/)]);
  expect([text(), readdirSync(join(top, 'docs'))]).toEqual([marked(), ['a.md', 'b.md']]);
});

test.each([
  [['--refresh', 'a.md', '--unmasked'], 'belongs in a link’s marker'],
  [['demo', '--base', BASE, '--check'], 'needs --refresh'],
  [['a', 'b', '--base', BASE], 'too many arguments'],
  [['demo'], '--base'],
])('link %j is wrong usage', (args, message) => {
  expect(cli('link', ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
