// The attempt at a built-in lesson. Its files are a workspace like any other.
import { loadLesson } from '../../../content/lessons/index.ts';
import type { Lesson } from '../../../content/lessons/lesson.ts';
import { Refusal } from '../../../core/base/limits.ts';
import { asCode } from '../../../core/base/text/wording.ts';
import { connection, storedWorkspaces } from '../../persistence/autosave.ts';
import type { Destination } from '../../routing/router.ts';
import { revisionOfFiles } from '../../session/revision.ts';
import type { Revision } from '../../session/revision.ts';
import { newSession } from '../../session/session.ts';
import type { Session } from '../../session/session.ts';
import { sessions } from '../../session/workspace.ts';

function attemptIdOf(id: string): string {
  return `lesson-${id}`;
}

export function startOfLesson({ files }: Lesson): Revision {
  return revisionOfFiles(files);
}

export async function attemptAt(id: string): Promise<Session | undefined> {
  const hasStorage = await connection.use(() => true).catch(() => false);
  return hasStorage ? storedWorkspaces.load(attemptIdOf(id)) : sessions.find(attemptIdOf(id));
}

export async function lessonDestination(id: string): Promise<Destination> {
  const lesson = await loadLesson(id);
  if (!lesson) throw new Refusal(`There is no lesson named ${asCode(id)}.`);
  const workspace = { id: attemptIdOf(id), name: lesson.title, origin: { kind: 'lesson', id } } as const;
  const session = (await attemptAt(id)) ?? newSession(workspace, startOfLesson(lesson), lesson.options);
  return { session, place: { path: session.path ?? lesson.open } };
}
