import { openDB } from 'idb';
import type { DBSchema, IDBPDatabase, IDBPTransaction } from 'idb';

// Values are `unknown` until `records.ts` has checked them.
interface Stores extends DBSchema {
  workspaces: { key: string; value: unknown };
  trees: { key: string; value: unknown };
  archives: { key: string; value: unknown };
  heads: { key: [workspace: string, writer: string]; value: unknown };
  lessons: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Stores>;

export const WORKSPACE_STORES = ['workspaces', 'trees', 'archives', 'heads'] as const;

export type WorkspaceTransaction = IDBPTransaction<Stores, typeof WORKSPACE_STORES, 'readonly' | 'readwrite'>;

export class Connection {
  readonly #name: string | undefined;
  #opening: Promise<Database> | undefined;
  #opened: Database | undefined;

  /** Without a name nothing is stored, and every use is refused. */
  constructor(name: string | undefined) {
    this.#name = name;
  }

  /**
   * Once the database is open, `work` starts before this returns, in case the page is about to go. Rejects when the
   * browser denies storage, and the next call tries again.
   */
  async use<Result>(work: (db: Database) => Result | Promise<Result>): Promise<Result> {
    return work(this.#opened ?? (await this.#open()));
  }

  async #open(): Promise<Database> {
    if (this.#name === undefined) throw new Error('This page stores nothing');
    try {
      this.#opening ??= openDB<Stores>(this.#name, 1, {
        upgrade(db) {
          for (const store of ['workspaces', 'trees', 'archives', 'lessons'] as const)
            db.createObjectStore(store, { keyPath: 'id' });
          db.createObjectStore('heads', { keyPath: ['workspace', 'writer'] });
        },
        blocking: () => this.#close(),
        terminated: () => this.#close(),
      });
      this.#opened = await this.#opening;
      return this.#opened;
    } catch (error) {
      this.#close();
      throw error;
    }
  }

  #close(): void {
    this.#opened?.close();
    this.#opening = this.#opened = undefined;
  }
}

export function headsOf(workspace: string): IDBKeyRange {
  return IDBKeyRange.bound([workspace], [workspace, []]);
}
