// The one owner of the user's work in this tab: the open session, and the parked ones that were open before.
import { create } from 'zustand';
import { EMPTY_FOLDER } from '../../core/base/files/tree.ts';
import type { LoadOptions } from '../../core/clients/options.ts';
import type { Snapshot } from '../../sources/snapshot.ts';
import { asLearnerSees, attemptIn } from './exercise.ts';
import { pluginOf, snapshotOf } from './revision.ts';
import type { Session, Workspace } from './session.ts';

/** The open session, and the parts of it that most of the page needs. */
export interface OpenState {
  session: Session | undefined;
  workspace: Workspace | undefined;
  /** The open plugin. */
  snapshot: Snapshot;
  options: LoadOptions;
  /** Set while the open plugin is an exercise that is being taken, and different for each. */
  attempt: string | undefined;
  /** False for an exercise until its settings have been read. */
  offersFixes: boolean;
  /** Aborted once another plugin is opened, in this workspace or another. */
  signal: AbortSignal;
}

export class Sessions {
  readonly store = create<OpenState>(() => ({
    session: undefined,
    workspace: undefined,
    snapshot: snapshotOf(EMPTY_FOLDER),
    options: {},
    attempt: undefined,
    offersFixes: true,
    signal: new AbortController().signal,
  }));
  /** By key. */
  readonly #parked = new Map<string, Session>();
  readonly #listeners = new Set<(session: Session) => void>();
  readonly #parksAll: boolean;
  #controller = new AbortController();

  /** Without `parksAll`, a session that is not worth saving is dropped when another is opened. */
  constructor({ parksAll = false } = {}) {
    this.#parksAll = parksAll;
  }

  get current(): Session | undefined {
    return this.store.getState().session;
  }

  get all(): Session[] {
    return [...(this.current ? [this.current] : []), ...this.#parked.values()];
  }

  find(workspaceId: string): Session | undefined {
    return this.all.find(({ workspace }) => workspace.id === workspaceId);
  }

  withKey(key: string): Session | undefined {
    return this.all.find((session) => session.key === key);
  }

  /** Calls the listener for every new or changed session, open or parked. */
  subscribe(listener: (session: Session) => void): void {
    this.#listeners.add(listener);
  }

  /** A session that is already held is opened as it is now, since the one given may be out of date. */
  open(given: Session): void {
    const session = this.withKey(given.key) ?? given;
    const leaving = this.current;
    if (leaving && (leaving.isKept || this.#parksAll)) this.#parked.set(leaving.key, leaving);
    this.forget(session.workspace.id);
    this.#show(session);
    this.#announce(session);
  }

  park(session: Session): void {
    this.#parked.set(session.key, session);
    this.#announce(session);
  }

  /** Does nothing once that session is gone. */
  update(key: string, change: (session: Session) => Session): void {
    const before = this.withKey(key);
    const session = before && change(before);
    if (!session || session === before) return;
    if (before === this.current) this.#show(session);
    else this.#parked.set(key, session);
    this.#announce(session);
  }

  /** Drops what is parked of a workspace. */
  forget(workspaceId: string): void {
    for (const { key, workspace } of this.#parked.values()) if (workspace.id === workspaceId) this.#parked.delete(key);
  }

  #show(session: Session): void {
    const { key, workspace, revision, options } = session;
    const attempt = attemptIn(session);
    const snapshot = attempt ? asLearnerSees(pluginOf(revision)) : pluginOf(revision);
    const before = this.store.getState();
    const offersFixes = attempt === before.attempt ? before.offersFixes : !attempt;
    if (key !== this.current?.key || revision.folder !== this.current.revision.folder) {
      this.#controller.abort();
      this.#controller = new AbortController();
    }
    this.store.setState({
      session,
      workspace,
      snapshot,
      options,
      attempt,
      offersFixes,
      signal: this.#controller.signal,
    });
  }

  #announce(session: Session): void {
    for (const listener of this.#listeners) listener(session);
  }
}
