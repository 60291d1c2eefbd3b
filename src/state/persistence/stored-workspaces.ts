// Reads stored workspaces into sessions, and keeps those in line with what other tabs do.
import type { FolderNode } from '../../core/base/files/tree.ts';
import { Refusal } from '../../core/base/limits.ts';
import { pluginOf } from '../session/revision.ts';
import type { Base } from '../session/revision.ts';
import type { Session } from '../session/session.ts';
import type { Sessions } from '../session/sessions.ts';
import type { ReadText } from './catch-up.ts';
import { syncStatusOf } from './merge.ts';
import type { Saver } from './saver.ts';
import type { Connection, Database } from './storage/database.ts';
import { readSession, unreadable } from './storage/read.ts';
import type { WorkspaceRecord } from './storage/records.ts';
import { copyIdOf, settle } from './storage/settle.ts';

/** Events that the user is notified of. */
export type SyncEvent =
  /** Another tab's version has become this workspace. */
  | { kind: 'their-copy'; record: WorkspaceRecord }
  /** The session has become a workspace of its own. */
  | { kind: 'our-copy'; record: WorkspaceRecord }
  | { kind: 'deleted'; key: string }
  /** The open plugin has taken over another tab's changes. */
  | { kind: 'caught-up'; before: FolderNode };

interface Dependencies {
  sessions: Sessions;
  saver: Saver;
  connection: Connection;
  readText: ReadText;
  sweepFetched: (db: Database) => Promise<void>;
  onEvent: (event: SyncEvent) => void;
}

export class StoredWorkspaces {
  readonly #deps: Dependencies;
  #mayHoldGarbage = true;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  /** The session that this tab holds, or else a new one from storage. It is parked until it is opened. */
  async load(id: string): Promise<Session | undefined> {
    const { sessions, saver, connection, onEvent } = this.#deps;
    if (sessions.find(id)) await this.sync(id);
    if (sessions.find(id)) return sessions.find(id);
    const db = await connection
      .use((opened) => opened)
      .catch(() =>
        Promise.reject(new Refusal('This browser blocks storage for this page, so saved workspaces cannot be opened.')),
      );
    const settled = await this.#settle(db, id);
    if (settled === 'missing') return undefined;
    if (settled === 'unreadable') throw unreadable();
    const { session, parts } = await readSession(db, settled, []);
    // Two loads of one workspace can overlap.
    if (sessions.find(id)) return sessions.find(id);
    saver.markStored(session, settled.head.seen, parts);
    sessions.park(session);
    for (const record of settled.copies) onEvent({ kind: 'their-copy', record });
    return session;
  }

  async sync(id: string): Promise<void> {
    const { sessions, saver, connection, readText, onEvent } = this.#deps;
    const session = sessions.find(id);
    // One that is not kept may have been restored, or saved by another tab, as a lesson is.
    if (!session || (session.isKept && saver.statusOf(session) !== 'saved')) return;
    const seen = saver.seenBy(session);
    const { key } = session;
    // If the user has changed it meanwhile, the sync that follows that change takes over.
    const isUnchanged = (): boolean => sessions.withKey(key) === session;
    const db = await connection.use((opened) => opened);
    const settled = await this.#settle(db, id);
    if (settled === 'unreadable') return;
    if (settled === 'missing') {
      if (!isUnchanged() || !session.isKept) return;
      saver.markDeleted(session);
      if (sessions.current?.key === key) onEvent({ kind: 'deleted', key });
      return;
    }

    const { head, record, copies } = settled;
    const { name, hasOwnName } = record;
    const status = syncStatusOf({ writer: key, seen }, head);
    if (status === 'forked') return this.#followFork(db, session);
    for (const copy of copies) onEvent({ kind: 'their-copy', record: copy });
    if (status === 'behind' || !session.isKept) {
      const { caughtUp } = await import('./catch-up.ts');
      const { session: theirs, parts } = await readSession(db, settled, basesOf(session));
      const next = {
        ...(await caughtUp(session, theirs, readText)),
        workspace: theirs.workspace,
        options: theirs.options,
        isAuthor: theirs.isAuthor,
        isKept: true,
      };
      if (!isUnchanged()) return;
      saver.markStored(next, head.seen, parts);
      sessions.update(key, () => next);
      if (sessions.current === next) onEvent({ kind: 'caught-up', before: pluginOf(session.revision).root });
    } else if (isUnchanged() && name !== session.workspace.name)
      sessions.update(key, () => ({ ...session, workspace: { ...session.workspace, name, hasOwnName } }));
  }

  /** Brings the open session up to date, stores what storage refused, and frees what nothing uses. */
  async tidy(): Promise<void> {
    const { sessions, saver, connection, sweepFetched } = this.#deps;
    await saver.whenWritten();
    if (sessions.current) await this.sync(sessions.current.workspace.id);
    // Unsaved work is retried even if this script cannot be loaded.
    const garbage = await import('./storage/garbage.ts').catch(() => undefined);
    if (garbage && (saver.takeHasFreedParts() || this.#mayHoldGarbage)) {
      this.#mayHoldGarbage = false;
      if (await connection.use(garbage.collectGarbage)) await connection.use(sweepFetched);
    }
    saver.retry();
  }

  async #settle(db: Database, id: string): ReturnType<typeof settle> {
    const settled = await settle(db, id);
    if (typeof settled !== 'string' && settled.hasDropped) this.#mayHoldGarbage = true;
    return settled;
  }

  async #followFork(db: Database, { key, workspace }: Session): Promise<void> {
    const { sessions, saver, onEvent } = this.#deps;
    const copy = await this.#settle(db, copyIdOf(workspace.id, key));
    if (sessions.withKey(key)?.workspace.id !== workspace.id) return;
    // The copy may have been deleted since, and these files must not go unsaved.
    if (typeof copy === 'string') return saver.saveAgain(key);
    const { id, name, hasOwnName, origin } = copy.record;
    sessions.update(key, (held) => ({ ...held, workspace: { ...held.workspace, id, name, hasOwnName, origin } }));
    // A key pressed meanwhile went to the old workspace. Saving again brings it here.
    saver.saveAgain(key);
    onEvent({ kind: 'our-copy', record: copy.record });
  }
}

function basesOf({ workspace, revision, past }: Session): Base[] {
  return [workspace.original, revision, ...past.map(({ before }) => before)].map(({ base }) => base);
}
