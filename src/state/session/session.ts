// Opening workspaces, and keeping the open one saved.
import { nodeAt } from '../../core/base/files/tree.ts';
import { Refusal } from '../../core/base/limits.ts';
import { asCode } from '../../core/base/text/wording.ts';
import type { LoadOptions } from '../../core/clients/options.ts';
import { fileOf, firstPlaceIn } from '../../core/report/places.ts';
import type { Location, PluginReport } from '../../core/report/types.ts';
import type { Snapshot } from '../../sources/snapshot.ts';
import { newLedger, save, unsaved, useSaving } from '../persistence/saving.ts';
import type { Session } from '../persistence/saving.ts';
import { database } from '../persistence/storage/database.ts';
import { readSnapshot, readTree, unreadable } from '../persistence/storage/read.ts';
import { includes } from '../persistence/storage/records.ts';
import type { Head, WorkspaceRecord } from '../persistence/storage/records.ts';
import { settle } from '../persistence/storage/settle.ts';
import { setAddress } from '../routing/route.ts';
import { embedOptions } from '../shell/embed.ts';
import { notify } from '../shell/feedback.ts';
import { NO_VIEW, useView } from '../shell/view.ts';
import { useResult } from './result.ts';
import { firstFileIn, show } from './viewing.ts';
import { newId, useWorkspace } from './workspace.ts';
import type { Origin } from './workspace.ts';

export function currentSession(): Session | undefined {
  const state = useWorkspace.getState();
  return state.workspace && { ...state, workspace: state.workspace, ledger: useSaving.getState().ledger };
}

export function newSession(
  name: string,
  origin: Origin,
  snapshot: Snapshot,
  options: LoadOptions = {},
  id = newId(),
): Session {
  return {
    workspace: { id, name, origin, original: snapshot.root },
    snapshot,
    options,
    past: [],
    future: [],
    ledger: newLedger(),
  };
}

export interface Arrival {
  place?: Location;
  /** Saves a moment without a verdict, when one is already known. */
  report?: PluginReport;
  isResultHidden?: boolean;
}

/** The workspaces that this tab has left with something to undo or redo. Storage holds no history. */
export const left = new Map<string, Session>();

export function enter({
  ledger,
  place,
  report,
  isResultHidden = embedOptions.hidesResult,
  workspace,
  snapshot,
  options,
  past,
  future,
}: Session & Arrival): void {
  const { root } = snapshot;
  const leaving = currentSession();
  if (leaving?.ledger.isStored && leaving.past.length + leaving.future.length > 0)
    left.set(leaving.workspace.id, leaving);
  left.delete(workspace.id);
  useSaving.setState({ ledger, status: ledger.status });
  useResult.setState({ report, about: report && snapshot, failure: undefined });
  useView.setState({
    ...NO_VIEW,
    isResultHidden,
    tab: 'loads',
    pane: workspace.origin.kind === 'lesson' ? 'lesson' : 'result',
  });
  useWorkspace.setState({ workspace, snapshot, options, past, future });
  const start = place ?? (report && firstPlaceIn(report.outcome));
  const path = firstFileIn(root);
  if (start && nodeAt(root, fileOf(start))) show(start);
  else if (path !== undefined) show({ path });
}

export function addressOf(id: string): string {
  return `#workspace/${id}`;
}

export function tellOfCopy({ id, name }: WorkspaceRecord): void {
  notify({
    tone: 'info',
    title: 'Two tabs changed this workspace',
    text: `Both versions are kept. The other one is ${asCode(name)}.`,
    action: { label: 'Open it', run: () => location.assign(addressOf(id)) },
  });
}

/** Gives `undefined` when there is no such workspace. */
export async function loadSession(id: string): Promise<(Session & Arrival) | undefined> {
  const kept = unsaved.get(id);
  if (kept) return kept;
  const db = await database().catch(() => Promise.reject(new Refusal('This browser denies the page its storage.')));
  const settled = await settle(db, id);
  if (settled === 'missing') return undefined;
  if (settled === 'unreadable') throw unreadable();
  const { record, head, copies } = settled;
  const original = await readTree(db, id);
  const snapshot = await readSnapshot(db, original, head);
  for (const copy of copies) tellOfCopy(copy);
  const workspace = { id, name: record.name, hasOwnName: record.hasOwnName, origin: record.origin, original };
  const place = head.path === undefined ? undefined : { path: head.path };
  return { workspace, snapshot, options: head.options, ...historyOf(head), ledger: newLedger(head), place };
}

function historyOf(head: Head): Pick<Session, 'past' | 'future'> {
  const earlier = left.get(head.workspace);
  if (!earlier) return { past: [], future: [] };
  const { past, future, snapshot, ledger } = earlier;
  return includes(ledger.seen, head)
    ? { past, future }
    : { past: [...past, { label: 'the other tab’s changes', snapshot }], future: [] };
}

/** Enters a workspace that is worth keeping from the start, such as a dropped source. */
export function enterAndKeep(session: Session & Arrival, how: 'push' | 'replace' = 'push'): void {
  notify(undefined);
  enter(session);
  setAddress(addressOf(session.workspace.id), how);
  // In a task of its own, since storing a large listing takes a while. An edit before then saves everything anyway.
  session.ledger.status = 'saving';
  useSaving.setState({ status: 'saving' });
  setTimeout(() => session.ledger.isStored || void save(session));
}
