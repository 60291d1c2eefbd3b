// Tabs as the page wires them up, on a database in memory.
import 'fake-indexeddb/auto';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { decodeText, readBytes } from '../../src/core/base/files/content.ts';
import type { Edit } from '../../src/core/base/files/edits.ts';
import { treeOf } from '../../src/core/base/files/memory.ts';
import { filesIn } from '../../src/sources/snapshot.ts';
import { readZip } from '../../src/sources/zip/read.ts';
import type { ReadText } from '../../src/state/persistence/catch-up.ts';
import { Saver } from '../../src/state/persistence/saver.ts';
import { Connection } from '../../src/state/persistence/storage/database.ts';
import { listStored } from '../../src/state/persistence/storage/list.ts';
import { StoredWorkspaces } from '../../src/state/persistence/stored-workspaces.ts';
import type { SyncEvent } from '../../src/state/persistence/stored-workspaces.ts';
import { afterUndoOrRedo, withStep } from '../../src/state/session/history.ts';
import type { Direction } from '../../src/state/session/history.ts';
import { edited, revisionOf, snapshotOf } from '../../src/state/session/revision.ts';
import type { Revision } from '../../src/state/session/revision.ts';
import { newSession } from '../../src/state/session/session.ts';
import type { Session } from '../../src/state/session/session.ts';
import { Sessions } from '../../src/state/session/sessions.ts';
import { contentsOf } from './plugins.ts';
import { zipOf } from './zips.ts';

type Texts = Record<string, string>;

const readText: ReadText = async (content, archives) => {
  const bytes = await readBytes(filesIn({ ...snapshotOf(treeOf({})), archives }), content, Infinity);
  return bytes && decodeText(bytes);
};

export function sessionOf(files: Texts): Session {
  return newSession({ id: 'w', name: 'demo', origin: { kind: 'new' } }, revisionOf(snapshotOf(treeOf(files))));
}

export async function zipped(files: Texts): Promise<Revision> {
  const [archive, blob] = [randomUUID(), new Blob([zipOf(files)])];
  const { root } = await readZip(blob, archive);
  return revisionOf({ root, archives: new Map([[archive, blob]]), linksUnseen: false, isArchive: true });
}

export function withEdit(session: Session, ...edits: Edit[]): Session {
  return withStep(session, { kind: 'edit', label: 'an edit' }, edited(session.revision, edits));
}

export function withTyping(session: Session, path: string, text: string): Session {
  const after = edited(session.revision, [{ op: 'write', path, content: { text } }]);
  return withStep(session, { kind: 'typing', label: 'typing', path }, after);
}

export function textsOf(revision: Revision) {
  return contentsOf(filesIn(revision));
}

export class Tab {
  readonly sessions = new Sessions();
  readonly news: SyncEvent[] = [];
  readonly #browser: string;
  readonly connection: Connection;
  readonly saver: Saver;
  readonly stored: StoredWorkspaces;

  constructor(browser: string = randomUUID()) {
    this.#browser = browser;
    const { sessions } = this;
    const connection = (this.connection = new Connection(browser));
    const saver = (this.saver = new Saver(sessions, connection));
    this.stored = new StoredWorkspaces({
      sessions,
      saver,
      connection,
      readText,
      sweepFetched: async () => {},
      onEvent: (news) => this.news.push(news),
    });
    saver.start();
  }

  get session(): Session {
    if (!this.sessions.current) throw new Error('Nothing is open');
    return this.sessions.current;
  }

  static async with(session: Session) {
    const tab = new Tab();
    tab.sessions.open(session);
    await tab.saver.whenWritten();
    return tab;
  }

  /** Also what a reload gives. */
  async another(id = this.session.workspace.id) {
    await this.saver.whenWritten();
    return new Tab(this.#browser).open(id);
  }

  async open(id: string) {
    const session = await this.stored.load(id);
    if (!session) throw new Error(`There is no workspace ${id}`);
    this.sessions.open(session);
    return this;
  }

  /** The promise is for the save. Saves are ordered by their millisecond, so it also waits for the next one. */
  async change(change: (session: Session) => Session) {
    this.sessions.update(this.session.key, change);
    await this.saver.whenWritten();
    await sleep(2);
  }

  type(path: string, text: string) {
    return this.change((session) => withTyping(session, path, text));
  }

  step(direction: Direction) {
    return this.change((session) => afterUndoOrRedo(session, direction));
  }

  texts() {
    return textsOf(this.session.revision);
  }

  list() {
    return this.connection.use(listStored);
  }

  count(store: 'archives' | 'trees' | 'heads' | 'workspaces') {
    return this.connection.use((db) => db.count(store));
  }
}
