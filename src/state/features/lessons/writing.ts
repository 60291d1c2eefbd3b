// Writing an exercise: beginning one, and what is known of it after each change.
import { create } from 'zustand';
import { FIRST_VISIT_FILES } from '../../../content/first-visit.ts';
import { EXERCISE_FILE } from '../../../core/tools/exercise/file.ts';
import { exerciseTemplate } from '../../../core/tools/exercise/template.ts';
import type { AuthorCheck, ExerciseReading } from '../../../core/tools/exercise/types.ts';
import { withTools } from '../../../worker/client.ts';
import { openNewWorkspace, router } from '../../routing/navigation.ts';
import { hasAttempted } from '../../session/exercise.ts';
import { revisionOfFiles } from '../../session/revision.ts';
import { newSession } from '../../session/session.ts';
import { show } from '../../session/viewing.ts';
import { changeOpen, edit, useWorkspace } from '../../session/workspace.ts';
import { goToWorkspace, PREVIEW_SUFFIX } from '../../shell/addresses.ts';
import { askToConfirm, messageOf } from '../../shell/feedback.ts';
import { useView } from '../../shell/view.ts';
import { followFiles } from './following.ts';
import { revertEdits } from './lesson-help.ts';

export const useWriting = create<{ reading?: ExerciseReading; check?: AuthorCheck; failure?: string }>(() => ({}));

function becomeAuthor(): void {
  changeOpen((session) => ({ ...session, isAuthor: true, isKept: true }));
  show({ path: EXERCISE_FILE }, { focus: true });
}

/** With no plugin open, or with someone else's exercise, it begins a new workspace. */
export function makeExercise(): void {
  const { session, attempt } = useWorkspace.getState();
  if (!session || attempt) {
    const files = revisionOfFiles(FIRST_VISIT_FILES);
    openNewWorkspace({
      session: newSession({ name: 'My exercise', hasOwnName: true, origin: { kind: 'new' } }, files),
    });
  }
  router.showOpen();
  useView.setState({ isOverview: false });
  if (!useWorkspace.getState().snapshot.root.children.has(EXERCISE_FILE))
    edit('making it an exercise', [{ op: 'write', path: EXERCISE_FILE, content: { text: exerciseTemplate() } }]);
  becomeAuthor();
}

/** An author's files are what learners start with, so an attempt must not stay in them unnoticed. */
export async function editExercise({ hasSpoilers }: { hasSpoilers: boolean }): Promise<void> {
  const { session, signal } = useWorkspace.getState();
  if (!session) return;
  const isAttempted = hasAttempted(session);
  const warnings = [
    hasSpoilers && 'You will see `EXERCISE.md`, with its answer and solution.',
    isAttempted && 'The files are reset to the start of the exercise. Undo brings your edits back.',
  ].filter(Boolean);
  const text = warnings.join(' ');
  if (text && !(await askToConfirm({ title: 'Edit this exercise?', text, label: 'Edit' }))) return;
  if (!signal.aborted) await revertEdits(session);
  if (!signal.aborted) becomeAuthor();
}

export function previewAsLearner(): void {
  // A workspace that is not kept would be dropped on the way.
  changeOpen((session) => ({ ...session, isKept: true }));
  const { workspace } = useWorkspace.getState();
  if (workspace) goToWorkspace(workspace.id + PREVIEW_SUFFIX);
}

/** For as long as the author's panel is on the page. Returns a function that stops it. */
export function watchWriting(): () => void {
  const controller = new AbortController();
  followFiles(async (start) => {
    const known = await withTools(async (tools) => ({
      reading: await tools.readExercise({ start }),
      check: await tools.checkExercise({ start }),
    })).catch((error: unknown) => ({ failure: messageOf(error) }));
    const { session, snapshot } = useWorkspace.getState();
    if (controller.signal.aborted || snapshot !== start) return;
    useWriting.setState(known, true);
    // Whoever added the file by hand would otherwise become its learner with the next update from a zip.
    if ('reading' in known && !known.reading.isUnrelated && !session?.isAuthor)
      changeOpen((held) => ({ ...held, isAuthor: true }));
  }, controller.signal);
  return () => {
    controller.abort();
    useWriting.setState({}, true);
  };
}
