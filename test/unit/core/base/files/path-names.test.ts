import { expect, test } from 'vitest';
import { treeOf } from '../../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../../src/core/base/files/memory.ts';
import { additionFault, newPathFault } from '../../../../../src/core/base/files/path-names.ts';

const root = treeOf({ 'README.md': '', 'docs/café.md': '', 'aux.md': '' });

test.each<[string, RegExp]>([
  ['readme.md', /`README\.md` is already there/],
  ['Docs/a.md', /`docs` is already there/],
  ['docs/café.md'.normalize('NFD'), /same name/],
  ['con.md', /`con` for a device/],
  ['docs/NUL', /device/],
  ['lpt1/a.md', /device/],
  ['com¹ .tar.gz', /device/],
  ['CONOUT$', /device/],
  ['notes.', /ends with a dot/],
  ['docs/a?.md', /Windows forbids/],
])('%s can be neither made nor dropped', (path, fault) => {
  expect(newPathFault(root, path)).toMatch(fault);
  expect(additionFault(root, treeOf({ [path]: '' }))).toMatch(fault);
});

test.each(['console.md', 'com10', 'my.con', '.con', 'docs/readme.md'])('%s is a sound name', (path) => {
  expect([newPathFault(root, path), additionFault(root, treeOf({ [path]: '' }))]).toEqual([undefined, undefined]);
});

test.each<[FileLiterals, boolean]>([
  [{ 'README.md': '', 'aux.md': '' }, true],
  [{ 'new/a.md': '', 'new/A.md': '' }, false],
])('a drop may replace any file, and may not bring twins: %j', (files, isAccepted) => {
  expect(additionFault(root, treeOf(files)) === undefined).toBe(isAccepted);
});
