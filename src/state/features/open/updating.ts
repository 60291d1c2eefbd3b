// Replacing a workspace's files with another copy of the same plugin.
import { asCode } from '../../../core/base/text/wording.ts';
import type { Session } from '../../persistence/saving.ts';
import { setAddress } from '../../routing/route.ts';
import { useResult } from '../../session/result.ts';
import { addressOf, currentSession } from '../../session/session.ts';
import { followChange } from '../../session/viewing.ts';
import { replaceFiles } from '../../session/workspace.ts';
import type { SourceOrigin, Version, WorkspaceState } from '../../session/workspace.ts';
import type { Source } from '../../shell/dialog.ts';
import { ask, notify } from '../../shell/feedback.ts';
import { saveCopy } from '../workspaces/workspace-list.ts';
import { detachFromDisk } from './zip-copy.ts';

const UPDATE = 'the update';

/** As far back as Undo reaches. */
export function beforeLastUpdate({ past }: WorkspaceState): Version | undefined {
  return past.findLast(({ label }) => label === UPDATE)?.snapshot;
}

export function canUpdate({ workspace, ledger }: Session, pluginName: string): boolean {
  const name = useResult.getState().report?.outcome.name || workspace.name;
  return ledger.status !== 'pristine' && workspace.origin.kind !== 'lesson' && name === pluginName;
}

/** Since the files were opened, or last updated. */
function hasEdits({ workspace, snapshot }: Session): boolean {
  return snapshot.update?.isEdited ?? snapshot.root !== workspace.original;
}

/** Says whether the user wants the copy as a workspace of its own instead. */
export async function offerUpdate(open: Session, source: Source, copy: Version, from: SourceOrigin): Promise<boolean> {
  const version = useResult.getState().report?.outcome.version?.slice(0, 30);
  const keptAs = `${open.workspace.name}${version ? ` ${version}` : ''} (before the update)`;
  const edits = hasEdits(open) ? ` Your edits are kept in a workspace of their own, ${asCode(keptAs)}.` : '';
  const choice = await ask({
    title: 'Update this workspace?',
    text: `${asCode(source.name)} holds another copy of this plugin. Updating replaces the files here with its files, as one undo step.${edits}`,
    choices: [{ label: 'Open separately' }, { label: 'Update', tone: 'primary' }],
  });
  if (choice === undefined || !(await detachFromDisk(source))) return false;
  if (choice === 0) return true;

  // Undo does not outlast a reload, and saved edits must.
  const before = currentSession();
  if (before?.ledger !== open.ledger) return true;
  if (hasEdits(before) && !(await saveCopy(before, keptAs)) && before.ledger.status === 'saved') {
    notify({ tone: 'error', title: 'Nothing was updated', text: 'There is no room to keep a copy of your edits.' });
    return false;
  }
  const now = currentSession();
  if (now?.ledger !== open.ledger) return true;
  if (from.plugins > 1) now.ledger.sourceTrees.set(source.archive, source.snapshot.root);
  const archives = new Map([...now.snapshot.archives, ...copy.archives]);
  replaceFiles(UPDATE, { ...copy, archives, update: { from, isEdited: false } });
  setAddress(addressOf(now.workspace.id), 'replace');
  followChange(now.snapshot.root);
  return false;
}
