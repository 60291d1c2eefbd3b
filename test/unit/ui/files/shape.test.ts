import { expect, test } from 'vitest';
import { treeOf } from '../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../src/core/base/files/memory.ts';
import { haveSameShape } from '../../../../src/ui/files/shape.ts';

test.each<[string, FileLiterals, boolean]>([
  ['typing', { 'a/b.md': 'new' }, true],
  ['a rename', { 'a/c.md': 'old' }, false],
  ['a new file', { 'a/b.md': 'old', 'a/c.md': '' }, false],
  ['a new mode', { 'a/b.md': { text: 'old', executable: true } }, false],
  ['a file that became a symlink', { 'a/b.md': { link: 'c' } }, false],
  ['a file that was withheld', { 'a/b.md': { text: '', omitted: 'withheld' } }, false],
])('the shape of a tree after %s', (_change, after, isSame) => {
  expect(haveSameShape(treeOf({ 'a/b.md': 'old' }), treeOf(after))).toBe(isSame);
});
