import * as v from 'valibot';
import type { Origin } from '../../session/origin.ts';
import type { Database } from './database.ts';
import { headSummary, isDeleted, readAs, workspaceRecord } from './records.ts';

export interface Listed {
  id: string;
  name: string;
  /** Where its files come from now. */
  origin?: Origin;
  /** When it was last saved, or deleted. */
  savedAt?: number;
  state: 'saved' | 'unsaved' | 'unreadable' | 'deleted';
}

const anyNamed = v.object({ name: v.string() });

/** Every stored workspace, the latest first. */
export async function listStored(db: Database): Promise<Listed[]> {
  const transaction = db.transaction(['workspaces', 'heads']);
  const [workspaces, heads] = [transaction.objectStore('workspaces'), transaction.objectStore('heads')];
  const [ids, records, headKeys, storedHeads] = await Promise.all([
    workspaces.getAllKeys(),
    workspaces.getAll(),
    heads.getAllKeys(),
    heads.getAll(),
  ]);
  return ids
    .map((id, index): Listed => {
      const record = readAs(workspaceRecord, records[index]);
      const own = storedHeads.filter((_head, place) => headKeys[place]?.[0] === id);
      const readable = own.flatMap((head) => readAs(headSummary, head) ?? []);
      const [latest] = readable.toSorted((a, b) => b.savedAt - a.savedAt);
      if (!record || !latest || readable.length < own.length)
        return { id, name: readAs(anyNamed, records[index])?.name ?? id, state: 'unreadable' };
      const source = latest.current?.source ?? latest.update?.from;
      const origin: Origin = source ? { kind: 'source', name: source.name } : record.origin;
      return isDeleted(record, readable)
        ? { id, name: record.name, origin, savedAt: record.deleted?.at, state: 'deleted' }
        : { id, name: record.name, origin, savedAt: latest.savedAt, state: 'saved' };
    })
    .toSorted((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));
}
