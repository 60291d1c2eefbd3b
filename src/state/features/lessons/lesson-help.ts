// Starting a lesson again, and its solution.
import type { Lesson } from '../../../content/lessons/lesson.ts';
import { editsBetween } from '../../../core/base/files/edits.ts';
import { treeOf } from '../../../core/base/files/memory.ts';
import { embedded } from '../../routing/navigation.ts';
import { currentSession, enter } from '../../session/session.ts';
import { useWorkspace } from '../../session/workspace.ts';
import { openDialog } from '../../shell/dialog.ts';
import { ask, reportFailure, runTask } from '../../shell/feedback.ts';
import { forgetWorkspace } from '../workspaces/workspace-list.ts';
import { attemptIdOf, forgetProgress, lessonSession } from './lessons.ts';

/** Forgets the answers and the edits of these lessons, once the learner agrees. */
export async function resetLessons(ids: readonly string[]): Promise<void> {
  const isOne = ids.length === 1;
  const text = `Your ${isOne ? 'answer and your edits in this lesson' : 'answers and your edits in every lesson'} will be removed.`;
  if (
    (await ask({
      title: isOne ? 'Reset this lesson?' : 'Reset all lessons?',
      text,
      choices: [{ label: 'Reset', tone: 'danger' }],
    })) === undefined
  )
    return;
  try {
    for (const id of ids) {
      embedded.delete(`#lesson/${id}`);
      await forgetWorkspace(attemptIdOf(id));
      // The attempt goes first: a solved one that is still in view would record the task as done again.
      if (currentSession()?.workspace.id === attemptIdOf(id))
        enter({ ...(await lessonSession(id)), isResultHidden: true });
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
