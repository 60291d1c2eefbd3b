import { WORKSPACE_STORES } from './database.ts';
import type { Database } from './database.ts';
import type { Part } from './encode.ts';
import { FORMAT } from './records.ts';
import type { Head } from './records.ts';

/**
 * Writes a head and the `fresh` ones of its parts, and gives the names of the parts that storage then holds. It waits
 * for no read, and commits at once: only such a write survives a reload straight after a keystroke.
 */
export async function write(db: Database, head: Head, parts: Part[], fresh: Part[]): Promise<Set<string>> {
  const transaction = db.transaction(WORKSPACE_STORES, 'readwrite');
  const pending: Promise<unknown>[] = [transaction.done];
  const present = new Set<string>();
  try {
    for (const { store, id, fields } of fresh)
      pending.push(transaction.objectStore(store).put({ format: FORMAT, id, ...fields() }));
    pending.push(transaction.objectStore('heads').put(head));
    for (const { store, id, name } of parts)
      pending.push(
        transaction
          .objectStore(store)
          .getKey(id)
          .then((key) => key !== undefined && present.add(name)),
      );
    transaction.commit();
  } catch (error) {
    // Half a workspace must not be stored.
    transaction.abort();
    await Promise.allSettled(pending);
    throw error;
  }
  await Promise.all(pending);
  return present;
}
