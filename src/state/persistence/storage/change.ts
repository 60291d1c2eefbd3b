// Renaming, deleting and restoring stored workspaces.
import type { WorkspaceName } from '../../session/session.ts';
import { headsOf } from './database.ts';
import type { Database } from './database.ts';
import { collectGarbage } from './garbage.ts';
import { headSummary, readAs, workspaceRecord } from './records.ts';
import type { HeadSummary, WorkspaceRecord } from './records.ts';

async function changeRecord(
  db: Database,
  id: string,
  change: (heads: HeadSummary[]) => Partial<WorkspaceRecord>,
): Promise<void> {
  const transaction = db.transaction(['workspaces', 'heads'], 'readwrite');
  const store = transaction.objectStore('workspaces');
  async function run(): Promise<void> {
    const [stored, heads] = await Promise.all([store.get(id), transaction.objectStore('heads').getAll(headsOf(id))]);
    const record = readAs(workspaceRecord, stored);
    if (record) await store.put({ ...record, ...change(heads.flatMap((head) => readAs(headSummary, head) ?? [])) });
  }
  await Promise.all([run(), transaction.done]);
}

export function renameStored(db: Database, id: string, name: WorkspaceName): Promise<void> {
  return changeRecord(db, id, () => name);
}

/** It can be restored for `DAYS_TO_RESTORE` days. */
export function deleteStored(db: Database, id: string): Promise<void> {
  return changeRecord(db, id, (heads) => ({
    deleted: { at: Date.now(), seen: Object.fromEntries(heads.map(({ writer, seen }) => [writer, seen[writer] ?? 0])) },
  }));
}

export function restoreStored(db: Database, id: string): Promise<void> {
  return changeRecord(db, id, () => ({ deleted: undefined }));
}

/** Deletes permanently. */
export async function eraseStored(db: Database, id: string): Promise<void> {
  const transaction = db.transaction(['workspaces', 'heads'], 'readwrite');
  await Promise.all([
    transaction.objectStore('workspaces').delete(id),
    transaction.objectStore('heads').delete(headsOf(id)),
    transaction.done,
  ]);
  await collectGarbage(db);
}
