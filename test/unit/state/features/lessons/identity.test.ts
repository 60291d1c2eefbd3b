import { expect, test } from 'vitest';
import { treeOf } from '../../../../../src/core/base/files/memory.ts';
import { exerciseIdOf } from '../../../../../src/state/features/lessons/identity.ts';

const FILES = { 'EXERCISE.md': 'Repair it.', 'plugin.json': '{}', run: { link: 'a' } };

test('an exercise keeps its id in any order of its files', () => {
  const reversed = Object.fromEntries(Object.entries(FILES).toReversed());
  expect(exerciseIdOf(treeOf(reversed))).toBe(exerciseIdOf(treeOf(FILES)));
});

test('another text, starting file, path or symlink makes another exercise', () => {
  const changes = [{}, { 'EXERCISE.md': 'Repair it!' }, { 'plugin.json': '[]' }, { 'a/b': '' }, { run: { link: 'b' } }];
  const ids = changes.map((change) => exerciseIdOf(treeOf({ ...FILES, ...change })));
  expect(new Set(ids).size).toBe(changes.length);
});
