import { deflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { greet, local, manifest, plugin, SCRIPT, withServer, withSkill } from '../../../../src/content/samples.ts';
import { applyEdits } from '../../../../src/core/base/files/edits.ts';
import type { Entry } from '../../../../src/core/base/files/edits.ts';
import { filesOf, treeOf } from '../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../src/core/base/files/memory.ts';
import { findRoots } from '../../../../src/core/layouts/roots.ts';
import { loadPlugin } from '../../../../src/core/report/report.ts';
import { readZipDirectory } from '../../../../src/sources/zip/directory.ts';
import { readZip } from '../../../../src/sources/zip/read.ts';
import { writeZip } from '../../../../src/sources/zip/write.ts';
import { contentsOf } from '../../../support/plugins.ts';
import { entriesOf, rawZip, unicodePath, windowsZipOf } from '../../../support/zips.ts';
import type { RawEntry } from '../../../support/zips.ts';

const SOUND = withSkill(greet());
const sound = entriesOf(SOUND);
const open = (bytes: Uint8Array) => readZip(new Blob([bytes.slice()]));
const declaring = (declared: RawEntry['declared']) => rawZip(sound.map((entry) => ({ ...entry, declared })));
const repacked = (change: (packed: Buffer) => Buffer) =>
  rawZip(sound.map((entry) => ({ ...entry, packed: change(deflateRawSync(entry.data ?? '')) })));

test.each<[string, Uint8Array]>([
  ['backslashes', rawZip(sound.map(({ name, data }) => ({ name: String(name).replaceAll('/', '\\'), data })))],
  ['a leading ./', rawZip(entriesOf(SOUND, './'))],
  ['a leading /', rawZip(entriesOf(SOUND, '/'))],
  [
    'clutter',
    rawZip([
      ...sound,
      ...entriesOf({
        '__MACOSX/._a': 'x',
        'skills/.DS_Store': 'x',
        'skills/._greet': 'x',
        'Icon\r': '',
        '.git/HEAD': 'x',
      }),
    ]),
  ],
  ['a folder listed twice', rawZip([{ name: 'skills/' }, ...sound, { name: 'skills/' }])],
  ['bytes after each file’s data', repacked((packed) => Buffer.concat([packed, Buffer.from('more')]))],
  ['a program in front', Buffer.concat([Buffer.from('#!/bin/sh\n'), rawZip(sound)])],
])('a zip with %s gives the clean files', async (_name, bytes) => {
  expect(await contentsOf(await open(bytes))).toEqual(SOUND);
});

test('an empty file needs no data, even if it is said to be deflated', async () => {
  expect(await contentsOf(await open(rawZip([{ name: 'empty', declared: { method: 8 } }])))).toEqual({ empty: '' });
});

test('links, modes and empty folders are kept', async () => {
  const files = plugin({ run: SCRIPT, go: { link: '../run' }, 'empty/': '', 'none.txt': '' });
  expect(await contentsOf(await open(rawZip(entriesOf(files))))).toEqual(await contentsOf(filesOf(files)));
});

test('names that are not UTF-8 stay apart from each other, and from a namesake that is', async () => {
  const entries = [
    { name: Uint8Array.of(0x82), data: 'a' },
    { name: Uint8Array.of(0x83), data: 'b' },
    { name: 'é', data: 'c' },
  ];
  expect(await contentsOf(await open(rawZip(entries)))).toEqual({ 'é~': 'a', â: 'b', é: 'c' });
});

test.each<[string, Partial<RawEntry>, string]>([
  ['the checksum of the name counts', { extra: unicodePath('é.json', 'mcp.json') }, 'é.json'],
  ['a stale checksum is passed over', { extra: unicodePath('é.json', 'old.json') }, 'mcp.json'],
  ['a later version is passed over', { extra: unicodePath('é.json', 'mcp.json', 2) }, 'mcp.json'],
  [
    'a name that is marked as UTF-8 is passed over',
    { extra: unicodePath('é.json', 'mcp.json'), declared: { flags: 0x800 } },
    'mcp.json',
  ],
])('a Unicode Path field with %s', async (_name, entry, name) => {
  expect(await contentsOf(await open(rawZip([{ name: 'mcp.json', data: 'x', ...entry }])))).toEqual({ [name]: 'x' });
});

test.each<[string, Entry, mode: number]>([
  ['a new file', { kind: 'file', content: { text: '' }, executable: false }, 0o100644],
  ['an executable file', { kind: 'file', content: { text: '' }, executable: true }, 0o100755],
  ['a symlink', { kind: 'link', target: 'bin' }, 0o120777],
])('%s in a zip from Windows gives no other file a mode', async (_name, entry, mode) => {
  const files = await open(windowsZipOf(withServer(local({ command: './bin/run.sh' }), { 'bin/run.sh': SCRIPT })));
  const edited = { ...files, root: applyEdits(files.root, [{ op: 'put', path: 'new', entry }]) };
  const download = await writeZip(edited);
  expect((await readZipDirectory(download)).records.flatMap((record) => record.mode ?? [])).toEqual([mode]);
  expect(await loadPlugin(await readZip(download))).toEqual(await loadPlugin(edited));
});

function withBrokenRecord() {
  const bytes = rawZip(sound);
  bytes.write('XX', bytes.lastIndexOf('PK\u0001\u0002'));
  return bytes;
}

test.each<[string, Uint8Array, RegExp]>([
  ['nothing', new Uint8Array(), /empty/],
  ['a web page', Buffer.from('<html>Not found</html>'), /not a zip/],
  ['a cut end', rawZip(sound).subarray(0, 200), /cut short/],
  ['a cut start', rawZip(sound).subarray(40), /damaged/],
  ['a broken record', withBrokenRecord(), /record 2/],
  ['a password', declaring({ flags: 1 }), /`plugin\.json` is protected by a password/],
  ['bzip2', declaring({ method: 12 }), /`plugin\.json` uses bzip2/],
  ['a wrong checksum', declaring({ crc: 1 }), /`plugin\.json` has a wrong checksum/],
  ['a declared size of 0', declaring({ size: 0 }), /`plugin\.json` cannot be unpacked/],
  ['half of a file’s data', repacked((packed) => packed.subarray(0, packed.length / 2)), /cannot be unpacked/],
  ['one path twice', rawZip([...sound, { name: './plugin.json', data: '{}' }]), /`plugin\.json` twice/],
  ['a file that is also a folder', rawZip([...sound, { name: 'skills', data: 'x' }]), /`skills` twice/],
  ['a NUL in a name', rawZip([...sound, { name: 'mcp.json\0x' }]), /`mcp\.json\\u0000x` contains `\\u0000`/],
  ['a NUL before clutter', rawZip([...sound, { name: 'mcp.json\0/.git' }]), /contains `\\u0000`/],
  ['a control character in a name', rawZip([...sound, { name: 'mcp\u0001.json' }]), /contains `\\u0001`/],
  ['a version after a name', rawZip([...sound, { name: 'mcp.json;1' }]), /contains `;1`/],
  ['a NUL in a symlink', rawZip([...sound, ...entriesOf({ out: { link: '..\0x' } })]), /`out` contains a NUL/],
  ['a path with ..', rawZip([{ name: 'a/../plugin.json' }, ...sound]), /`a\/\.\.\/plugin\.json`/],
])('a zip with %s is refused', async (_name, bytes, says) => {
  await expect(open(bytes).then(loadPlugin)).rejects.toMatchObject({
    name: 'Refusal',
    message: expect.stringMatching(says),
  });
});

test('a damaged file that loading does not read is no fault', async () => {
  const files = await open(rawZip([...sound, { name: 'README.md', data: 'x', declared: { crc: 1 } }]));
  expect((await loadPlugin(files)).conforms).toBe(true);
});

const M = manifest();

test.each<[FileLiterals, shallow: string[], recursive?: string[]]>([
  [
    { 'repo/a/plugin.json': M, 'repo/b/.codex-plugin/plugin.json': M, 'repo/node_modules/c/plugin.json': M },
    ['repo/a', 'repo/b'],
  ],
  [{ 'plugin.json': M, 'examples/a/plugin.json': M }, [''], ['', 'examples/a']],
  [{ 'gemini-extension.json': M, 'a/.github/plugin/plugin.json': M }, ['', 'a']],
  [
    {
      'a/plugin.json': M,
      '.venv/share/jupyter/plugin.json': M,
      'env/pyvenv.cfg': '',
      'env/share/b/plugin.json': M,
      'lib/site-packages/c/plugin.json': M,
      'target/CACHEDIR.TAG': '',
      'target/d/plugin.json': M,
      'go/vendor/modules.txt': '',
      'go/vendor/e/plugin.json': M,
      'vendor/f/plugin.json': M,
    },
    ['a', 'vendor/f'],
  ],
  [{ 'repo/README.md': '' }, ['repo']],
  [{ 'skills/greet/SKILL.md': '' }, ['']],
])('the roots of %j', (files, shallow, recursive = shallow) => {
  expect(findRoots(treeOf(files), { recursive: false })).toEqual(shallow);
  expect(findRoots(treeOf(files), { recursive: true })).toEqual(recursive);
});
