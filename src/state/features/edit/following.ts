// One fix or rename that moves or copies a path.
import type { Edit } from '../../../core/base/files/edits.ts';
import { relativePath } from '../../../core/base/files/moves.ts';
import { isWithin, pathBelow } from '../../../core/base/files/tree.ts';
import { asCode, counted, formatCount } from '../../../core/base/text/wording.ts';
import type { Stuck } from '../../../core/tools/fix/references/follow.ts';
import type { Snapshot } from '../../../sources/snapshot.ts';
import { topOf } from '../../session/revision.ts';
import type { Revision } from '../../session/revision.ts';
import { openPluginIn, useWorkspace } from '../../session/workspace.ts';
import { ask, notify, runTask } from '../../shell/feedback.ts';
import type { Question } from '../../shell/feedback.ts';
import { applyFor, applyFromTop } from './applying.ts';

const MOST_REASONS = 3;

function questionOn(stuck: readonly Stuck[]): Question {
  const secrets = stuck.filter(({ isSecret }) => isSecret);
  const reasons = [...new Set([...secrets, ...stuck])].slice(0, MOST_REASONS).map(({ why }) => why);
  if (stuck.length > MOST_REASONS)
    reasons.push(`There is a similar problem in ${counted(stuck.length - MOST_REASONS, 'other file')}.`);
  return secrets.length > 0
    ? {
        title: 'Copy credentials into the plugin?',
        text: `${reasons.join(' ')} Anyone who installs the plugin gets all of its files.`,
        choices: [{ label: 'Copy them', tone: 'danger' }],
      }
    : {
        title: 'This would break a path',
        text: `${reasons.join(' ')} The playground cannot update this automatically, so it may stop working until you fix it by hand.`,
        choices: [{ label: 'Continue anyway', tone: 'primary' }],
      };
}

function placesInWords(updated: readonly string[], revision: Revision): string {
  const { folder } = revision;
  const outside = updated.filter((path) => !isWithin(path, folder));
  const [only = '', another] = updated;
  const where =
    outside.length === 0
      ? ''
      : `${outside.length < updated.length ? `${formatCount(outside.length)} of them ` : ''}outside the plugin`;
  const name = outside.length > 0 ? pathBelow(only, topOf(revision)) : relativePath(folder, only);
  return [another === undefined ? asCode(name) : counted(updated.length, 'file'), where].filter(Boolean).join(', ');
}

/** What points at a moved path follows it, in the same undo step. Where that cannot be done, the user decides. */
export async function applyWithReferences(about: Snapshot, label: string, given: Edit[]): Promise<void> {
  const state = useWorkspace.getState();
  if (state.snapshot !== about) return applyFor(about, label, given);
  const followed = await runTask('the files', 'Nothing was changed', ({ job }) =>
    job((jobs, onStage) => jobs.follow(openPluginIn(state), given, onStage)),
  );
  if (!followed) return;
  const { edits, updated, stuck } = followed;
  if (stuck.length > 0 && (await ask(questionOn(stuck))) === undefined) return;
  const isCurrent = useWorkspace.getState().snapshot === about;
  applyFromTop(about, label, edits);
  if (isCurrent && state.session && updated.length > 0)
    notify({
      tone: 'info',
      text: `Paths were updated in ${placesInWords(updated, state.session.revision)}.`,
    });
}
