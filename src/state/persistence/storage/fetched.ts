// The files that were fetched from GitHub. They have a database of their own, so that writing them never delays a save.
import { openDB } from 'idb';
import type { DBSchema, IDBPDatabase } from 'idb';
import * as v from 'valibot';
import type { Fetched } from '../../../sources/github/fetcher.ts';
import { gitHubFileOf } from '../../../sources/github/keys.ts';
import type { Database } from './database.ts';
import { readAs, treeRecord } from './records.ts';

interface Stores extends DBSchema {
  files: { key: string; value: unknown; indexes: { at: number } };
}

const fileRecord = v.object({ bytes: v.instance(Uint8Array) });

/** A repository's files arrive before its workspace is saved, and a second try needs them too. */
export const MS_TO_BE_USED = 60 * 60 * 1000;

/** Where storage fails, a file is held until the page closes, and is then fetched again. */
export class FetchedFiles implements Fetched {
  readonly #held = new Map<string, Uint8Array>();
  readonly #db: Promise<IDBPDatabase<Stores> | undefined>;

  /** Without a name nothing is stored. */
  constructor(name: string | undefined) {
    const open = async (): Promise<IDBPDatabase<Stores> | undefined> =>
      name === undefined
        ? undefined
        : openDB<Stores>(name, 1, { upgrade: (db) => void db.createObjectStore('files').createIndex('at', 'at') });
    this.#db = open().catch(() => undefined);
  }

  async get(blob: string): Promise<Uint8Array | undefined> {
    const bytes = this.#held.get(blob) ?? readAs(fileRecord, await this.#use((db) => db.get('files', blob)))?.bytes;
    if (bytes) this.#held.set(blob, bytes);
    return bytes;
  }

  async put(blob: string, bytes: Uint8Array): Promise<void> {
    this.#held.set(blob, bytes);
    await this.#use((db) => db.put('files', { bytes, at: Date.now() }, blob));
  }

  /** Removes those that no workspace lists. */
  async sweep(workspaces: Database): Promise<void> {
    await this.#use(async (db) => {
      const unused = new Set(
        await db.getAllKeysFromIndex('files', 'at', IDBKeyRange.upperBound(Date.now() - MS_TO_BE_USED)),
      );
      for (const stored of unused.size > 0 ? await workspaces.getAll('trees') : []) {
        const tree = readAs(treeRecord, stored);
        // A record that cannot be read may need any of them.
        if (!tree) return;
        for (const edit of tree.edits)
          if (edit.op === 'put' && edit.entry.kind === 'file' && 'key' in edit.entry.content)
            unused.delete(gitHubFileOf(edit.entry.content)?.blob ?? '');
      }
      const { store, done } = db.transaction('files', 'readwrite');
      await Promise.all([...Array.from(unused, (blob) => store.delete(blob)), done]);
    });
  }

  #use<Result>(work: (db: IDBPDatabase<Stores>) => Promise<Result>): Promise<Result | undefined> {
    return this.#db.then((db) => db && work(db)).catch(() => undefined);
  }
}
