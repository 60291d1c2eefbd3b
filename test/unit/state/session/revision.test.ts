import { expect, test } from 'vitest';
import { treeOf } from '../../../../src/core/base/files/memory.ts';
import { pathAfter } from '../../../../src/state/session/moves.ts';
import { editedFromTop, pluginOf, revisionOf, snapshotOf } from '../../../../src/state/session/revision.ts';

test('the open plugin and its files are followed through a step that moves them, and back', () => {
  const before = { ...revisionOf(snapshotOf(treeOf({ 'a/x': '', 'a/y': '', 'b/x': '' }))), folder: 'a' };
  const after = editedFromTop(before, [
    { op: 'move', from: 'b/x', to: 'b/z' },
    { op: 'move', from: 'a', to: 'c' },
    { op: 'move', from: 'c/y', to: 'c/w' },
  ]);
  const [old, next] = [pluginOf(before).root, pluginOf(after).root];
  expect(after.folder).toBe('c');
  expect([pathAfter(old, next, 'x'), pathAfter(old, next, 'y'), pathAfter(next, old, 'w')]).toEqual(['x', 'w', 'y']);
});
