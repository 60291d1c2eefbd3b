// The list of workspaces, and what can be done to one.
import { FIRST_VISIT_ID } from '../../../content/first-visit.ts';
import { treeOf } from '../../../core/base/files/memory.ts';
import { asCode } from '../../../core/base/text/wording.ts';
import { manifestTemplate } from '../../../core/tools/assist/templates.ts';
import { save, unsaved } from '../../persistence/saving.ts';
import type { Session } from '../../persistence/saving.ts';
import { deleteStored, renameStored } from '../../persistence/storage/change.ts';
import type { Names } from '../../persistence/storage/change.ts';
import { database } from '../../persistence/storage/database.ts';
import { listStored } from '../../persistence/storage/read.ts';
import type { Listed } from '../../persistence/storage/read.ts';
import { setAddress } from '../../routing/route.ts';
import { addressOf, currentSession, enterAndKeep, left, loadSession, newSession } from '../../session/session.ts';
import { originOfFiles, snapshotOf, useWorkspace } from '../../session/workspace.ts';
import { ask } from '../../shell/feedback.ts';

export type { Listed };

/** The latest first. Lessons keep their attempts apart. */
export async function listWorkspaces(): Promise<Listed[]> {
  const stored = await database().then(listStored, () => []);
  const kept = [...unsaved.values()]
    .filter(({ ledger }) => ledger.status === 'failed')
    .map((session): Listed => {
      const { id, name } = session.workspace;
      return { id, name, origin: originOfFiles(session), state: 'unsaved' };
    });
  return [...kept, ...stored.filter(({ id }) => !kept.some((other) => other.id === id))].filter(
    ({ origin }) => origin?.kind !== 'lesson',
  );
}

export async function sessionOf(id: string): Promise<Session | undefined> {
  const open = currentSession();
  return open?.workspace.id === id ? open : loadSession(id);
}

export function openWorkspace(id: string): void {
  location.assign(addressOf(id));
}

export function newWorkspace(): void {
  const name = 'my-plugin';
  enterAndKeep(newSession(name, { kind: 'new' }, snapshotOf(treeOf({ 'plugin.json': manifestTemplate(name) }))));
}

export async function renameWorkspace(id: string, names: Names): Promise<void> {
  const kept = unsaved.get(id);
  if (kept) kept.workspace = { ...kept.workspace, ...names };
  useWorkspace.setState(({ workspace }) => (workspace?.id === id ? { workspace: { ...workspace, ...names } } : {}));
  const open = currentSession();
  if (open?.workspace.id === id && open.ledger.status === 'pristine') {
    setAddress(addressOf(id), 'replace');
    await save(open);
  } else if (kept?.ledger.status !== 'failed') await renameStored(await database(), id, names);
}

/** Says whether it was stored. */
export function saveCopy({ workspace, snapshot, options, ledger }: Session, name: string): Promise<boolean> {
  const { origin, original } = workspace;
  const copy = newSession(name, origin.kind === 'lesson' ? { kind: 'new' } : origin, snapshot, options);
  copy.ledger.sourceTrees = new Map(ledger.sourceTrees);
  return save({ ...copy, workspace: { ...copy.workspace, hasOwnName: true, original } });
}

export async function duplicateWorkspace(id: string): Promise<void> {
  const source = await sessionOf(id);
  if (source) await saveCopy(source, `${source.workspace.name} (copy)`);
}

export async function forgetWorkspace(id: string): Promise<void> {
  unsaved.delete(id);
  left.delete(id);
  const open = currentSession();
  // Otherwise its absence from storage would be taken for another tab's doing, and mended.
  if (open?.workspace.id === id) open.ledger.status = 'pristine';
  // Where storage is denied, there is nothing in it to delete.
  const db = await database().catch(() => undefined);
  if (db) await deleteStored(db, id);
}

export async function deleteWorkspace({ id, name }: Listed): Promise<void> {
  const text = `${asCode(name)} and your edits to it will be removed from this browser. This cannot be undone.`;
  if (
    (await ask({ title: 'Delete this workspace?', text, choices: [{ label: 'Delete', tone: 'danger' }] })) === undefined
  )
    return;
  await forgetWorkspace(id);
  if (currentSession()?.workspace.id !== id) return;
  const next = (await listWorkspaces()).find(({ state }) => state !== 'unreadable');
  location.replace(next ? addressOf(next.id) : `#example/${FIRST_VISIT_ID}`);
}
