// Fixes, and other edits that are worked out for the user. Each is one undo step.
import type { Edit } from '../core/files/edits.ts';
import type { Snapshot } from '../sources/snapshot.ts';
import { fixEdits } from '../worker/client.ts';
import { closeDialog, openDialog } from './dialog.ts';
import { notify, reportFailure, runTask } from './feedback.ts';
import { useResult } from './result.ts';
import { followChange } from './view.ts';
import { edit, replaceFiles, useWorkspace } from './workspace.ts';

/** Applies edits that were worked out for these very files, and shows what they touched. */
export function applyFor(about: Snapshot, label: string, edits: readonly Edit[]): void {
  closeDialog();
  if (useWorkspace.getState().snapshot !== about) {
    notify({ tone: 'error', text: 'The files changed in the meantime, so nothing was applied. Try again.' });
    return;
  }
  edit(label, edits);
  followChange(about.root);
}

export async function applyFix(id: string): Promise<void> {
  const { about } = useResult.getState();
  try {
    const fix = about && (await fixEdits(about, useWorkspace.getState().options, id));
    if (fix) applyFor(about, fix.label, fix.edits);
  } catch (error) {
    reportFailure('The fix was not applied', error);
  }
}

export async function previewFixAll(choice?: string): Promise<void> {
  const { snapshot, options } = useWorkspace.getState();
  const preview = await runTask('the fixes', 'The fixes could not be worked out', ({ job }) =>
    job((jobs) => jobs.previewFixAll(snapshot, options, choice)),
  );
  if (preview) openDialog({ kind: 'fix-all', preview, about: snapshot, choice });
}

/** Back to the files as first opened. It can be undone. */
export function resetFiles(): void {
  const { workspace, snapshot } = useWorkspace.getState();
  if (!workspace || workspace.original === snapshot.root) return;
  replaceFiles('the reset', { ...snapshot, root: workspace.original });
  followChange(snapshot.root);
}
