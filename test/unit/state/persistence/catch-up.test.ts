import { expect, test } from 'vitest';
import { withStep } from '../../../../src/state/session/history.ts';
import { newSession } from '../../../../src/state/session/session.ts';
import { sessionOf, Tab, withEdit, zipped } from '../../../support/tabs.ts';

/** This tab acts, then another, and this one catches up. */
async function afterBoth(ours: (tab: Tab) => Promise<void>, theirs: (tab: Tab) => Promise<void>) {
  const files = await zipped({ notes: 'one\ntwo', 'docs/a': 'a', other: '' });
  const tab = await Tab.with(newSession({ name: 'demo', origin: { kind: 'new' } }, files));
  await ours(tab);
  await theirs(await tab.another());
  await tab.stored.tidy();
  return tab;
}

const typing = (path: string, text: string) => (tab: Tab) => tab.type(path, text);
const deleting = (path: string) => (tab: Tab) => tab.change((session) => withEdit(session, { op: 'remove', path }));

test.each([
  ['another file', typing('other', 'theirs'), { notes: 'one\ntwo', other: 'theirs' }],
  ['another line', typing('notes', 'one ours\ntwo theirs'), { notes: 'one\ntwo theirs' }],
  ['the place right after', typing('notes', 'one ours theirs\ntwo'), { notes: 'one theirs\ntwo' }],
])('undo takes back this tab’s step and keeps the other’s in %s', async (_name, theirs, expected) => {
  const tab = await afterBoth(typing('notes', 'one ours\ntwo'), theirs);
  const both = await tab.texts();
  await tab.step('undo');
  expect(await tab.texts()).toMatchObject(expected);
  await tab.step('redo');
  expect(await tab.texts()).toEqual(both);
});

test('undo brings back a deleted folder beside the other tab’s work', async () => {
  const tab = await afterBoth(deleting('docs'), typing('other', 'theirs'));
  await tab.step('undo');
  expect(await tab.texts()).toMatchObject({ 'docs/a': 'a', other: 'theirs' });
});

const updating = async (tab: Tab) => {
  const files = await zipped({ notes: 'new' });
  await tab.change((session) => withStep(session, { kind: 'update', label: 'the update' }, files));
};

test.each([
  ['rewrote the same words', typing('notes', 'one ours\ntwo'), typing('notes', 'one OURS\ntwo')],
  ['wrote in a file that this one made', typing('new', 'ours'), typing('new', 'ours theirs')],
  ['put a file in a folder that this one made', typing('new/a', ''), typing('new/b', '')],
  ['deleted the folder', typing('docs/a', 'ours'), deleting('docs')],
  ['replaced everything', typing('notes', 'ours'), updating],
])('where the other tab %s, its changes are the next step, and are marked', async (_name, ours, theirs) => {
  const tab = await afterBoth(ours, theirs);
  expect(tab.session.past.map(({ isFromOtherTab }) => isFromOtherTab)).toEqual([undefined, true]);
});

test('what the other tab deleted can be brought back here, after a reload too', async () => {
  const tab = await afterBoth(typing('other', 'ours'), deleting('docs'));
  await tab.type('other', 'ours again');
  const reloaded = await tab.another();
  while (reloaded.session.past.length > 0) await reloaded.step('undo');
  expect(await reloaded.texts()).toEqual({ notes: 'one\ntwo', 'docs/a': 'a', other: '' });
});

test('what the other tab typed and then replaced stays within reach, once this tab has saved', async () => {
  const tab = await afterBoth(typing('other', 'ours'), async (other) => {
    await other.type('notes', 'precious');
    await other.change((session) => withEdit(session, { op: 'write', path: 'notes', content: { text: 'replaced' } }));
  });
  await tab.type('other', 'ours again');
  const reloaded = await tab.another();
  await reloaded.step('undo');
  await reloaded.step('undo');
  expect(await reloaded.texts()).toMatchObject({ notes: 'precious', other: '' });
});

test('a tab with an unedited lesson takes over the attempt that another has begun', async () => {
  const fresh = () => ({ ...sessionOf({ a: '' }), isKept: false });
  const other = await Tab.with(fresh());
  await other.type('a', 'theirs');
  const tab = await other.another();
  tab.sessions.open(fresh());
  await tab.stored.tidy();
  await tab.type('b', 'ours');
  expect([await (await tab.another()).texts(), (await tab.list()).length]).toEqual([{ a: 'theirs', b: 'ours' }, 1]);
});

test('a change of client alone makes no step', async () => {
  const tab = await afterBoth(typing('other', 'ours'), (other) =>
    other.change((session) => ({ ...session, options: { reading: 'strict' } })),
  );
  expect([tab.session.options, tab.session.past.length]).toEqual([{ reading: 'strict' }, 1]);
});
