// Writing a workspace to storage, and what this tab knows to be stored.
import { create } from 'zustand';
import { editsBetween } from '../../core/base/files/edits.ts';
import type { FolderNode } from '../../core/base/files/tree.ts';
import { newId } from '../session/workspace.ts';
import type { Workspace, WorkspaceState } from '../session/workspace.ts';
import { useView } from '../shell/view.ts';
import { database, databaseIfOpen } from './storage/database.ts';
import { FORMAT } from './storage/records.ts';
import type { Head } from './storage/records.ts';
import { write } from './storage/write.ts';

/** One opening of a workspace in this tab, and what of it is known to be stored. */
export interface Ledger {
  writer: string;
  seen: Head['seen'];
  /** `pristine`: an example or a link that is not edited yet, and so not worth saving. */
  status: 'pristine' | 'saving' | 'saved' | 'failed';
  isStored: boolean;
  storedArchives: Set<string>;
  /** All of a source with several plugins, by its archive, kept so that the others stay a click away. */
  sourceTrees: Map<string, FolderNode>;
}

export interface Session extends WorkspaceState {
  workspace: Workspace;
  ledger: Ledger;
}

export function newLedger(stored?: Head): Ledger {
  return {
    writer: newId(),
    seen: stored?.seen ?? {},
    status: stored ? 'saved' : 'pristine',
    isStored: stored !== undefined,
    storedArchives: new Set(stored?.archives),
    sourceTrees: new Map(),
  };
}

interface SavingState {
  /** The open workspace's. */
  ledger: Ledger;
  status: Ledger['status'];
  /** Why the last try to use storage failed. */
  trouble: 'full' | 'denied' | undefined;
}

export const useSaving = create<SavingState>(() => ({ ledger: newLedger(), status: 'pristine', trouble: undefined }));

/** Work that storage has not taken. It stays reachable for as long as the tab is open. */
export const unsaved = new Map<string, Session>();

// Forgetting a writer can only make two versions look unrelated, and then both are kept.
const MOST_WRITERS = 50;

export function setStatus(ledger: Ledger, status: Ledger['status']): void {
  ledger.status = status;
  if (useSaving.getState().ledger === ledger) useSaving.setState({ status });
}

export function noteTrouble(error: unknown): void {
  useSaving.setState({
    trouble: error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'denied',
  });
}

/** Says whether it was stored. */
export async function save(session: Session): Promise<boolean> {
  const { workspace, snapshot, options, ledger } = session;
  const { id, name, hasOwnName, origin, original } = workspace;
  const { writer, sourceTrees } = ledger;
  const { [writer]: saves = 0, ...earlier } = ledger.seen;
  const seen = { ...Object.fromEntries(Object.entries(earlier).slice(-MOST_WRITERS)), [writer]: saves + 1 };
  ledger.seen = seen;
  const archives = [...snapshot.archives].filter(([archive]) => !ledger.storedArchives.has(archive));
  const trees = [...sourceTrees].filter(([tree]) => archives.some(([archive]) => archive === tree));
  if (!ledger.isStored) trees.push([id, original]);
  const record = ledger.isStored ? undefined : ({ format: FORMAT, id, name, hasOwnName, origin } as const);
  const head: Head = {
    format: FORMAT,
    workspace: id,
    writer,
    seen,
    savedAt: Date.now(),
    edits: editsBetween(original, snapshot.root),
    archives: [...snapshot.archives.keys()],
    linksUnseen: snapshot.linksUnseen,
    isArchive: snapshot.isArchive ?? false,
    update: snapshot.update,
    options,
    path: useView.getState().path,
  };

  // Writes are applied in order, so the next one need not wait to learn that these parts are there.
  ledger.isStored = true;
  ledger.storedArchives = new Set(head.archives);
  unsaved.set(id, session);
  if (ledger.status === 'pristine') setStatus(ledger, 'saving');
  try {
    await write(databaseIfOpen() ?? (await database()), { head, record, trees, archives });
  } catch (error) {
    // What was sent after this write may rest on it, so all of it is sent again with the next.
    ledger.isStored = false;
    ledger.storedArchives = new Set();
    setStatus(ledger, 'failed');
    noteTrouble(error);
    return false;
  }
  if (!ledger.isStored) return false;
  if (unsaved.get(id) === session) unsaved.delete(id);
  setStatus(ledger, 'saved');
  useSaving.setState({ trouble: undefined });
  return true;
}

export function wouldLoseWork(): boolean {
  return [...unsaved.values()].some(({ ledger, past }) => ledger.status === 'failed' && past.length > 0);
}
