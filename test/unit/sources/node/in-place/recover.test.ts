import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { FileLiterals } from '../../../../../src/core/base/files/memory.ts';
import { KEPT_FOLDER, WORK_FOLDER } from '../../../../../src/core/base/files/path-names.ts';
import { readDirectory } from '../../../../../src/sources/node/directory.ts';
import { recover } from '../../../../../src/sources/node/in-place/recover.ts';
import { everythingIn } from '../../../../support/checkouts.ts';
import { writeFolder } from '../../../../support/disk.ts';
import { under } from '../../../../support/repository.ts';

const RUN = `${WORK_FOLDER}/run-0`;
const read = (folder: string, path: string) => readFileSync(join(folder, path), 'utf8');

describe('a work folder of version 0.1.0', () => {
  test('its files are put back, or set aside where the place is taken', async () => {
    const index = 'old-2 "a"\nold-1 "skills/b"\nold-0 "skills/b/c"\n';
    const work = { 'index.txt': index, 'old-2': 'old a', 'old-1/d': 'd', 'old-0': 'c', 'new-0': 'new c' };
    const folder = writeFolder({ a: 'new a', ...under(WORK_FOLDER, work) });
    await expect(readDirectory(folder)).rejects.toThrow('half changed');
    expect(recover(folder)).toEqual([expect.stringContaining('older version'), expect.stringContaining(KEPT_FOLDER)]);
    const paths = ['a', 'skills/b/c', 'skills/b/d', `${KEPT_FOLDER}/1/a`];
    expect(paths.map((path) => read(folder, path))).toEqual(['new a', 'c', 'd', 'old a']);
    expect(existsSync(join(folder, WORK_FOLDER))).toBe(false);
  });

  test('what its index does not explain is set aside, and replaces nothing there', () => {
    const folder = writeFolder({ [`${KEPT_FOLDER}/1/old-0`]: 'earlier', [`${WORK_FOLDER}/old-0`]: 'mine' });
    recover(folder);
    expect(['1/old-0', '2/old-0'].map((path) => read(folder, `${KEPT_FOLDER}/${path}`))).toEqual(['earlier', 'mine']);
  });
});

test('a damaged journal loses no file', () => {
  const folder = writeFolder(under(RUN, { 'finish.txt': 'old-0 to "a\n\0', 'old-0': 'moved', 'new-1': 'changed' }));
  recover(folder);
  expect(readdirSync(join(folder, KEPT_FOLDER, '1'))).toEqual(['new-1', 'old-0']);
});

describe('a work folder that came with the plugin changes nothing that was there:', () => {
  const placing = (path: string): FileLiterals =>
    under(RUN, { 'finish.txt': `new-0 to ${JSON.stringify(path)}\n`, 'new-0': 'planted' });
  const AROUND: FileLiterals = {
    'outside/undo.txt': 'old-0 "taken"\n',
    'outside/old-0': 'private',
    ...under('plugin', { '.git/config': '', 'sub/.git/config': '', '.env': 'secret', out: { link: '../outside' } }),
  };

  /** All but this tool's own folders. */
  function expectNoChange(planted: FileLiterals, added: string[] = []) {
    const top = writeFolder({ ...AROUND, ...under('plugin', planted) });
    const state = () =>
      Object.entries(everythingIn(top)).filter(([path]) => !path.startsWith('plugin/.agent-') && !added.includes(path));
    const start = state();
    let said: unknown;
    try {
      said = recover(join(top, 'plugin'));
    } catch (error) {
      said = error;
    }
    expect(state()).toEqual(start);
    return String(said);
  }

  test.each([
    '../outside/x',
    '/x',
    '',
    'out/x',
    '.env',
    '.env/x',
    '.git/hooks/x',
    '.GIT/x',
    '.git./x',
    'GIT~1/x',
    '.g\u200Cit/x',
  ])('the path %j', (path) => expect(expectNoChange(placing(path))).toContain(KEPT_FOLDER));

  test.each<[string, FileLiterals, string[]?]>([
    ['an entry outside it', { [`${RUN}/finish.txt`]: '../../.env to "public"\n' }],
    ['a folder to merge into `.git`', under(RUN, { 'undo.txt': 'old-0 "sub"\n', 'old-0/.git/hooks/x': '' })],
    ['a folder to merge into a symlink', under(RUN, { 'undo.txt': 'old-0 "out"\n', 'old-0/x': '' })],
    ['a symlink to merge into a folder', under(RUN, { 'undo.txt': 'old-0 "sub"\n', 'old-0': { link: '../../out' } })],
    [
      'a symlink, and then a file below it',
      under(RUN, { 'undo.txt': 'old-0 "a"\nold-1 "a/x"\n', 'old-0': { link: '../outside' }, 'old-1': '' }),
      ['plugin/a'],
    ],
    ['a symlink to delete', under(RUN, { 'done.txt': '', 'gone-0': { link: '../../../outside' } })],
    ['a run that is a symlink', { [RUN]: { link: '../../outside' } }],
    ['a numbered folder that is a symlink', { ...placing('.env'), [`${KEPT_FOLDER}/1`]: { link: '../../outside' } }],
    ['an ignore file that is a symlink', { ...placing('.env'), [`${KEPT_FOLDER}/.gitignore`]: { link: '../.env' } }],
  ])('%s', (_name, planted, added) => expect(expectNoChange(planted, added)).toMatch(/^An earlier run(?!.*failed)/));

  test.each([WORK_FOLDER, KEPT_FOLDER])('%s as a symlink', (name) => {
    const planted = { ...(name === KEPT_FOLDER && placing('.env')), [name]: { link: '../outside' } };
    expect(expectNoChange(planted)).toContain('is not a real folder');
  });
});
