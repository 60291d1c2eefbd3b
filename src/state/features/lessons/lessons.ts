// Progress through the course. An attempt's files are a workspace like any other.
import { create } from 'zustand';
import { loadLesson } from '../../../content/lessons/index.ts';
import type { Lesson } from '../../../content/lessons/lesson.ts';
import { treeOf } from '../../../core/base/files/memory.ts';
import { Refusal } from '../../../core/base/limits.ts';
import { asCode } from '../../../core/base/text/wording.ts';
import { connection, saver, storedWorkspaces } from '../../persistence/autosave.ts';
import { eraseProgress, mergeProgress, readStoredProgress, storeProgress } from '../../persistence/storage/progress.ts';
import type { Progress } from '../../persistence/storage/progress.ts';
import type { Destination } from '../../routing/router.ts';
import { withStep } from '../../session/history.ts';
import { lessonOf } from '../../session/origin.ts';
import { hasEdits, revisionOf, snapshotOf } from '../../session/revision.ts';
import { newSession } from '../../session/session.ts';
import type { Session } from '../../session/session.ts';
import { sessions } from '../../session/workspace.ts';
import { useView } from '../../shell/view.ts';

export { NOT_STARTED } from '../../persistence/storage/progress.ts';
export type { Progress };

export const useProgress = create<Record<string, Progress | undefined>>(() => ({}));

/** Facts that storage has not taken, or not yet. */
const unstored = new Set<{ id: string; facts: Partial<Progress> }>();

function showProgress(all: Record<string, Progress | undefined>): void {
  useProgress.setState(all, true);
  if (all[lessonOf(sessions.current?.workspace) ?? '']?.answer !== undefined)
    useView.setState({ isResultHidden: false });
}

/** Takes over what other tabs have done or reset. Without storage, progress lasts as long as the page. */
export async function readProgress(): Promise<void> {
  const all = await connection.use(readStoredProgress).catch(() => undefined);
  if (!all) return;
  for (const { id, facts } of unstored) all.set(id, mergeProgress(all.get(id), facts));
  showProgress(Object.fromEntries(all));
}

addEventListener('focus', () => void readProgress());

export function recordProgress(id: string, facts: Partial<Progress>): void {
  const all = useProgress.getState();
  showProgress({ ...all, [id]: mergeProgress(all[id], facts) });
  const entry = { id, facts };
  unstored.add(entry);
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

function attemptIdOf(id: string): string {
  return `lesson-${id}`;
}

export function freshAttempt({ id, title, files, options }: Lesson): Session {
  const workspace = { id: attemptIdOf(id), name: title, origin: { kind: 'lesson', id } } as const;
  return newSession(workspace, revisionOf(snapshotOf(treeOf(files))), options);
}

export async function attemptAt(id: string): Promise<Session | undefined> {
  const hasStorage = await connection.use(() => true).catch(() => false);
  return hasStorage ? storedWorkspaces.load(attemptIdOf(id)) : sessions.find(attemptIdOf(id));
}

export async function lessonDestination(id: string): Promise<Destination> {
  const lesson = await loadLesson(id);
  if (!lesson) throw new Refusal(`There is no lesson named ${asCode(id)}.`);
  await readProgress();
  const session = (await attemptAt(lesson.id)) ?? freshAttempt(lesson);
  const isResultHidden = useProgress.getState()[id]?.answer === undefined;
  return { session, place: { path: session.path ?? lesson.open }, isResultHidden };
}

/** Files that came in a link become the attempt at their lesson, unless one is begun: then they stay a workspace of their own. */
export async function carriedAttempt(
  carried: Session,
  { id, answer }: { id: string; answer?: string },
): Promise<Session> {
  const lesson = await loadLesson(id);
  if (!lesson) return carried;
  const attempt = (await lessonDestination(id).catch(() => undefined))?.session;
  if (answer !== undefined && Object.hasOwn(lesson.choices, answer) && useProgress.getState()[id]?.answer === undefined)
    recordProgress(id, { answer });
  if (!attempt || hasEdits(attempt.revision))
    return { ...carried, workspace: { ...carried.workspace, origin: { kind: 'link', pathsLeftOut: 0, lesson: id } } };
  const files = { ...carried.revision, base: attempt.revision.base };
  if (!attempt.isKept) return { ...newSession(attempt.workspace, files, attempt.options), isKept: carried.isKept };
  sessions.update(attempt.key, (held) => withStep(held, { kind: 'edit', label: 'the link’s edits' }, files));
  return attempt;
}
