import * as v from 'valibot';
import { applyEdits } from '../../../core/base/files/edits.ts';
import { EMPTY_FOLDER } from '../../../core/base/files/tree.ts';
import type { FolderNode } from '../../../core/base/files/tree.ts';
import { Refusal } from '../../../core/base/limits.ts';
import type { Version } from '../../session/workspace.ts';
import type { Database } from './database.ts';
import { archiveRecord, headRecord, readAs, treeRecord, workspaceRecord } from './records.ts';
import type { Head, WorkspaceRecord } from './records.ts';

export function unreadable(): Refusal {
  return new Refusal(
    'Its saved record cannot be read, perhaps because a newer release wrote it. The record is kept as it is.',
  );
}

export async function readTree(db: Database, id: string): Promise<FolderNode> {
  const tree = readAs(treeRecord, await db.get('trees', id));
  if (!tree) throw unreadable();
  return applyEdits(EMPTY_FOLDER, tree.edits);
}

export async function readSnapshot(
  db: Database,
  original: FolderNode,
  // A record that does not say came from a zip if it has an archive that is no dropped folder.
  { edits, archives, linksUnseen, isArchive = archives.length > 0 && !linksUnseen, update }: Head,
): Promise<Version> {
  const blobs = await Promise.all(
    archives.map(async (id) => {
      const archive = readAs(archiveRecord, await db.get('archives', id));
      if (!archive) throw unreadable();
      return [id, archive.blob] as const;
    }),
  );
  return { root: applyEdits(original, edits), archives: new Map(blobs), linksUnseen, isArchive, update };
}

export interface Listed {
  id: string;
  name: string;
  /** Where its files come from now. */
  origin?: WorkspaceRecord['origin'];
  savedAt?: number;
  state: 'saved' | 'unsaved' | 'unreadable';
}

const anyNamed = v.object({ name: v.string() });
const headSummary = v.pick(headRecord, ['format', 'savedAt', 'update']);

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
      if (record && latest && readable.length === own.length)
        return {
          id,
          name: record.name,
          origin: latest.update?.from ?? record.origin,
          savedAt: latest.savedAt,
          state: 'saved',
        };
      return { id, name: readAs(anyNamed, records[index])?.name ?? id, state: 'unreadable' };
    })
    .toSorted((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));
}
