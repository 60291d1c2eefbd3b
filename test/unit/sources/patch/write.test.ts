import { createHash, randomBytes } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../../../src/core/base/files/edits.ts';
import type { Edit } from '../../../../src/core/base/files/edits.ts';
import { filesOf } from '../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../src/core/base/files/memory.ts';
import { resolvePath } from '../../../../src/core/base/files/resolve.ts';
import { symlinksIn } from '../../../../src/core/base/files/search.ts';
import { nodeAt } from '../../../../src/core/base/files/tree.ts';
import type { Files } from '../../../../src/core/base/files/tree.ts';
import { Refusal } from '../../../../src/core/base/limits.ts';
import { readDirectory } from '../../../../src/sources/node/directory.ts';
import { blobId } from '../../../../src/sources/patch/blob-id.ts';
import { writePatch } from '../../../../src/sources/patch/write.ts';
import { edit, literals, tryEdit } from '../../../support/arbitraries.ts';
import { editsFor, oddLiterals, steps } from '../../../support/changed-trees.ts';
import { committed, git } from '../../../support/checkouts.ts';
import { writeFolder } from '../../../support/disk.ts';
import { contentsOf } from '../../../support/plugins.ts';

const edited = (files: Files, edits: Edit[]): Files => ({ ...files, root: applyEdits(files.root, edits) });
/** As after a reload: no node is shared with the other tree. */
const reloaded = (files: Files): Files => ({ ...files, root: structuredClone(files.root) });
const move = (from: string, to: string): Edit => ({ op: 'move', from, to });
const numbered = (count: number, word = 'line') => Array.from({ length: count }, (_, n) => `${word} ${n}\n`).join('');
const textOf = async (before: Files, after: Files, edits: Edit[] = []) =>
  (await writePatch(before, after, edits)).patch.text();
const onDisk = async (folder: string) => contentsOf(await readDirectory(folder));

/** Applies the patch to the folder that `before` was read from. */
async function expectToApply(folder: string, before: Files, after: Files, edits: Edit[] = []) {
  // Git refuses to make a folder in the place of a symlink that loops.
  for (const path of symlinksIn(before.root))
    fc.pre(resolvePath(before.root, path).kind !== 'loops' || nodeAt(after.root, path)?.kind !== 'folder');
  const [start, goal] = [await contentsOf(before), await contentsOf(after)];
  const { patch, changes, emptyFolders } = await writePatch(before, reloaded(after), edits);
  const bytes = new Uint8Array(await patch.arrayBuffer());
  if (changes.length > 0) git(folder, ['apply'], bytes);
  expect(patch.size > 0).toBe(changes.length > 0);
  const files = Object.entries(goal).filter(([path]) => !path.endsWith('/'));
  const result = Object.entries(await onDisk(folder));
  expect(result.filter(([path]) => !(path.endsWith('/') && path in goal))).toEqual(files);
  expect(emptyFolders.map((path) => `${path}/`)).toEqual(Object.keys(goal).filter((path) => path.endsWith('/')));
  return { changes, bytes, start };
}

async function expectChange(from: FileLiterals, to: FileLiterals, edits: Edit[] = []) {
  const folder = committed(writeFolder(from));
  const before = await readDirectory(folder);
  return { folder, ...(await expectToApply(folder, before, filesOf(to), edits)) };
}

describe('applying the patch with git gives exactly the workspace’s files', () => {
  test('for odd names, bytes, modes and symlinks', () =>
    fc.assert(
      fc.asyncProperty(oddLiterals, steps, async (start, all) => {
        const folder = writeFolder(start);
        git(folder, ['init', '--quiet', '--template=']);
        const before = await readDirectory(folder);
        const edits = await editsFor(before, all);
        await expectToApply(folder, before, edited(before, edits), edits);
      }),
    ));

  test('for plugins', () =>
    fc.assert(
      fc.asyncProperty(literals, fc.array(edit, { maxLength: 8 }), async (start, edits) => {
        const folder = writeFolder(start);
        const before = await readDirectory(folder);
        const after = { ...before, root: edits.reduce(tryEdit, before.root) };
        // A file that is made anew has no mode, and so keeps that of the file whose place it takes.
        fc.pre(!Object.keys(await contentsOf(before)).some((path) => path.endsWith('(executable)')));
        await expectToApply(folder, before, after);
      }),
    ));

  const KINDS: Record<string, FileLiterals> = {
    file: { a: 'text\n' },
    'empty file': { a: '' },
    binary: { a: randomBytes(1000) },
    folder: { 'a/b': 'text\n' },
    symlink: { a: { link: 'other' } },
    'moved symlink': { b: { link: 'other' }, 'a/b': 'text\n' },
    nothing: {},
  };
  const kinds = Object.keys(KINDS);
  test.each(kinds.flatMap((from) => kinds.filter((to) => to !== from).map((to) => [from, to] as const)))(
    'from %s to %s',
    async (from, to) => {
      const rest = { 'other/b': 'stays\n' };
      await expectChange({ ...KINDS[from], ...rest }, { ...KINDS[to], ...rest });
    },
  );
});

test('git can take the patch back, or apply it to the index', async () => {
  const { folder, bytes, start } = await expectChange(
    { 'old.md': numbered(9), image: randomBytes(99), latin: Uint8Array.of(0xe9, 10), gone: 'a' },
    { 'new.md': numbered(10), image: randomBytes(99), latin: Uint8Array.of(0xe8, 10), made: 'b' },
    [move('old.md', 'new.md')],
  );
  git(folder, ['apply', '--reverse'], bytes);
  expect(await onDisk(folder)).toEqual(start);
  git(folder, ['apply', '--cached'], bytes);
  expect(git(folder, ['diff', '--cached', '--name-status'])).toMatch(/^R\d+\told.md\tnew.md$/m);
});

describe('renames', () => {
  test('a pure one reads no file, even after a reload', async () => {
    const listed = await readDirectory(
      writeFolder({ 'Old/a': 'same', 'Old/b': 'same', 'Old/c': randomBytes(9), d: '' }),
    );
    const before = { ...listed, readStored: () => Promise.reject(new Error('It was read.')) };
    const { changes } = await writePatch(before, reloaded(edited(before, [{ op: 'move', from: 'Old', to: 'old' }])));
    expect(changes).toEqual(
      ['a', 'b', 'c'].map((name) => ({ change: 'moved', from: `Old/${name}`, path: `old/${name}` })),
    );
  });

  test('a file that is renamed and edited is one', async () => {
    const skill = (name: string, body: string) => `---\nname: ${name}\n---\n${numbered(5, body)}`;
    const { changes } = await expectChange(
      { 'x_1/SKILL.md': skill('x_1', 'x'), 'y_1/SKILL.md': skill('y_1', 'y'), 'crlf.md': 'a\r\nb\r\n', c: 'one\n' },
      { 'b/SKILL.md': skill('b', 'x'), 'a/SKILL.md': skill('a', 'y'), 'lf.md': 'a\nb\n', d: 'another\n' },
      [move('x_1', 'z'), move('z', 'b'), move('y_1', 'a'), move('crlf.md', 'lf.md')],
    );
    expect(changes.map(({ change, from, path }) => `${change} ${from ?? ''} ${path}`)).toEqual([
      'moved y_1/SKILL.md a/SKILL.md',
      'moved x_1/SKILL.md b/SKILL.md',
      'removed  c',
      'added  d',
      'moved crlf.md lf.md',
    ]);
  });

  test('an empty file is not taken for the one that shares its key', async () => {
    const stored = (size: number): Edit => ({ op: 'write', path: 'a', content: { key: 'same', size } });
    const empty: Files = { ...filesOf({}), readStored: async ({ size }) => new Uint8Array(size).fill(97) };
    expect(await textOf(edited(empty, [stored(0)]), edited(empty, [stored(2)]))).toContain('+aa');
  });
});

test('a mode that is not known is left as it is', async () => {
  const folder = writeFolder({ run: { text: numbered(5), executable: true }, go: { text: 'a', executable: true } });
  git(
    folder,
    ['apply'],
    await textOf(filesOf({ run: numbered(5), go: 'a' }), filesOf({ ran: numbered(6), go: 'b' }), [move('run', 'ran')]),
  );
  expect(Object.keys(await onDisk(folder))).toEqual(['go (executable)', 'ran (executable)']);
  expect(await textOf(filesOf({ a: { text: 'a', executable: true } }), filesOf({ a: 'a' }))).toBe('');
});

test('a file with no known mode can be made executable', async () => {
  const folder = writeFolder({ run: 'a' });
  git(folder, ['apply'], await textOf(filesOf({ run: 'a' }), filesOf({ run: { text: 'a', executable: true } })));
  expect(Object.keys(await onDisk(folder))).toEqual(['run (executable)']);
});

test('a file that was typed back to what it was is no change', async () => {
  const before = await readDirectory(writeFolder({ a: 'same' }));
  expect(await textOf(before, edited(before, [{ op: 'write', path: 'a', content: { text: 'same' } }]))).toBe('');
});

test('a file that a link cut is left out with both sides of its move, and blocks no other', async () => {
  const before = filesOf({ cut: { text: 'start', omitted: 'partial' }, other: 'a' });
  const other: Edit = { op: 'write', path: 'other', content: { text: 'b' } };
  const patchWith = (...edits: Edit[]) => writePatch(before, reloaded(edited(before, [other, ...edits])));
  const changes = [{ path: 'other', change: 'changed' }];
  expect(await patchWith()).toMatchObject({ changes, incomplete: [] });
  expect(await patchWith({ ...other, path: 'cut' })).toMatchObject({ changes, incomplete: ['cut'] });
  expect(await patchWith({ op: 'remove', path: 'cut' })).toMatchObject({ changes, incomplete: ['cut'] });
  expect(await patchWith({ op: 'move', from: 'cut', to: 'new' })).toMatchObject({ changes, incomplete: ['new'] });
});

test.each([
  ['into', 'notes.md', 'private/notes.md'],
  ['out of', 'private/notes.md', 'notes.md'],
])('a file that is moved %s what git ignores, and rewritten, is left out on both sides', async (_way, from, to) => {
  const before = filesOf({ '.gitignore': 'private/\n', [from]: 'old\n' });
  const edits: Edit[] = [move(from, to), { op: 'write', path: to, content: { text: 'new\n' } }];
  expect(await writePatch(before, edited(before, edits), edits)).toMatchObject({ changes: [], ignored: 1 });
});

test('files are asked for together, and one that cannot be read is never taken as empty', async () => {
  const listed = await readDirectory(writeFolder({ a: 'a', b: 'b' }));
  let asked = 0;
  const readStored = () => (asked++, Promise.reject(new Refusal('Gone.')));
  await expect(writePatch({ ...listed, readStored }, filesOf({}))).rejects.toThrow('Gone.');
  expect(asked).toBe(2);
});

test('nothing in it can steer a terminal', async () => {
  const { bytes } = await expectChange({ a: 'a\n' }, { a: '\u001B[2J\n', '\u001B[2J': 'b\n' });
  expect(bytes).not.toContain(0x1b);
});

describe.each([
  ['core.autocrlf', {}, ['-c', 'core.autocrlf=true']],
  ['.gitattributes', { '.gitattributes': '* text=auto eol=crlf\n' }, []],
])('a checkout that has CRLF by %s', (_name, attributes, settings) => {
  test.each([
    ['the repository', '\n'],
    ['the checkout', '\r\n'],
  ])('takes a patch made from %s', async (_source, end) => {
    const folder = committed(writeFolder({ ...attributes, a: 'one\ntwo\n' }));
    rmSync(join(folder, 'a'));
    git(folder, [...settings, 'checkout', '--', 'a']);
    const patch = await textOf(filesOf({ a: `one${end}two${end}` }), filesOf({ a: `one${end}three${end}` }));
    git(folder, [...settings, 'apply'], patch);
    expect(readFileSync(join(folder, 'a'), 'utf8')).toBe('one\r\nthree\r\n');
  });
});

test('blob ids are git’s, at every length around a block', () => {
  for (let length = 0; length < 200; length++) {
    const bytes = randomBytes(length);
    expect(blobId(bytes)).toBe(createHash('sha1').update(`blob ${length}\0`).update(bytes).digest('hex'));
  }
});

describe('size', () => {
  test.each([
    ['rewritten', numbered(200_000), numbered(200_000, 'other')],
    ['reversed', numbered(200_000), numbered(200_000).split(/^/m).toReversed().join('')],
    ['repetitive', 'a\nb\n'.repeat(200_000), 'a\na\nb\nb\n'.repeat(100_000)],
  ])('a huge file that is %s does not hang', async (_how, old, next) => {
    await expectChange({ a: old }, { a: next });
  });

  test('a small change to a huge file is a small patch', async () => {
    const text = numbered(200_000);
    const { bytes } = await expectChange({ a: text }, { a: text.replace('line 5000\n', '') });
    expect(bytes.length).toBeLessThan(400);
  });
});
