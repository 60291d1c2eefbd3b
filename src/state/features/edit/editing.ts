// Fixes, and other edits that are worked out for the user. Each is one undo step.
import type { Edit } from '../../../core/base/files/edits.ts';
import { isTransfer } from '../../../core/base/files/moves.ts';
import { asCode, counted } from '../../../core/base/text/wording.ts';
import type { ChoiceId } from '../../../core/load/fixes/fix.ts';
import type { Snapshot } from '../../../sources/snapshot.ts';
import { fixEdits } from '../../../worker/client.ts';
import { withStep } from '../../session/history.ts';
import { useResult } from '../../session/result.ts';
import { followChange } from '../../session/viewing.ts';
import { changeOpen, edit, useWorkspace } from '../../session/workspace.ts';
import { closeDialog, openDialog } from '../../shell/dialog.ts';
import { ask, notify, reportFailure, runTask } from '../../shell/feedback.ts';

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

const MOST_REASONS = 3;

/** What points at a moved path follows it, in the same undo step. Where that cannot be done, the user decides. */
export async function applyWithReferences(about: Snapshot, label: string, given: Edit[]): Promise<void> {
  if (!given.some(isTransfer)) return applyFor(about, label, given);
  const followed = await runTask('the references', 'Nothing was moved', ({ job }) =>
    job((jobs) => jobs.follow(about, given)),
  );
  if (!followed) return;
  const { edits, updated, stuck } = followed;
  if (stuck.length > 0) {
    const others =
      stuck.length > MOST_REASONS ? [`The same goes for ${counted(stuck.length - MOST_REASONS, 'other file')}.`] : [];
    const reasons = [...stuck.slice(0, MOST_REASONS).map(({ why }) => why), ...others].join(' ');
    const text = `${reasons} That cannot be updated for you, so it may stop working until you change it.`;
    if (
      (await ask({ title: 'This would break a path', text, choices: [{ label: 'Go ahead', tone: 'primary' }] })) ===
      undefined
    )
      return;
  }
  const isCurrent = useWorkspace.getState().snapshot === about;
  applyFor(about, label, edits);
  if (isCurrent && updated.length > 0)
    notify({
      tone: 'info',
      text: `Paths were updated in ${updated.length === 1 ? asCode(updated.join()) : counted(updated.length, 'file')}.`,
    });
}

export async function applyFix(id: string): Promise<void> {
  const { about } = useResult.getState();
  try {
    const fix = about && (await fixEdits(about, useWorkspace.getState().options, id));
    if (fix) await applyWithReferences(about, fix.label, fix.edits);
  } catch (error) {
    reportFailure('The fix was not applied', error);
  }
}

export async function previewFixAll(choice?: ChoiceId): Promise<void> {
  const { snapshot, options } = useWorkspace.getState();
  const preview = await runTask('the fixes', 'The fixes could not be worked out', ({ job }) =>
    job((jobs) => jobs.previewFixAll(snapshot, options, choice)),
  );
  if (preview) openDialog({ kind: 'fix-all', preview, about: snapshot, choice });
}

/** Back to the files as first opened. It can be undone. */
export function resetFiles(): void {
  const { session, snapshot } = useWorkspace.getState();
  if (!session || session.workspace.original.root === session.revision.root) return;
  changeOpen(() => withStep(session, { kind: 'edit', label: 'the reset' }, session.workspace.original));
  followChange(snapshot.root);
}
