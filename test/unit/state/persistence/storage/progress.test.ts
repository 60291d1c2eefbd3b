import { expect, test } from 'vitest';
import {
  eraseProgress,
  readStoredProgress,
  storeProgress,
} from '../../../../../src/state/persistence/storage/progress.ts';
import { Tab } from '../../../../support/tabs.ts';

test('what any tab has done in a lesson stays done, until that lesson is reset', () =>
  new Tab().connection.use(async (db) => {
    await db.put('lessons', { format: 1, id: 'name', answer: 'loaded', hints: 1, done: false });
    for (const facts of [{ done: true }, { hints: 3 }, { hints: 2 }]) await storeProgress(db, 'name', facts);
    await storeProgress(db, 'name-rules', { hints: 1 });
    expect((await readStoredProgress(db)).get('name')).toEqual({ answer: 'loaded', hints: 3, done: true });
    await eraseProgress(db, 'name');
    expect([...(await readStoredProgress(db)).keys()]).toEqual(['name-rules']);
  }));
