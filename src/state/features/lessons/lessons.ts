// Progress through the course. An attempt's files are a workspace like any other.
import { create } from 'zustand';
import { loadLesson } from '../../../content/lessons/index.ts';
import type { Lesson } from '../../../content/lessons/lesson.ts';
import { treeOf } from '../../../core/base/files/memory.ts';
import { Refusal } from '../../../core/base/limits.ts';
import { asCode } from '../../../core/base/text/wording.ts';
import { noteTrouble } from '../../persistence/saving.ts';
import type { Session } from '../../persistence/saving.ts';
import { database } from '../../persistence/storage/database.ts';
import { FORMAT, lessonRecord, readAs } from '../../persistence/storage/records.ts';
import { loadSession, newSession } from '../../session/session.ts';
import type { Arrival } from '../../session/session.ts';
import { snapshotOf } from '../../session/workspace.ts';
import { isEmbed } from '../../shell/embed.ts';
import { reportFailure } from '../../shell/feedback.ts';
import { useView } from '../../shell/view.ts';
import type * as help from './lesson-help.ts';

export interface Progress {
  /** The id of the choice that the learner predicted. */
  answer?: string;
  hints: number;
  done: boolean;
}

export const NOT_STARTED: Progress = { hints: 0, done: false };

export const useProgress = create<Record<string, Progress | undefined>>(() => ({}));

/** Stored by a newer release. They are left alone. */
const unreadable = new Set<string>();

/** Without storage, progress lasts as long as the page. */
export async function readProgress(): Promise<void> {
  const db = await database().catch(() => undefined);
  for (const id of (await db?.getAllKeys('lessons')) ?? []) {
    const record = readAs(lessonRecord, await db?.get('lessons', id));
    if (record) useProgress.setState({ [id]: { answer: record.answer, hints: record.hints, done: record.done } });
    else unreadable.add(id);
  }
}

export function recordProgress(id: string, changes: Partial<Progress>): void {
  const progress = { ...(useProgress.getState()[id] ?? NOT_STARTED), ...changes };
  useProgress.setState({ [id]: progress });
  if (progress.answer !== undefined) useView.setState({ isResultHidden: false });
  if (isEmbed || unreadable.has(id)) return;
  database()
    .then((db) => {
      const transaction = db.transaction('lessons', 'readwrite');
      const writing = Promise.all([transaction.store.put({ format: FORMAT, id, ...progress }), transaction.done]);
      transaction.commit();
      return writing;
    })
    .catch(noteTrouble);
}

export async function forgetProgress(id: string): Promise<void> {
  await (await database().catch(() => undefined))?.delete('lessons', id);
  unreadable.delete(id);
  useProgress.setState({ [id]: undefined });
}

export function attemptIdOf(id: string): string {
  return `lesson-${id}`;
}

function freshAttempt(lesson: Lesson): Session & Arrival {
  const session = newSession(
    lesson.title,
    { kind: 'lesson', id: lesson.id },
    snapshotOf(treeOf(lesson.files)),
    lesson.options,
    attemptIdOf(lesson.id),
  );
  return { ...session, place: { path: lesson.open } };
}

export async function lessonSession(id: string): Promise<Session & Arrival> {
  const lesson = await loadLesson(id);
  if (!lesson) throw new Refusal(`There is no lesson named ${asCode(id)}.`);
  await readProgress();
  const hasStorage = (await database().catch(() => undefined)) !== undefined;
  const attempt = await loadSession(attemptIdOf(lesson.id)).catch((error: unknown) =>
    hasStorage ? Promise.reject(error) : undefined,
  );
  return { ...(attempt ?? freshAttempt(lesson)), isResultHidden: useProgress.getState()[id]?.answer === undefined };
}

/** Files that came in a link become the attempt at their lesson, unless one is saved: then they stay a workspace of their own. */
export async function carriedAttempt(
  carried: Session,
  { id, answer }: { id: string; answer?: string },
): Promise<Session> {
  const lesson = await loadLesson(id);
  if (!lesson) return carried;
  const attempt = await lessonSession(id).catch(() => undefined);
  if (answer !== undefined && Object.hasOwn(lesson.choices, answer) && useProgress.getState()[id]?.answer === undefined)
    recordProgress(id, { answer });
  if (attempt?.ledger.status === 'pristine') return { ...freshAttempt(lesson), snapshot: carried.snapshot };
  return { ...carried, workspace: { ...carried.workspace, origin: { kind: 'link', pathsLeftOut: 0, lesson: id } } };
}

/** A reset and the solution are loaded on first use. */
export function withLessonHelp(work: (module: typeof help) => Promise<void>): void {
  import('./lesson-help.ts').then(work).catch((error: unknown) => reportFailure('That did not work', error));
}
