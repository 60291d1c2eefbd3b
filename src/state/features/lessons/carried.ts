// An attempt that came in a link, from an embed or from another learner.
import { loadLesson } from '../../../content/lessons/index.ts';
import { EXERCISE_FILE } from '../../../core/tools/exercise/file.ts';
import { decodeLink } from '../../../sources/link/decode.ts';
import { parseRoute } from '../../routing/route.ts';
import { withStep } from '../../session/history.ts';
import { hasEdits, revisionOf, withoutExercise } from '../../session/revision.ts';
import { newSession } from '../../session/session.ts';
import type { Session } from '../../session/session.ts';
import { sessions } from '../../session/workspace.ts';
import { exerciseIdOf } from './identity.ts';
import { lessonDestination, startOfLesson } from './lessons.ts';
import { readProgress, recordProgress, useProgress } from './progress.ts';

async function keepAnswer(id: string, answer: string | undefined): Promise<void> {
  await readProgress();
  if (answer !== undefined && useProgress.getState()[id]?.answer === undefined) recordProgress(id, { answer });
}

async function attemptAtExercise(carried: Session, version: number, data: string, answer?: string): Promise<Session> {
  const { root } = await decodeLink(version, data);
  const original = revisionOf({ ...carried.revision, root });
  const children = new Map(withoutExercise(carried.revision.root).children);
  const file = root.children.get(EXERCISE_FILE);
  if (file) children.set(EXERCISE_FILE, file);
  await keepAnswer(exerciseIdOf(root), answer);
  const revision = { ...original, root: { kind: 'folder', children } } as const;
  return { ...carried, workspace: { ...carried.workspace, original }, revision };
}

/** The user's own edits become their attempt, unless they already have one. Other links open as a separate workspace. */
async function attemptAtLesson(carried: Session, id: string, answer?: string): Promise<Session> {
  const lesson = await loadLesson(id);
  if (!lesson) return carried;
  await keepAnswer(id, answer);
  const attempt = carried.isKept ? (await lessonDestination(id).catch(() => undefined))?.session : undefined;
  if (!attempt || hasEdits(attempt.revision)) {
    const original = startOfLesson(lesson);
    const origin = { kind: 'link', pathsLeftOut: 0, lesson: id } as const;
    const revision = { ...carried.revision, base: original.base };
    return { ...carried, workspace: { ...carried.workspace, origin, original }, revision };
  }
  const files = { ...carried.revision, base: attempt.revision.base };
  if (!attempt.isKept) return { ...newSession(attempt.workspace, files, attempt.options), isKept: true };
  sessions.update(attempt.key, (held) => withStep(held, { kind: 'edit', label: 'the link’s edits' }, files));
  return attempt;
}

/** `id` names a lesson, or is the link to an exercise at its start. */
export function carriedAttempt(carried: Session, { id, answer }: { id: string; answer?: string }): Promise<Session> {
  const start = parseRoute(id);
  return start.kind === 'link'
    ? attemptAtExercise(carried, start.version, start.data, answer)
    : attemptAtLesson(carried, id, answer);
}
