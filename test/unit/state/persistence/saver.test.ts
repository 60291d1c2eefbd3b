import { afterEach, describe, expect, test, vi } from 'vitest';
import { deleteStored, eraseStored, restoreStored } from '../../../../src/state/persistence/storage/change.ts';
import { collectGarbage } from '../../../../src/state/persistence/storage/garbage.ts';
import { withStep } from '../../../../src/state/session/history.ts';
import type { Revision } from '../../../../src/state/session/revision.ts';
import { copyOf, newSession } from '../../../../src/state/session/session.ts';
import { sessionOf, Tab, withEdit, zipped } from '../../../support/tabs.ts';

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

/** Storage refuses the records that `isTooLarge` picks. */
function fill(isTooLarge: (record: object) => boolean = () => true) {
  const put = Reflect.get(IDBObjectStore.prototype, 'put');
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (this: IDBObjectStore, record) {
    if (isTooLarge(record)) throw new DOMException('Full', 'QuotaExceededError');
    return put.call(this, record);
  });
}

const fromZip = async (files: Record<string, string>) =>
  newSession({ id: 'w', name: 'demo', origin: { kind: 'source', name: 'demo.zip' } }, await zipped(files));

const update = (tab: Tab, files: Revision) =>
  tab.change((session) => withStep(session, { kind: 'update', label: 'the update' }, files));

test('an example is stored from its first edit', async () => {
  const tab = await Tab.with({ ...sessionOf({ a: '1' }), isKept: false });
  await tab.change((session) => ({ ...session, options: { reading: 'strict' } }));
  expect([tab.saver.store.getState().status, await tab.list()]).toEqual(['pristine', []]);
  await tab.type('a', '2');
  const reloaded = await tab.another();
  expect([await reloaded.texts(), reloaded.session.options]).toEqual([{ a: '2' }, { reading: 'strict' }]);
});

test('a keystroke is handed to storage in the same task, and sends only the head', async () => {
  const tab = await Tab.with(await fromZip({ a: '1' }));
  const put = fill(() => false);
  void tab.type('a', '2');
  expect(put.mock.calls.map(([record]) => record.writer)).toEqual([tab.session.key]);
});

test('leaving asks first while a zip is on its way, and typing meanwhile is stored after it', async () => {
  const tab = new Tab();
  tab.sessions.open(await fromZip({ a: '1' }));
  void tab.type('a', '2');
  expect(tab.saver.wouldLoseWork()).toBe(true);
  expect(await (await tab.another()).texts()).toEqual({ a: '2' });
  expect(tab.saver.wouldLoseWork()).toBe(false);
});

test('a long run of typing in one file is stored as one step, and does not push a deletion out', async () => {
  const tab = await Tab.with(sessionOf({ a: '', b: 'precious' }));
  await tab.change((session) => withEdit(session, { op: 'remove', path: 'b' }));
  for (let key = 0; key < 80; key++) await tab.type('a', `${key}`);
  const reloaded = await tab.another();
  await reloaded.step('undo');
  await reloaded.step('undo');
  expect(await reloaded.texts()).toEqual({ a: '', b: 'precious' });
});

describe('when storage is full', () => {
  test('a parked copy is tried again with the next save, and is never called saved before', async () => {
    const tab = await Tab.with(sessionOf({ a: 'mine' }));
    const copy = copyOf(tab.session, 'copy');
    const full = fill((record) => 'name' in record);
    tab.sessions.park(copy);
    await tab.type('a', 'next');
    expect([tab.saver.store.getState(), tab.saver.wouldLoseWork()]).toEqual([
      { status: 'saved', trouble: 'full' },
      true,
    ]);
    full.mockRestore();
    await tab.type('a', 'last');
    expect([tab.saver.store.getState().trouble, tab.saver.wouldLoseWork()]).toEqual([undefined, false]);
    expect(await (await tab.another(copy.workspace.id)).texts()).toEqual({ a: 'mine' });
  });

  test('a zip that does not fit leaves the stored workspace as it was, even with typing on top', async () => {
    const tab = await Tab.with(await fromZip({ a: 'old' }));
    const files = await zipped({ a: 'new', b: '' });
    fill((record) => 'blob' in record);
    void update(tab, files);
    await tab.type('b', 'typed');
    expect(tab.saver.store.getState()).toEqual({ status: 'failed', trouble: 'full' });
    expect(await (await tab.another()).texts()).toEqual({ a: 'old' });
  });
});

describe('storage holds only what can be reached', () => {
  test('after many updates: the first zip, the last, and the one that Undo gives', async () => {
    const tab = await Tab.with(await fromZip({ a: '0' }));
    for (const a of '1234') await update(tab, await zipped({ a }));
    await tab.stored.tidy();
    expect([await tab.count('archives'), await tab.count('trees')]).toEqual([3, 3]);
    const reloaded = await tab.another();
    await reloaded.step('undo');
    expect([await reloaded.texts(), reloaded.session.past]).toEqual([{ a: '3' }, []]);
    // The first tab can still go further back, and stores that zip again.
    await tab.step('undo');
    await tab.step('undo');
    await tab.stored.tidy();
    expect(await (await tab.another()).texts()).toEqual({ a: '2' });
  });

  test('a tab that missed some updates stores its own zip again', async () => {
    const tab = await Tab.with(await fromZip({ a: '0' }));
    await update(tab, await zipped({ a: '1', b: '' }));
    const other = await tab.another();
    for (const a of '234') await update(other, await zipped({ a }));
    await other.stored.tidy();
    await tab.type('b', 'late');
    await tab.stored.tidy();
    expect(tab.news.map(({ kind }) => kind)).toEqual(['our-copy']);
    expect(await (await tab.another()).texts()).toEqual({ a: '1', b: 'late' });
  });

  test('nothing is freed while a record cannot be read', async () => {
    const tab = await Tab.with(await fromZip({ a: '' }));
    await tab.connection.use((db) => db.put('heads', { format: 99, workspace: 'later', writer: 'x' }));
    await tab.connection.use((db) => eraseStored(db, 'w'));
    expect(await tab.count('archives')).toBe(1);
  });
});

describe('a deleted workspace', () => {
  async function deleted() {
    const tab = await Tab.with(await fromZip({ a: '' }));
    await tab.type('a', 'mine');
    await tab.connection.use((db) => deleteStored(db, 'w'));
    return tab;
  }

  test('does not open until it is restored', async () => {
    const tab = await deleted();
    await expect(tab.another()).rejects.toThrow('no workspace');
    await tab.connection.use((db) => restoreStored(db, 'w'));
    expect(await (await tab.another()).texts()).toEqual({ a: 'mine' });
  });

  test('is erased after seven days', async () => {
    const tab = await deleted();
    vi.useFakeTimers({ toFake: ['Date'] });
    const countAfter = async (days: number) => {
      vi.setSystemTime(vi.getRealSystemTime() + days * 86_400_000);
      await tab.connection.use(collectGarbage);
      return Promise.all((['workspaces', 'heads', 'trees', 'archives'] as const).map((store) => tab.count(store)));
    };
    expect([await countAfter(6.9), await countAfter(7.1)]).toEqual([
      [1, 1, 1, 1],
      [0, 0, 0, 0],
    ]);
  });

  test.each([deleteStored, eraseStored])('comes back with an edit in a tab that still has it open', async (remove) => {
    const tab = await Tab.with(await fromZip({ a: '', b: 'zipped' }));
    await tab.connection.use((db) => remove(db, 'w'));
    await tab.type('a', 'late');
    expect(await (await tab.another()).texts()).toEqual({ a: 'late', b: 'zipped' });
  });

  test('is noticed by such a tab, which does not store it again by itself', async () => {
    const tab = await deleted();
    await tab.stored.tidy();
    expect([tab.news.map(({ kind }) => kind), tab.saver.store.getState().status]).toEqual([['deleted'], 'pristine']);
    expect(await tab.list()).toMatchObject([{ state: 'deleted' }]);
    await tab.connection.use((db) => restoreStored(db, 'w'));
    await tab.stored.tidy();
    expect([tab.session.isKept, tab.saver.store.getState().status]).toEqual([true, 'saved']);
  });
});
