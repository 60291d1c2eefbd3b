// Starting a lesson again, and its solution.
import { loadLesson } from '../../../content/lessons/index.ts';
import type { Lesson } from '../../../content/lessons/lesson.ts';
import { editsBetween } from '../../../core/base/files/edits.ts';
import { treeOf } from '../../../core/base/files/memory.ts';
import { showArrival } from '../../session/entering.ts';
import { withStep } from '../../session/history.ts';
import { hasEdits } from '../../session/revision.ts';
import { sessions, useWorkspace } from '../../session/workspace.ts';
import { openDialog } from '../../shell/dialog.ts';
import { ask, reportFailure, runTask } from '../../shell/feedback.ts';
import { attemptAt, forgetProgress, freshAttempt } from './lessons.ts';

async function resetAttempt(id: string): Promise<void> {
  const attempt = await attemptAt(id);
  const lesson = attempt && (await loadLesson(id));
  if (!attempt || !lesson) return;
  const { revision, options } = freshAttempt(lesson);
  sessions.update(attempt.key, (held) => ({
    ...(hasEdits(held.revision) ? withStep(held, { kind: 'edit', label: 'the reset' }, revision) : held),
    options,
    path: lesson.open,
  }));
  if (sessions.current?.key === attempt.key) showArrival({ place: { path: lesson.open }, isResultHidden: true });
}

/** Forgets the answers of these lessons and takes back their edits, once the learner agrees. */
export async function resetLessons(ids: readonly string[]): Promise<void> {
  const isOne = ids.length === 1;
  const choice = await ask({
    title: isOne ? 'Reset this lesson?' : 'Reset all lessons?',
    text: `Your ${isOne ? 'answer and your edits in this lesson' : 'answers and your edits in every lesson'} will be removed. Undo, in the lesson, brings the edits back.`,
    choices: [{ label: 'Reset', tone: 'danger' }],
  });
  if (choice === undefined) return;
  try {
    for (const id of ids) {
      // The attempt goes first: a solved one that is still in view would record the task as done again.
      await resetAttempt(id);
      await forgetProgress(id);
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
