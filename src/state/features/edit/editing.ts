// Fixes, and other edits that are worked out for the user. Each is one undo step.
import type { Edit } from '../../../core/base/files/edits.ts';
import { isTransfer, relativePath } from '../../../core/base/files/moves.ts';
import { isWithin } from '../../../core/base/files/tree.ts';
import { asCode, counted, formatCount } from '../../../core/base/text/wording.ts';
import { editsFromTop, inRepository } from '../../../core/layouts/source.ts';
import type { ChoiceId } from '../../../core/load/fixes/fix.ts';
import type { FixSelection } from '../../../core/tools/fix/fix-all.ts';
import type { Stuck } from '../../../core/tools/fix/references/follow.ts';
import type { Snapshot } from '../../../sources/snapshot.ts';
import { fixEdits } from '../../../worker/client.ts';
import type { OpenPlugin } from '../../../worker/jobs.ts';
import { withStep } from '../../session/history.ts';
import { useResult } from '../../session/result.ts';
import { followChange } from '../../session/viewing.ts';
import { changeOpen, editFromTop, openPluginIn, useWorkspace } from '../../session/workspace.ts';
import { closeDialog, openDialog } from '../../shell/dialog.ts';
import { ask, notify, reportFailure, runTask } from '../../shell/feedback.ts';
import type { Question } from '../../shell/feedback.ts';

/** Applies edits that were worked out for these very files, and shows what they touched. */
export function applyFor(about: Snapshot, label: string, edits: readonly Edit[]): void {
  applyFromTop(about, label, editsFromTop(useWorkspace.getState().session?.revision.folder ?? '', edits));
}

/** The same, for paths that start at the top of the workspace. A change anywhere in it gives a new `about`. */
export function applyFromTop(about: Snapshot, label: string, edits: readonly Edit[]): void {
  closeDialog();
  if (useWorkspace.getState().snapshot !== about) {
    notify({ tone: 'error', text: 'The files changed in the meantime, so nothing was applied. Try again.' });
    return;
  }
  editFromTop(label, edits);
  followChange(about.root);
}

const MOST_REASONS = 3;

function questionOn(stuck: readonly Stuck[]): Question {
  const secrets = stuck.filter(({ isSecret }) => isSecret);
  const reasons = [...new Set([...secrets, ...stuck])].slice(0, MOST_REASONS).map(({ why }) => why);
  if (stuck.length > MOST_REASONS)
    reasons.push(`The same goes for ${counted(stuck.length - MOST_REASONS, 'other file')}.`);
  return secrets.length > 0
    ? {
        title: 'Copy credentials into the plugin?',
        text: `${reasons.join(' ')} Whoever installs the plugin gets its files.`,
        choices: [{ label: 'Copy them', tone: 'danger' }],
      }
    : {
        title: 'This would break a path',
        text: `${reasons.join(' ')} That cannot be updated for you, so it may stop working until you change it.`,
        choices: [{ label: 'Go ahead', tone: 'primary' }],
      };
}

function placesInWords(updated: readonly string[], { source, folder }: OpenPlugin): string {
  const outside = updated.filter((path) => !isWithin(path, folder));
  const [only = '', another] = updated;
  const where =
    outside.length === 0
      ? ''
      : `${outside.length < updated.length ? `${formatCount(outside.length)} of them ` : ''}outside the plugin`;
  const name = outside.length > 0 ? inRepository(source.root, only) : relativePath(folder, only);
  return [another === undefined ? asCode(name) : counted(updated.length, 'file'), where].filter(Boolean).join(', ');
}

/** What points at a moved path follows it, in the same undo step. Where that cannot be done, the user decides. */
export async function applyWithReferences(about: Snapshot, label: string, given: Edit[]): Promise<void> {
  const state = useWorkspace.getState();
  if (!given.some(isTransfer) || state.snapshot !== about) return applyFor(about, label, given);
  const followed = await runTask('the files', 'Nothing was changed', ({ job }) =>
    job((jobs, onStage) => jobs.follow(openPluginIn(state), given, onStage)),
  );
  if (!followed) return;
  const { edits, updated, stuck } = followed;
  if (stuck.length > 0 && (await ask(questionOn(stuck))) === undefined) return;
  const isCurrent = useWorkspace.getState().snapshot === about;
  applyFromTop(about, label, edits);
  if (isCurrent && updated.length > 0)
    notify({
      tone: 'info',
      text: `Paths were updated in ${placesInWords(updated, openPluginIn(state))}.`,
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

/** Opens the preview of Fix all, or of one choice, for these plugins of the open workspace. */
export async function previewFixes(roots: readonly string[], only: FixSelection = {}): Promise<void> {
  const state = useWorkspace.getState();
  const preview = await runTask('the files', 'The fixes could not be worked out', ({ job }) =>
    job((jobs, onStage) => jobs.previewFixes(openPluginIn(state).source, roots, state.options, only, onStage)),
  );
  if (preview) openDialog({ kind: 'fix-all', preview, about: state.snapshot, only });
}

/** For the open plugin. */
export function previewFixAll(choice?: ChoiceId): Promise<void> {
  return previewFixes([openPluginIn(useWorkspace.getState()).folder], { choice });
}

/** Back to the files as first opened. It can be undone. */
export function resetFiles(): void {
  const { session, snapshot } = useWorkspace.getState();
  if (!session || session.workspace.original.root === session.revision.root) return;
  changeOpen(() => withStep(session, { kind: 'edit', label: 'the reset' }, session.workspace.original));
  followChange(snapshot.root);
}
