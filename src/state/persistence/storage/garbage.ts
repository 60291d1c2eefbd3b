// Frees the storage that nothing can reach any more.
import { headsOf, WORKSPACE_STORES } from './database.ts';
import type { Database, WorkspaceTransaction } from './database.ts';
import { treesOfFormat1 } from './format-1.ts';
import { headSummary, isDeleted, readAs, workspaceRecord } from './records.ts';

export const DAYS_TO_RESTORE = 7;
const MS_TO_RESTORE = DAYS_TO_RESTORE * 24 * 60 * 60 * 1000;

type Garbage = [store: (typeof WORKSPACE_STORES)[number], key: string | IDBKeyRange][];

/** The workspaces that were deleted long enough ago, and the trees and archives that no other one uses. */
function garbageIn([storedRecords, storedHeads, trees, archives]: [unknown[], unknown[], string[], string[]]): Garbage {
  const records = storedRecords.flatMap((stored) => readAs(workspaceRecord, stored) ?? []);
  const heads = storedHeads.flatMap((stored) => readAs(headSummary, stored) ?? []);
  // A record that cannot be read may need any of them.
  if (records.length < storedRecords.length || heads.length < storedHeads.length) return [];
  const expired = records
    .filter(({ deleted }) => deleted && Date.now() - deleted.at > MS_TO_RESTORE)
    .filter((record) =>
      isDeleted(
        record,
        heads.filter(({ workspace }) => workspace === record.id),
      ),
    )
    .map(({ id }) => id);
  const live = heads.filter(({ workspace }) => !expired.includes(workspace));
  const usedTrees = new Set(live.flatMap((head) => head.trees ?? treesOfFormat1(head)));
  const usedArchives = new Set(live.flatMap((head) => head.archives));
  return [
    ...expired.flatMap((id): Garbage => [
      ['workspaces', id],
      ['heads', headsOf(id)],
    ]),
    ...trees.flatMap((id): Garbage => (usedTrees.has(id) ? [] : [['trees', id]])),
    ...archives.flatMap((id): Garbage => (usedArchives.has(id) ? [] : [['archives', id]])),
  ];
}

/** Returns whether anything was deleted. */
export async function collectGarbage(db: Database): Promise<boolean> {
  // As in `settle`, a read-only check comes first, so that the usual case does not block a save.
  const look = db.transaction(WORKSPACE_STORES);
  const reading = contentsOf(look);
  look.commit();
  if (garbageIn(await reading).length === 0) return false;
  const transaction = db.transaction(WORKSPACE_STORES, 'readwrite');
  const erasing = contentsOf(transaction).then((contents) =>
    Promise.all(garbageIn(contents).map(([store, key]) => transaction.objectStore(store).delete(key))),
  );
  await Promise.all([erasing, transaction.done]);
  return true;
}

function contentsOf(transaction: WorkspaceTransaction): Promise<Parameters<typeof garbageIn>[0]> {
  return Promise.all([
    transaction.objectStore('workspaces').getAll(),
    transaction.objectStore('heads').getAll(),
    transaction.objectStore('trees').getAllKeys(),
    transaction.objectStore('archives').getAllKeys(),
  ]);
}
