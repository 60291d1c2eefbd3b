// Progress through the course. An attempt's files are a workspace like any other.
import { create } from 'zustand';
import { LESSONS } from '../content/lessons/index.ts';
import type { Lesson } from '../content/lessons/lesson.ts';
import { editsBetween } from '../core/files/edits.ts';
import { treeOf } from '../core/files/memory.ts';
import { Refusal } from '../core/limits.ts';
import { code } from '../core/rules/wording.ts';
import { openDialog } from './dialog.ts';
import { isEmbed } from './embed.ts';
import { ask, reportFailure, runTask } from './feedback.ts';
import { forgetWorkspace } from './library.ts';
import { noteTrouble } from './saving.ts';
import type { Session } from './saving.ts';
import { currentSession, enter, loadSession, newSession } from './session.ts';
import type { Arrival } from './session.ts';
import { database } from './storage/database.ts';
import { FORMAT, lessonRecord, readAs } from './storage/records.ts';
import { useView } from './view.ts';
import { snapshotOf, useWorkspace } from './workspace.ts';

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

function workspaceIdOf({ id }: Lesson): string {
  return `lesson-${id}`;
}

function freshAttempt(lesson: Lesson): Session & Arrival {
  const session = newSession(
    lesson.title,
    { kind: 'lesson', id: lesson.id },
    snapshotOf(treeOf(lesson.files)),
    lesson.options,
    workspaceIdOf(lesson),
  );
  return { ...session, place: { path: lesson.open } };
}

export async function lessonSession(id: string): Promise<Session & Arrival> {
  const lesson = LESSONS.find((candidate) => candidate.id === id);
  if (!lesson) throw new Refusal(`There is no lesson named ${code(id)}.`);
  await readProgress();
  const hasStorage = (await database().catch(() => undefined)) !== undefined;
  const attempt = await loadSession(workspaceIdOf(lesson)).catch((error: unknown) =>
    hasStorage ? Promise.reject(error) : undefined,
  );
  return { ...(attempt ?? freshAttempt(lesson)), isResultHidden: useProgress.getState()[id]?.answer === undefined };
}

/** Forgets the answers and the edits of these lessons, once the learner agrees. */
export async function resetLessons(lessons: readonly Lesson[]): Promise<void> {
  const isOne = lessons.length === 1;
  const text = `Your ${isOne ? 'answer and your edits in this lesson' : 'answers and your edits in every lesson'} will be removed.`;
  if (
    (await ask({
      title: isOne ? 'Reset this lesson?' : 'Reset all lessons?',
      text,
      choices: [{ label: 'Reset', tone: 'danger' }],
    })) === undefined
  )
    return;
  const db = await database().catch(() => undefined);
  try {
    for (const lesson of lessons) {
      await Promise.all([db?.delete('lessons', lesson.id), forgetWorkspace(workspaceIdOf(lesson))]);
      unreadable.delete(lesson.id);
      if (currentSession()?.workspace.id === workspaceIdOf(lesson))
        enter({ ...freshAttempt(lesson), isResultHidden: true });
      useProgress.setState({ [lesson.id]: undefined });
    }
  } catch (error) {
    reportFailure('The reset failed', error);
  }
}

/** As a diff from the learner's own files, which stay as they are unless it is applied. */
export async function showSolution(lesson: Lesson): Promise<void> {
  const { snapshot, options } = useWorkspace.getState();
  const edits = editsBetween(snapshot.root, treeOf(lesson.solution));
  const preview = await runTask('the solution', 'The solution cannot be shown', ({ job }) =>
    job((jobs) => jobs.preview(snapshot, edits, options)),
  );
  if (preview) openDialog({ kind: 'solution', preview, about: snapshot });
}
