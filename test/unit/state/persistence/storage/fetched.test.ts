import 'fake-indexeddb/auto';
import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test, vi } from 'vitest';
import { keyOf } from '../../../../../src/sources/github/keys.ts';
import { Connection } from '../../../../../src/state/persistence/storage/database.ts';
import { FetchedFiles, MS_TO_BE_USED } from '../../../../../src/state/persistence/storage/fetched.ts';
import { FORMAT } from '../../../../../src/state/persistence/storage/records.ts';

const BYTES = Uint8Array.of(1, 2);

function treeWith(blob: string) {
  const content = { key: keyOf({ blob, owner: 'a', repository: 'b', commit: 'c', path: 'd' }), size: 2 };
  return { format: FORMAT, id: blob, edits: [{ op: 'put', path: 'd', entry: { kind: 'file', content } }] };
}

/** Which of the files a new tab finds after a sweep. */
async function afterSweep(trees: object[]) {
  const name = randomUUID();
  const files = new FetchedFiles(name);
  await files.put('used', BYTES);
  await files.put('unused', BYTES);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + MS_TO_BE_USED + 1 });
  onTestFinished(() => void vi.useRealTimers());
  await files.put('recent', BYTES);
  await new Connection(randomUUID()).use(async (db) => {
    for (const tree of trees) await db.put('trees', tree);
    await files.sweep(db);
  });
  const later = new FetchedFiles(name);
  return Promise.all(['used', 'unused', 'recent'].map(async (blob) => (await later.get(blob)) !== undefined));
}

test('a sweep keeps what a workspace lists, and what has just arrived', async () => {
  expect(await afterSweep([treeWith('used')])).toEqual([true, false, true]);
});

test('a sweep keeps everything while some listing cannot be read', async () => {
  expect(await afterSweep([treeWith('used'), { format: 99, id: 'newer' }])).toEqual([true, true, true]);
});

test('without storage, a file is held for this page alone', async () => {
  const files = new FetchedFiles(undefined);
  await files.put('a', BYTES);
  expect([await files.get('a'), await new FetchedFiles(undefined).get('a')]).toEqual([BYTES, undefined]);
});
