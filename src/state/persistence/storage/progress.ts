// Lesson progress. Each fact is a record of its own, written without reading first, so no tab can undo another's.
import type { Database } from './database.ts';
import { FORMAT, lessonRecord, readAs } from './records.ts';

export interface Progress {
  /** The id of the choice that the learner predicted. */
  answer?: string;
  hints: number;
  done: boolean;
}

export const NOT_STARTED: Progress = { hints: 0, done: false };

export function mergeProgress(known: Progress | undefined, more: Partial<Progress>): Progress {
  const { answer, hints, done } = known ?? NOT_STARTED;
  return { answer: answer ?? more.answer, hints: Math.max(hints, more.hints ?? 0), done: done || (more.done ?? false) };
}

export async function readStoredProgress(db: Database): Promise<Map<string, Progress>> {
  const all = new Map<string, Progress>();
  for (const record of (await db.getAll('lessons')).flatMap((stored) => readAs(lessonRecord, stored) ?? [])) {
    const [lesson = ''] = record.id.split(' ');
    all.set(lesson, mergeProgress(all.get(lesson), record));
  }
  return all;
}

export async function storeProgress(db: Database, lesson: string, facts: Partial<Progress>): Promise<void> {
  const transaction = db.transaction('lessons', 'readwrite');
  const id = `${lesson} ${JSON.stringify(facts)}`;
  const writing = Promise.all([transaction.store.put({ format: FORMAT, id, ...facts }), transaction.done]);
  transaction.commit();
  await writing;
}

export function eraseProgress(db: Database, lesson: string): Promise<void> {
  // `!` is the character after the space.
  return db.delete('lessons', IDBKeyRange.bound(lesson, `${lesson}!`, false, true));
}
