import { expect, test } from 'vitest';
import { filesOf } from '../../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../../src/core/base/files/memory.ts';
import { outlineOf } from '../../../../../src/core/tools/diff/outline.ts';
import { fixPlugins } from '../../../../../src/core/tools/fix/fix-all.ts';
import type { FixSelection } from '../../../../../src/core/tools/fix/fix-all.ts';
import { repositoryWith, under } from '../../../../support/repository.ts';

async function rowsFor(literals: FileLiterals, root: string, only?: FixSelection) {
  const source = filesOf(under('repo-main', literals));
  const roots = [`repo-main/${root}`];
  const rows = await outlineOf(source, (await fixPlugins(source, roots, {}, only)).edits, roots);
  return rows.map(({ plugin, change, path, symlinks }) => [plugin, change, symlinks ?? path]);
}

test('a moved folder is one row, and so are many symlinks', async () => {
  const link = { link: 'plugins/a/skills/pdf_tools' };
  const notes = { 'plugins/a/skills/pdf_tools/notes.md': '[Run](../pdf_tools/s.js)' };
  expect(await rowsFor({ ...repositoryWith('pdf_tools'), ...notes, one: link, two: link }, 'plugins/a')).toEqual([
    ['plugins/a', 'moved', 'skills/pdf-tools/'],
    ['plugins/a', 'changed', 'skills/pdf-tools/notes.md'],
    [null, 'changed', 4],
    [null, 'changed', '.claude-plugin/marketplace.json'],
    [null, 'changed', 'docs/index.md'],
    [null, 'changed', 'plugins/b/hooks/hooks.json'],
  ]);
});

test('a copied folder is one row, and one plugin needs no heading', async () => {
  expect(await rowsFor(repositoryWith('pdf-tools'), 'plugins/b', { choice: 'copy-symlinks' })).toEqual([
    [undefined, 'added', 'skills/pdf-tools/'],
  ]);
});
