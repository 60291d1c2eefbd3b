import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { applyEdits } from '../../../../../src/core/base/files/edits.ts';
import type { Edit } from '../../../../../src/core/base/files/edits.ts';
import type { FileLiterals } from '../../../../../src/core/base/files/memory.ts';
import { KEPT_FOLDER, WORK_FOLDER } from '../../../../../src/core/base/files/path-names.ts';
import { readDirectory } from '../../../../../src/sources/node/directory.ts';
import { changeFolder } from '../../../../../src/sources/node/in-place/change-folder.ts';
import { withoutEmptiedFolders } from '../../../../../src/sources/node/in-place/emptied.ts';
import { planOf } from '../../../../../src/sources/node/in-place/plan.ts';
import { recover } from '../../../../../src/sources/node/in-place/recover.ts';
import { editsFor, oddLiterals, steps } from '../../../../support/changed-trees.ts';
import { everythingIn } from '../../../../support/checkouts.ts';
import { scratchFolder, writeFolder } from '../../../../support/disk.ts';
import { contentsOf } from '../../../../support/plugins.ts';

const write = (path: string): Edit => ({ op: 'write', path, content: { text: 'new' } });
const move = (from: string, to: string): Edit => ({ op: 'move', from, to });

async function change(folder: string, edits: Edit[], meanwhile?: () => void) {
  const directory = await readDirectory(folder);
  meanwhile?.();
  return changeFolder(directory, planOf(directory.root, edits));
}

const CALLS = ['mkdirSync', 'writeFileSync', 'symlinkSync', 'chmodSync', 'renameSync', 'lstatSync'] as const;
const diskFull = () => Object.assign(new Error('ENOSPC'), { errno: -28 });

/** Calls `before` ahead of each of these calls to the system, with their count so far. */
function intercept(names: readonly ((typeof CALLS)[number] | 'rmSync')[], before: (count: number) => void) {
  // Node's `rmSync` keeps whichever calls it finds at its first use.
  fs.rmSync(scratchFolder(), { recursive: true });
  let count = 0;
  for (const name of names) {
    const real = fs[name];
    vi.spyOn(fs, name).mockImplementation((...args: unknown[]) => (before(count++), Reflect.apply(real, fs, args)));
  }
  syncBuiltinESMExports();
}

function restore() {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
}
afterEach(restore);

const FILES: FileLiterals = {
  'old/a': 'a',
  'old/.DS_Store': 'finder',
  'old/inner/.git/HEAD': 'ref',
  'old/inner/run': { text: 'run', executable: true },
  'gone/b': 'b',
  alias: { link: 'old' },
  swap: 'file',
};
const EDITS: Edit[] = [
  write('old/a'),
  move('old', 'deep/new'),
  write('deep/new/inner/run'),
  { op: 'remove', path: 'gone' },
  { op: 'put', path: 'alias', entry: { kind: 'link', target: 'deep/new' } },
  { op: 'remove', path: 'swap' },
  { op: 'copy', from: 'deep/new/inner', to: 'swap' },
];

test('the folder ends as the edited tree, with its files, modes, symlinks and empty folders', () =>
  fc.assert(
    fc.asyncProperty(oddLiterals, steps, async (start, all) => {
      const folder = writeFolder(start);
      const before = await readDirectory(folder);
      const edits = await editsFor(before, all);
      const goal = await contentsOf({ ...before, root: applyEdits(before.root, edits) });
      await changeFolder(before, planOf(before.root, edits));
      expect(await contentsOf(await readDirectory(folder))).toEqual(goal);
      expect(fs.readdirSync(join(folder, '..'))).toEqual(['demo']);
    }),
  ));

test('a moved folder keeps what the listing leaves out, and the old one is gone', async () => {
  const folder = writeFolder(FILES);
  await change(folder, EDITS);
  expect(fs.readdirSync(folder)).toEqual(['alias', 'deep', 'swap']);
  expect(Object.keys(everythingIn(folder))).toEqual(
    expect.arrayContaining(['deep/new/.DS_Store', 'deep/new/inner/.git/HEAD']),
  );
});

test('permissions stay, also in a copy, and a hard link is not written through', async () => {
  const folder = writeFolder({ secret: 'a', shared: 'b', script: 'c' });
  const outside = join(scratchFolder(), 'other');
  fs.linkSync(join(folder, 'shared'), outside);
  for (const [name, mode] of Object.entries({ secret: 0o600, shared: 0o664, script: 0o640 }))
    fs.chmodSync(join(folder, name), mode);
  await change(folder, [
    { op: 'copy', from: 'secret', to: 'copy' },
    write('secret'),
    write('shared'),
    { op: 'put', path: 'script', entry: { kind: 'file', content: { text: 'c' }, executable: true } },
  ]);
  const modes = ['secret', 'copy', 'shared', 'script'].map((name) => fs.statSync(join(folder, name)).mode & 0o777);
  expect([modes, fs.readFileSync(outside, 'utf8')]).toEqual([[0o600, 0o600, 0o664, 0o750], 'b']);
});

test('folders that moves leave empty go, unless a symlink needs them', async () => {
  const folder = writeFolder({ 'g/h/a': '', 'g/h/b': '', 'kept/c': '', alias: { link: 'kept' }, 'empty/': '' });
  const edits = [move('g/h/a', 'a'), move('g/h/b', 'b'), move('kept/c', 'c')];
  await change(folder, withoutEmptiedFolders((await readDirectory(folder)).root, edits));
  expect(fs.readdirSync(folder)).toEqual(['a', 'alias', 'b', 'c', 'empty', 'kept']);
});

describe('it refuses, and changes nothing,', () => {
  async function expectRefusal(edits: Edit[], message: string, meanwhile?: (folder: string) => void) {
    const folder = writeFolder(FILES);
    let start = {};
    const changing = change(folder, [write('swap'), ...edits], () => {
      meanwhile?.(folder);
      start = everythingIn(join(folder, '..'));
    });
    await expect(changing).rejects.toThrow(message);
    expect(everythingIn(join(folder, '..'))).toEqual(start);
  }

  test.each(['../outside', 'old/../../outside', '/top', '.git/config', '.GIT/config'])('for the path %s', (path) =>
    expectRefusal([write(path)], path.includes('..') ? 'is outside the files' : 'is not a path that may be written'),
  );

  test('when a folder on the way has become a symlink', () =>
    expectRefusal([write('gone/c')], 'nothing is written through a symlink', (folder) => {
      fs.renameSync(join(folder, 'gone'), join(folder, '../outside'));
      fs.symlinkSync('../outside', join(folder, 'gone'));
    }));

  test.each<[string, Edit]>([
    ['old/a', write('old/a')],
    ['old/a', move('old', 'new')],
    ['gone/added', { op: 'remove', path: 'gone' }],
  ])('when %s was saved since it was read', (path, edit) =>
    expectRefusal([edit], `\`${path}\` has changed`, (folder) => fs.writeFileSync(join(folder, path), 'saved')),
  );

  test('when a new file’s place has been taken', () =>
    expectRefusal([write('z')], '`z` already exists', (folder) => fs.writeFileSync(join(folder, 'z'), 'saved')));

  test('to delete a repository', () => expectRefusal([{ op: 'remove', path: 'old' }], '`old/inner/.git` would be'));

  test('while another run is at work', () =>
    expectRefusal([], 'Another run', (folder) => writeFolder({ [`${WORK_FOLDER}/run-1/`]: '' }, folder)));

  test('while another run is at work in a folder that it changes', () =>
    expectRefusal([write('old/a')], 'Another run', (folder) => fs.mkdirSync(join(folder, 'old', WORK_FOLDER))));

  test('to delete files that were set aside', () =>
    expectRefusal([{ op: 'remove', path: 'gone' }], 'would be deleted', (folder) =>
      fs.mkdirSync(join(folder, 'gone', KEPT_FOLDER)),
    ));
});

describe('when the system fails', () => {
  test('at any step, the folder is as it was, or else wholly changed', async () => {
    const undisturbed = writeFolder(FILES);
    const start = everythingIn(undisturbed);
    await change(undisturbed, EDITS);
    let refusals = 0;
    for (let failing = 0, hasFailed = true; hasFailed; failing++) {
      const folder = writeFolder(FILES);
      hasFailed = false;
      const said = await change(folder, EDITS, () =>
        intercept(CALLS, (count) => {
          if (count !== failing) return;
          hasFailed = true;
          throw diskFull();
        }),
      ).catch(String);
      restore();
      const isRefused = /^Refusal: .*Nothing was changed\.$/.test(said ?? '');
      if (isRefused) refusals++;
      if (said?.includes('cannot be deleted')) recover(folder);
      expect(everythingIn(folder)).toEqual(isRefused ? start : everythingIn(undisturbed));
    }
    expect(refusals).toBeGreaterThan(30);
  });

  test('from any rename on, so that undoing fails too, recovery gives the old tree or the new one', async () => {
    let recoveries = 0;
    await fc.assert(
      fc.asyncProperty(oddLiterals, steps, fc.nat(), async (start, all, chosen) => {
        const folder = writeFolder(start);
        const before = await readDirectory(folder);
        const edits = await editsFor(before, all);
        const plan = planOf(before.root, edits);
        const failing = chosen % (plan.taken.length + plan.placed.length + 2);
        const goal = await contentsOf(
          failing > plan.taken.length ? { ...before, root: applyEdits(before.root, edits) } : before,
        );
        intercept(['renameSync'], (count) => {
          if (count >= failing) throw diskFull();
        });
        await changeFolder(before, plan).catch(String);
        restore();
        recoveries += recover(folder).length;
        expect(await contentsOf(await readDirectory(folder))).toEqual(goal);
        expect(fs.readdirSync(folder).filter((name) => [WORK_FOLDER, KEPT_FOLDER].includes(name))).toEqual([]);
      }),
    );
    expect(recoveries).toBeGreaterThan(0);
  });

  test('only in clearing up, the change stands, with a caution', async () => {
    const folder = writeFolder({ a: 'a' });
    const failing = () =>
      intercept(['rmSync'], () => {
        throw diskFull();
      });
    expect(await change(folder, [write('a')], failing)).toContain('cannot be deleted');
    expect(fs.readFileSync(join(folder, 'a'), 'utf8')).toBe('new');
  });
});
