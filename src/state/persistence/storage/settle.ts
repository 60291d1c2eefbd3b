import { headsOf } from './database.ts';
import type { Database } from './database.ts';
import { headRecord, includes, readAs, treeRecord, workspaceRecord } from './records.ts';
import type { Head, WorkspaceRecord } from './records.ts';

export interface Settled {
  record: WorkspaceRecord;
  head: Head;
  /** The workspaces just made for versions that went their own way. */
  copies: WorkspaceRecord[];
}

/** Fixed, so that the tab whose version was moved can find it. */
export function copyIdOf(workspace: string, writer: string): string {
  return `${workspace}-${writer}`;
}

/**
 * Brings a workspace down to one head. A head that another includes is dropped. Of heads that do not include each
 * other, the earliest stays, and each of the rest becomes a workspace of its own.
 */
export async function settle(db: Database, id: string): Promise<Settled | 'missing' | 'unreadable'> {
  const transaction = db.transaction(['workspaces', 'trees', 'heads'], 'readwrite');
  const [workspaces, trees, store] = [
    transaction.objectStore('workspaces'),
    transaction.objectStore('trees'),
    transaction.objectStore('heads'),
  ];

  async function run(): Promise<Settled | 'missing' | 'unreadable'> {
    const [storedRecord, storedHeads] = await Promise.all([workspaces.get(id), store.getAll(headsOf(id))]);
    if (storedRecord === undefined) return 'missing';
    const record = readAs(workspaceRecord, storedRecord);
    const heads = storedHeads.flatMap((stored) => readAs(headRecord, stored) ?? []);
    const latest = heads.filter((one) => !heads.some((other) => other !== one && includes(other.seen, one)));
    const [head, ...others] = latest.toSorted((a, b) => a.savedAt - b.savedAt);
    if (!record || !head || heads.length < storedHeads.length) return 'unreadable';

    const copies: WorkspaceRecord[] = [];
    for (const other of others) {
      const original = readAs(treeRecord, await trees.get(id));
      if (!original) return 'unreadable';
      // A lesson has one attempt, so a second one becomes an ordinary workspace.
      const origin = record.origin.kind === 'lesson' ? ({ kind: 'new' } as const) : record.origin;
      const copy = {
        ...record,
        id: copyIdOf(id, other.writer),
        name: `${record.name} (second version)`,
        hasOwnName: true,
        origin,
      };
      // A tab that is still open can have its head moved twice, and may have moved on in the copy since.
      const moved = readAs(headRecord, await store.get([copy.id, other.writer]));
      if (!moved || !includes(moved.seen, other)) await store.put({ ...other, workspace: copy.id });
      if ((await workspaces.getKey(copy.id)) !== undefined) continue;
      await Promise.all([workspaces.put(copy), trees.put({ ...original, id: copy.id })]);
      copies.push(copy);
    }
    await Promise.all(heads.filter((one) => one !== head).map(({ writer }) => store.delete([id, writer])));
    return { record, head, copies };
  }

  const [result] = await Promise.all([run(), transaction.done]);
  return result;
}
