import { openDB } from 'idb';
import type { DBSchema, IDBPDatabase } from 'idb';
import { isEmbed } from '../../shell/embed.ts';

// Values are `unknown` until `records.ts` has checked them.
interface Stores extends DBSchema {
  workspaces: { key: string; value: unknown };
  trees: { key: string; value: unknown };
  archives: { key: string; value: unknown };
  heads: { key: [workspace: string, writer: string]; value: unknown };
  lessons: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Stores>;

let opening: Promise<Database> | undefined;
let opened: Database | undefined;

function forget(): void {
  opened?.close();
  opening = opened = undefined;
}

/** Rejects when the browser denies storage. The next call tries again. */
export async function database(): Promise<Database> {
  if (isEmbed) throw new Error('An embed stores nothing');
  try {
    opening ??= openDB<Stores>('agent-plugins-playground', 1, {
      upgrade(db) {
        for (const store of ['workspaces', 'trees', 'archives', 'lessons'] as const)
          db.createObjectStore(store, { keyPath: 'id' });
        db.createObjectStore('heads', { keyPath: ['workspace', 'writer'] });
      },
      blocking: forget,
      terminated: forget,
    });
    opened = await opening;
    return opened;
  } catch (error) {
    forget();
    throw error;
  }
}

/** For a write that must start before the current task ends, in case the page is about to go. */
export function databaseIfOpen(): Database | undefined {
  return opened;
}

export function headsOf(workspace: string): IDBKeyRange {
  return IDBKeyRange.bound([workspace], [workspace, []]);
}
