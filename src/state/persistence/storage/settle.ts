import { originOfCopy } from '../../session/origin.ts';
import { hasSeen, mergeHeads } from '../merge.ts';
import { headsOf } from './database.ts';
import type { Database } from './database.ts';
import { headRecord, isDeleted, readAs, treeRecord, workspaceRecord } from './records.ts';
import type { Head, HeadOfFormat1, WorkspaceRecord } from './records.ts';

export interface Settled {
  record: WorkspaceRecord;
  head: Head | HeadOfFormat1;
  /** The workspaces just made for conflicting versions. */
  copies: WorkspaceRecord[];
  hasDropped: boolean;
}

type Absent = 'missing' | 'unreadable';

/** Fixed, so that the tab whose version was moved can find it. */
export function copyIdOf(workspace: string, writer: string): string {
  return `${workspace}-${writer}`;
}

interface Found {
  record: WorkspaceRecord;
  heads: Settled['head'][];
  kept: Settled['head'];
  forks: Settled['head'][];
}

function found([storedRecord, storedHeads]: [unknown, unknown[]]): Found | Absent {
  if (storedRecord === undefined) return 'missing';
  const record = readAs(workspaceRecord, storedRecord);
  const heads = storedHeads.flatMap((stored) => readAs(headRecord, stored) ?? []);
  const { kept, forks } = mergeHeads(heads);
  if (!record || !kept || heads.length < storedHeads.length) return 'unreadable';
  return isDeleted(record, heads) ? 'missing' : { record, heads, kept, forks };
}

/** Merges a workspace's heads into one. */
export async function settle(db: Database, id: string): Promise<Settled | Absent> {
  // A save waits for every open transaction, so the usual case uses a read-only one that commits at once.
  const transaction = db.transaction(['workspaces', 'heads']);
  const reading = Promise.all([
    transaction.objectStore('workspaces').get(id),
    transaction.objectStore('heads').getAll(headsOf(id)),
  ]);
  transaction.commit();
  const now = found(await reading);
  if (typeof now === 'string') return now;
  return now.heads.length > 1 ? merge(db, id) : { record: now.record, head: now.kept, copies: [], hasDropped: false };
}

async function merge(db: Database, id: string): Promise<Settled | Absent> {
  const transaction = db.transaction(['workspaces', 'trees', 'heads'], 'readwrite');
  const [workspaces, trees, store] = [
    transaction.objectStore('workspaces'),
    transaction.objectStore('trees'),
    transaction.objectStore('heads'),
  ];

  async function run(): Promise<Settled | Absent> {
    const now = found(await Promise.all([workspaces.get(id), store.getAll(headsOf(id))]));
    if (typeof now === 'string') return now;
    const { record, heads, kept, forks } = now;
    const copies: WorkspaceRecord[] = [];
    for (const fork of forks) {
      const copy: WorkspaceRecord = {
        format: record.format,
        id: copyIdOf(id, fork.writer),
        name: `${record.name} (second version)`,
        hasOwnName: true,
        origin: originOfCopy(record),
      };
      // A tab that is still open can have its head moved twice, and may have moved on in the copy since.
      const moved = readAs(headRecord, await store.get([copy.id, fork.writer]));
      if (!moved || !hasSeen(moved.seen, fork)) await store.put({ ...fork, workspace: copy.id });
      if ((await workspaces.getKey(copy.id)) !== undefined) continue;
      const original = fork.format === 1 ? readAs(treeRecord, await trees.get(id)) : undefined;
      await Promise.all([workspaces.put(copy), original && trees.put({ ...original, id: copy.id })]);
      copies.push(copy);
    }
    await Promise.all(heads.filter((head) => head !== kept).map(({ writer }) => store.delete([id, writer])));
    return { record, head: kept, copies, hasDropped: true };
  }

  const [result] = await Promise.all([run(), transaction.done]);
  return result;
}
