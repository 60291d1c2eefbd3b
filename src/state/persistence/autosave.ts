import { setAddress } from '../routing/route.ts';
// Ties saving to editing.
import { useResult } from '../session/result.ts';
import { addressOf, currentSession } from '../session/session.ts';
import { useWorkspace } from '../session/workspace.ts';
import { save, useSaving, wouldLoseWork } from './saving.ts';
import type { Ledger } from './saving.ts';

const RECONCILE_AFTER_MS = 400;

let isCatchingUp = false;
let timer: ReturnType<typeof setTimeout> | undefined;

export function saveOpen(): void {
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

/** For a change that came from storage. */
export function withoutSaving(change: () => void): void {
  isCatchingUp = true;
  change();
  isCatchingUp = false;
}

/** It only tidies. If storage fails, the next save says so. */
function reconcileQuietly(after: 'edit' | 'focus'): void {
  import('./reconciling.ts').then(({ reconcile }) => reconcile(after)).catch(() => undefined);
}

const manifestNames = new WeakMap<Ledger, string>();

/** When the plugin gets another name, so does its workspace. */
function followManifestName(): void {
  const { report, about } = useResult.getState();
  const name = report?.outcome.name.slice(0, 100);
  const session = currentSession();
  if (!session || about !== session.snapshot || name === undefined) return;
  const { workspace, ledger } = session;
  const before = manifestNames.get(ledger) ?? name;
  manifestNames.set(ledger, name);
  if ([before, workspace.name, ''].includes(name) || workspace.hasOwnName || workspace.origin.kind === 'lesson') return;
  // If storage fails, the save of the edit says so.
  import('../features/workspaces/workspace-list.ts')
    .then(({ renameWorkspace }) => renameWorkspace(workspace.id, { name }))
    .catch(() => undefined);
}

export function startSaving(): void {
  useWorkspace.subscribe((now, before) => {
    if (isCatchingUp || !now.workspace || now.workspace !== before.workspace) return;
    const isWorthSaving =
      now.snapshot !== before.snapshot ||
      (now.options !== before.options && useSaving.getState().status !== 'pristine');
    if (isWorthSaving) saveOpen();
  });
  useResult.subscribe(followManifestName);
  addEventListener('focus', () => reconcileQuietly('focus'));
  addEventListener('beforeunload', (event) => {
    if (wouldLoseWork()) event.preventDefault();
  });
}
