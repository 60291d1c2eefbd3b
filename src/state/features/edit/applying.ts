import type { Edit } from '../../../core/base/files/edits.ts';
import { editsFromTop } from '../../../core/layouts/source.ts';
import type { Snapshot } from '../../../sources/snapshot.ts';
import { followChange } from '../../session/viewing.ts';
import { editFromTop, useWorkspace } from '../../session/workspace.ts';
import { closeDialog } from '../../shell/dialog.ts';
import { notify } from '../../shell/feedback.ts';

/** Applies edits that were worked out for these very files, and shows what they touched. */
export function applyFor(about: Snapshot, label: string, edits: readonly Edit[]): void {
  applyFromTop(about, label, editsFromTop(useWorkspace.getState().session?.revision.folder ?? '', edits));
}

/** The same, for paths that start at the top of the workspace. A change anywhere in it gives a new `about`. */
export function applyFromTop(about: Snapshot, label: string, edits: readonly Edit[]): void {
  closeDialog();
  if (useWorkspace.getState().snapshot !== about) {
    notify({
      tone: 'error',
      text: 'The files changed while this edit was being prepared, so nothing was applied. Try again.',
    });
    return;
  }
  editFromTop(label, edits);
  followChange(about.root);
}
