import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { afterUndoOrRedo } from '../../../../src/state/session/history.ts';
import { earlierVersion, pluginOf, revisionOf, snapshotOf } from '../../../../src/state/session/revision.ts';
import { newSession } from '../../../../src/state/session/session.ts';
import * as any from '../../../support/arbitraries.ts';
import { sessionOf, Tab, textsOf, withEdit, withTyping } from '../../../support/tabs.ts';

test('undo restores every byte, and redo every edit, wherever a reload comes', () =>
  fc.assert(
    fc.asyncProperty(any.tree, fc.array(any.edit, { maxLength: 8 }), fc.nat(16), async (root, edits, reloadAt) => {
      let tab = await Tab.with(newSession({ name: 'any', origin: { kind: 'new' } }, revisionOf(snapshotOf(root))));
      const states = [await tab.texts()];
      for (const edit of edits) {
        const now = tab.session.revision.root;
        await tab.change((session) => withEdit(session, ...(any.tryEdit(now, edit) === now ? [] : [edit])));
        states.push(await tab.texts());
      }
      const steps = [...states.toReversed().slice(1), ...states.slice(1)];
      for (const [index, state] of steps.entries()) {
        if (index === reloadAt) tab = await tab.another();
        await tab.step(index < edits.length ? 'undo' : 'redo');
        expect(await tab.texts()).toEqual(state);
      }
    }),
  ));

test('moves outlast a reload, and Undo takes them back', async () => {
  const moves = [
    { op: 'move', from: 'a', to: 'b' },
    { op: 'move', from: 'b', to: 'c' },
  ] as const;
  const first = await Tab.with(sessionOf({ a: '1' }));
  for (const move of moves) await first.change((session) => withEdit(session, move));
  await first.type('c', '2');
  const tab = await first.another();
  for (const expected of [moves, moves, [moves[0]], []]) {
    expect(tab.session.revision.moves ?? []).toEqual(expected);
    await tab.step('undo');
  }
});

test('the plugins of a source share one history, and a step opens the plugin that it was made in', async () => {
  const at = (session, folder) => ({ ...session, revision: { ...session.revision, folder } });
  const first = withTyping(at(sessionOf({ 'a/x': '1', 'b/x': '1' }), 'a'), 'x', '2');
  const both = withTyping(at(first, 'b'), 'x', '3');
  expect(await textsOf(both.revision)).toEqual({ 'a/x': '2', 'b/x': '3' });
  const undone = afterUndoOrRedo(afterUndoOrRedo(both, 'undo'), 'undo');
  expect([undone.revision.folder, await textsOf(undone.revision)]).toEqual(['a', { 'a/x': '1', 'b/x': '1' }]);
  expect(afterUndoOrRedo(at(undone, 'b'), 'redo').revision.folder).toBe('a');
});

test('a plugin is found in an earlier release, whatever that release’s top folder is called', () => {
  const release = (top, open, ...others) => ({
    ...sessionOf(Object.fromEntries([open, ...others].map((name) => [`${top}${name}/x`, name]))).revision,
    folder: `${top}${open}`,
    source: { name: 'repo.zip', plugins: 2, plugin: open },
  });
  const old = release('repo-1/', 'a', 'b');
  expect(earlierVersion(release('repo-2/', 'a', 'b'), old)?.root).toBe(pluginOf(old).root);
  expect(earlierVersion(release('repo-2/', 'b', 'a'), old)?.root).toBe(pluginOf({ ...old, folder: 'repo-1/b' }).root);
  expect(earlierVersion(release('repo-2/', 'c', 'a'), old)).toBeUndefined();
  expect(earlierVersion(release('', 'c', 'a', 'b'), release('', 'a', 'b'))).toBeUndefined();
  expect(
    earlierVersion(release('repo-2/all/', 'b', 'a'), release('all/', 'a', 'b'))?.root.children.get('x'),
  ).toMatchObject({ content: { text: 'b' } });
});
