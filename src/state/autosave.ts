// Ties saving to editing, and this tab to the others.
import { asCode } from '../core/rules/wording.ts';
import { notify } from './feedback.ts';
import { setAddress, useRoute } from './route.ts';
import { save, setStatus, useSaving, wouldLoseWork } from './saving.ts';
import { addressOf, currentSession, tellOfCopy } from './session.ts';
import { database } from './storage/database.ts';
import { readSnapshot } from './storage/read.ts';
import { includes } from './storage/records.ts';
import { copyIdOf, settle } from './storage/settle.ts';
import { followChange } from './view.ts';
import { replaceFiles, useWorkspace } from './workspace.ts';

const RECONCILE_AFTER_MS = 400;

let isCatchingUp = false;
let timer: ReturnType<typeof setTimeout> | undefined;

function saveOpen(): void {
  const session = currentSession();
  if (!session) return;
  const { workspace, ledger } = session;
  // From its first edit an example or a link is a saved workspace, and a reload must find that.
  if (ledger.status === 'pristine' && workspace.origin.kind !== 'lesson' && useSaving.getState().trouble !== 'denied')
    setAddress(addressOf(workspace.id), 'replace');
  void save(session);
  clearTimeout(timer);
  timer = setTimeout(() => reconcileQuietly('edit'), RECONCILE_AFTER_MS);
}

/** It only tidies. If storage fails, the next save says so. */
function reconcileQuietly(after: 'edit' | 'focus'): void {
  reconcile(after).catch(() => undefined);
}

async function reconcile(after: 'edit' | 'focus'): Promise<void> {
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
  } else if (includes(head.seen, { writer, seen })) {
    const snapshot = await readSnapshot(db, workspace.original, head);
    if (!isUntouched()) return;
    ledger.seen = head.seen;
    isCatchingUp = true;
    replaceFiles('the other tab’s changes', {
      ...snapshot,
      archives: new Map([...session.snapshot.archives, ...snapshot.archives]),
    });
    useWorkspace.setState({ workspace: { ...workspace, name: record.name }, options: head.options });
    isCatchingUp = false;
    followChange(session.snapshot.root);
  } else {
    const copy = await settle(db, copyIdOf(workspace.id, writer));
    if (typeof copy === 'string' || useSaving.getState().ledger !== ledger) return;
    const { id, name, origin } = copy.record;
    useWorkspace.setState({ workspace: { ...workspace, id, name, origin } });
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

export function startSaving(): void {
  useWorkspace.subscribe((now, before) => {
    if (isCatchingUp || !now.workspace || now.workspace !== before.workspace) return;
    const isWorthSaving =
      now.snapshot !== before.snapshot ||
      (now.options !== before.options && useSaving.getState().status !== 'pristine');
    if (isWorthSaving) saveOpen();
  });
  addEventListener('focus', () => reconcileQuietly('focus'));
  addEventListener('beforeunload', (event) => {
    if (wouldLoseWork()) event.preventDefault();
  });
}
