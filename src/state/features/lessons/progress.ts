// A learner's answers, hints and finished tasks, by the id of the lesson or exercise.
import { create } from 'zustand';
import { connection, saver } from '../../persistence/autosave.ts';
import { eraseProgress, mergeProgress, readStoredProgress, storeProgress } from '../../persistence/storage/progress.ts';
import type { Progress } from '../../persistence/storage/progress.ts';

export { NOT_STARTED } from '../../persistence/storage/progress.ts';
export type { Progress };

export const useProgress = create<Record<string, Progress | undefined>>(() => ({}));

/** Progress that is not stored, or not yet. */
const unstored = new Set<{ id: string; facts: Partial<Progress> }>();

/** Picks up the changes of other tabs. Without storage, progress lasts as long as the page. */
export async function readProgress(): Promise<void> {
  const all = await connection.use(readStoredProgress).catch(() => undefined);
  if (!all) return;
  for (const { id, facts } of unstored) all.set(id, mergeProgress(all.get(id), facts));
  useProgress.setState(Object.fromEntries(all), true);
}

addEventListener('focus', () => void readProgress());

export function recordProgress(id: string, facts: Partial<Progress>, { isStored = true } = {}): void {
  useProgress.setState((all) => ({ [id]: mergeProgress(all[id], facts) }));
  const entry = { id, facts };
  unstored.add(entry);
  if (!isStored) return;
  connection
    .use((db) => storeProgress(db, id, facts))
    .then(
      () => unstored.delete(entry),
      (error: unknown) => saver.noteTrouble(error),
    );
}

export async function forgetProgress(id: string): Promise<void> {
  const db = await connection.use((opened) => opened).catch(() => undefined);
  if (db) await eraseProgress(db, id);
  for (const entry of unstored) if (entry.id === id) unstored.delete(entry);
  useProgress.setState({ [id]: undefined });
}
