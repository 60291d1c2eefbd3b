import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { greet, manifest } from '../../../src/content/samples.ts';
import type { FileLiterals } from '../../../src/core/base/files/memory.ts';
import { walk } from '../../../src/core/base/files/tree.ts';
import { jsonFileText as json } from '../../../src/core/base/files/write-json.ts';
import { decodeLink } from '../../../src/sources/link/decode.ts';
import { readDirectory } from '../../../src/sources/node/directory.ts';
import { committed, everythingIn, git } from '../../support/checkouts.ts';
import { cli, writeFolder } from '../../support/disk.ts';
import { under } from '../../support/repository.ts';

const MARKET = '.claude-plugin/marketplace.json';
const market = (source: string): string =>
  json({ name: 'shop', owner: { name: 'Acme' }, plugins: [{ name: 'demo', source }] });
const PLUGIN: FileLiterals = { 'plugins/demo/plugin.json': manifest() };
const FAULTY: FileLiterals = { ...PLUGIN, [MARKET]: market('plugins/demo') };

test.each([[['--recursive']], [['--root', 'demo']]])('fix %j repairs the marketplace at the top', (args) => {
  const top = writeFolder(FAULTY);
  expect(cli('fix', top, ...args).stdout).toContain('Remaining: 0 errors and 0 warnings');
  expect(readFileSync(join(top, MARKET), 'utf8')).toBe(market('./plugins/demo'));
});

test('fix leaves a marketplace above the folder alone, and says what to run', () => {
  const top = committed(writeFolder(FAULTY));
  const { stdout } = cli('fix', join(top, 'plugins/demo'));
  expect(stdout).toMatch(/marketplace\.json is outside this folder.*run: fix \S+demo --root plugins\/demo$/m);
  expect(git(top, ['status', '--porcelain'])).toBe('');
});

test.each<FileLiterals>([
  { [MARKET]: { link: `../../other/${MARKET}` } },
  { '.claude-plugin': { link: '../other/.claude-plugin' } },
])('fix never writes through a symlink that leaves the folder: %j', (symlink) => {
  const top = writeFolder({ ...under('other', FAULTY), ...under('given', { ...PLUGIN, ...symlink }) });
  const start = everythingIn(top);
  for (const args of [['given', '--recursive'], ['given/plugins/demo']])
    expect(cli('fix', join(top, args[0]), ...args.slice(1)).status).toBe(0);
  expect(everythingIn(top)).toEqual(start);
});

test('link finds the marketplace and what symlinks lead to in the checkout, and nothing else', async () => {
  const top = writeFolder({
    ...PLUGIN,
    [MARKET]: market('./plugins/demo'),
    'plugins/demo/skills': { link: '../../shared' },
    'shared/greet/SKILL.md': greet(),
    'shared/.gitignore': 'private.txt',
    'shared/greet/private.txt': '',
    'README.md': '',
  });
  const { stdout, stderr } = cli('link', join(committed(top), 'plugins/demo'), '--base', 'https://example.test/');
  const { around } = await decodeLink(1, stdout.trim().split('#v1/')[1]);
  expect([...(around ? walk(around.root) : [])].flatMap(([path, { kind }]) => (kind === 'file' ? path : []))).toEqual([
    MARKET,
    'plugins/demo/plugin.json',
    'shared/.gitignore',
    'shared/greet/SKILL.md',
  ]);
  expect(stderr).toContain(`\`../../${MARKET}\``);
});

test.each([
  ['git@github.com:acme/tools.git', 'acme'],
  ['https://user@github.com/acme/tools', 'acme'],
  ['https://github.com.example.test/acme/tools', undefined],
  ['acme/tools', undefined],
])('the origin of a checkout of %s is %s', async (url, owner) => {
  const top = committed(writeFolder(PLUGIN));
  git(top, ['remote', 'add', 'before', 'https://github.com/other/tools']);
  git(top, ['remote', 'add', 'origin', url]);
  git(top, ['remote', 'add', 'upstream', 'https://github.com/other/tools']);
  expect((await readDirectory(join(top, 'plugins/demo'))).origin).toBe(owner);
});
