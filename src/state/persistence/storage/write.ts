import { editsBetween } from '../../../core/base/files/edits.ts';
import { EMPTY_FOLDER } from '../../../core/base/files/tree.ts';
import type { FolderNode } from '../../../core/base/files/tree.ts';
import type { Database } from './database.ts';
import { FORMAT } from './records.ts';
import type { Head, WorkspaceRecord } from './records.ts';

export interface Writes {
  head: Head;
  /** For a workspace that is not stored yet. */
  record?: WorkspaceRecord;
  trees: [id: string, root: FolderNode][];
  archives: [id: string, blob: Blob][];
}

/** Reads nothing, and commits at once: only such a write survives a reload straight after a keystroke. */
export async function write(db: Database, { head, record, trees, archives }: Writes): Promise<void> {
  const transaction = db.transaction(['workspaces', 'trees', 'archives', 'heads'], 'readwrite');
  const pending: Promise<unknown>[] = [transaction.done];
  try {
    if (record) pending.push(transaction.objectStore('workspaces').put(record));
    for (const [id, root] of trees)
      pending.push(
        transaction.objectStore('trees').put({ format: FORMAT, id, edits: editsBetween(EMPTY_FOLDER, root) }),
      );
    for (const [id, blob] of archives)
      pending.push(transaction.objectStore('archives').put({ format: FORMAT, id, blob }));
    pending.push(transaction.objectStore('heads').put(head));
    transaction.commit();
  } catch (error) {
    // Half a workspace must not be stored.
    transaction.abort();
    await Promise.allSettled(pending);
    throw error;
  }
  await Promise.all(pending);
}
