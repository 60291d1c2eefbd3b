import { expect, test } from 'vitest';
import { applyEdits } from '../../../../../src/core/base/files/edits.ts';
import { treeOf } from '../../../../../src/core/base/files/memory.ts';
import type { FolderNode } from '../../../../../src/core/base/files/tree.ts';
import { Refusal } from '../../../../../src/core/base/limits.ts';
import { ResultCache } from '../../../../../src/state/features/overview/summaries.ts';
import { snapshotOf } from '../../../../../src/state/session/revision.ts';

const TREE = treeOf({
  'a/x': '',
  'b/shared': { link: '../shared' },
  'shared/x': '',
  'marketplace.json': '',
  other: '',
});
const written = (path: string) => applyEdits(TREE, [{ op: 'write', path, content: { text: 'new' } }]);

async function checkedFor(results: ResultCache<object>, root: FolderNode, answer: object = {}) {
  let checked: string[] = [];
  await results.of(snapshotOf(root), ['a', 'b'], false, async (paths) => (checked = paths).map(() => answer));
  return checked;
}

test.each([
  ['a/x', ['a']],
  ['shared/x', ['b']],
  ['marketplace.json', ['a', 'b']],
  ['other', []],
])('after a change to %s, %j are checked again, and after its undo none', async (path, again) => {
  const results = new ResultCache();
  expect(await checkedFor(results, TREE)).toEqual(['a', 'b']);
  expect(await checkedFor(results, written(path))).toEqual(again);
  expect(await checkedFor(results, TREE)).toEqual([]);
});

test('what could not be read says why, and is tried again', async () => {
  const results = new ResultCache();
  await checkedFor(results, TREE, { unread: 'No network.' });
  expect(await checkedFor(results, TREE, { name: 'known' })).toEqual(['a', 'b']);
  const refuse = () => Promise.reject(new Refusal('Gone.'));
  expect(await results.of(snapshotOf(written('a/x')), ['a', 'b'], false, refuse)).toEqual([
    { unread: 'Gone.' },
    { name: 'known' },
  ]);
});
