// Brings this tab into line with what other tabs have done to the open workspace.
import { asCode } from '../../core/base/text/wording.ts';
import { setAddress, useRoute } from '../routing/route.ts';
import { addressOf, currentSession, tellOfCopy } from '../session/session.ts';
import { followChange } from '../session/viewing.ts';
import { replaceFiles, useWorkspace } from '../session/workspace.ts';
import { notify } from '../shell/feedback.ts';
import { saveOpen, withoutSaving } from './autosave.ts';
import { setStatus, useSaving } from './saving.ts';
import { database } from './storage/database.ts';
import { readSnapshot } from './storage/read.ts';
import { includes } from './storage/records.ts';
import { copyIdOf, settle } from './storage/settle.ts';

export async function reconcile(after: 'edit' | 'focus'): Promise<void> {
  const session = currentSession();
  if (session?.ledger.status !== 'saved') return;
  const { workspace, ledger } = session;
  const { seen, writer } = ledger;
  const isUntouched = (): boolean => useSaving.getState().ledger === ledger && ledger.seen === seen;
  const db = await database();
  const settled = await settle(db, workspace.id);
  if (settled === 'unreadable') return;
  if (settled === 'missing') {
    // Deleted in another tab. The next edit here stores it whole again.
    ledger.isStored = false;
    ledger.storedArchives = new Set();
    if (useSaving.getState().ledger !== ledger) return;
    if (after === 'edit' || !isUntouched()) return saveOpen();
    setStatus(ledger, 'pristine');
    notify({
      tone: 'info',
      title: 'Another tab deleted this workspace',
      text: 'It is still open here, and an edit saves it again.',
      action: { label: 'Keep it', run: saveOpen },
    });
    return;
  }

  const { head, record, copies } = settled;
  if (head.writer === writer || includes(seen, head)) {
    for (const copy of copies) tellOfCopy(copy);
    if (after === 'focus' && isUntouched() && record.name !== workspace.name)
      useWorkspace.setState({ workspace: { ...workspace, name: record.name, hasOwnName: record.hasOwnName } });
  } else if (includes(head.seen, { writer, seen })) {
    const snapshot = await readSnapshot(db, workspace.original, head);
    if (!isUntouched()) return;
    ledger.seen = head.seen;
    withoutSaving(() => {
      replaceFiles('the other tab’s changes', {
        ...snapshot,
        archives: new Map([...session.snapshot.archives, ...snapshot.archives]),
      });
      useWorkspace.setState({
        workspace: { ...workspace, name: record.name, hasOwnName: record.hasOwnName },
        options: head.options,
      });
    });
    followChange(session.snapshot.root);
  } else {
    const copy = await settle(db, copyIdOf(workspace.id, writer));
    if (typeof copy === 'string' || useSaving.getState().ledger !== ledger) return;
    const { id, name, origin } = copy.record;
    useWorkspace.setState({ workspace: { ...workspace, id, name, hasOwnName: true, origin } });
    if (useRoute.getState().route.kind === 'workspace' || workspace.origin.kind === 'lesson')
      setAddress(addressOf(id), 'replace');
    notify({
      tone: 'info',
      title: 'Two tabs changed this workspace',
      text: `Both versions are kept. This tab’s is now ${asCode(name)}.`,
    });
    // A key pressed meanwhile went to the old workspace. Saving again brings it here.
    if (ledger.seen !== seen) saveOpen();
  }
}
