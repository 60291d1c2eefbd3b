import { headsOf } from './database.ts';
import type { Database } from './database.ts';
import { headRecord, readAs, workspaceRecord } from './records.ts';
import type { WorkspaceRecord } from './records.ts';

export type Names = Pick<WorkspaceRecord, 'name' | 'hasOwnName'>;

export async function renameStored(db: Database, id: string, names: Names): Promise<void> {
  const { store, done } = db.transaction('workspaces', 'readwrite');
  const record = readAs(workspaceRecord, await store.get(id));
  await Promise.all([record && store.put({ ...record, ...names }), done]);
}

/** Also frees the archives that no workspace uses any more. */
export async function deleteStored(db: Database, id: string): Promise<void> {
  const transaction = db.transaction(['workspaces', 'trees', 'archives', 'heads'], 'readwrite');
  const [trees, archives, heads] = [
    transaction.objectStore('trees'),
    transaction.objectStore('archives'),
    transaction.objectStore('heads'),
  ];

  async function run(): Promise<void> {
    await Promise.all([transaction.objectStore('workspaces').delete(id), trees.delete(id), heads.delete(headsOf(id))]);
    const others = (await heads.getAll()).map((stored) => readAs(headRecord, stored));
    // A head that cannot be read may need any of them.
    if (others.includes(undefined)) return;
    const used = new Set(others.flatMap((head) => head?.archives ?? []));
    const unused = (await archives.getAllKeys()).filter((archive) => !used.has(archive));
    await Promise.all(unused.flatMap((archive) => [archives.delete(archive), trees.delete(archive)]));
  }

  await Promise.all([run(), transaction.done]);
}
