// The one owner of what is stored. It saves every change of a session, and knows what storage holds of each.
import { create } from 'zustand';
import type { Session } from '../session/session.ts';
import type { Sessions } from '../session/sessions.ts';
import { afterSave } from './merge.ts';
import type { Seen } from './merge.ts';
import type { Connection } from './storage/database.ts';
import { encode } from './storage/encode.ts';
import { write } from './storage/write.ts';

/** `pristine`: there is nothing to save yet. `saving`: new files are on their way. */
type SaveStatus = 'pristine' | 'saving' | 'saved' | 'failed';

type Trouble = 'full' | 'denied';

interface SavingState {
  /** The open session's. */
  status: SaveStatus;
  /** Why some work is not stored. */
  trouble: Trouble | undefined;
}

/** What is known to be stored of one session. */
interface Ledger {
  status: SaveStatus;
  seen: Seen;
  /** The names of the parts that need not be sent again. */
  parts: Set<string>;
  /** What was last sent, or read. */
  sent?: Pick<Session, 'revision' | 'options' | 'isAuthor'>;
  /** A large write is under way. The next one waits, since it must neither repeat that write nor depend on it. */
  isBusy?: boolean;
  trouble?: Trouble;
}

export class Saver {
  readonly store = create<SavingState>(() => ({ status: 'pristine', trouble: undefined }));
  /** By session key. */
  readonly #ledgers = new Map<string, Ledger>();
  readonly #writes = new Set<Promise<void>>();
  readonly #sessions: Sessions;
  readonly #connection: Connection;
  /** From a use of storage other than a save. */
  #otherTrouble: Trouble | undefined;
  #hasFreedParts = false;

  constructor(sessions: Sessions, connection: Connection) {
    this.#sessions = sessions;
    this.#connection = connection;
  }

  start(): void {
    this.#sessions.subscribe((session) => {
      if (this.#isDue(session)) {
        this.#save(session);
        this.retry(session);
      }
      this.#publish();
    });
  }

  statusOf({ key }: Session): SaveStatus {
    return this.#ledgers.get(key)?.status ?? 'pristine';
  }

  seenBy({ key }: Session): Seen {
    return this.#ledgers.get(key)?.seen ?? {};
  }

  /** Storage holds these very files already. */
  markStored({ key, revision, options, isAuthor }: Session, seen: Seen, parts: Iterable<string>): void {
    this.#ledgers.set(key, { status: 'saved', seen, parts: new Set(parts), sent: { revision, options, isAuthor } });
  }

  /** Its workspace was deleted. If the session is still open, its next edit stores it again. */
  markDeleted(session: Session): void {
    const { key, workspace } = session;
    this.#ledgers.set(key, { status: 'pristine', seen: this.seenBy(session), parts: new Set() });
    this.#sessions.forget(workspace.id);
    this.#sessions.update(key, (held) => ({ ...held, isKept: false }));
    this.#publish();
  }

  saveAgain(key: string): void {
    const session = this.#sessions.withKey(key);
    if (session) this.#save(session);
  }

  /** Tries again to store every session that storage refused. */
  retry(except?: Session): void {
    for (const session of this.#sessions.all)
      if (session !== except && this.statusOf(session) === 'failed') this.#save(session);
  }

  noteTrouble(error: unknown): void {
    this.#otherTrouble = troubleOf(error);
    this.#publish();
  }

  wouldLoseWork(): boolean {
    return this.#writes.size > 0 || this.#sessions.all.some((session) => this.statusOf(session) === 'failed');
  }

  /** This also counts edits that are never stored, such as those in an embed. */
  hasUnsavedWork(): boolean {
    return (
      this.wouldLoseWork() || this.#sessions.all.some((one) => one.past.length > 0 && this.statusOf(one) !== 'saved')
    );
  }

  /** Whether a save has stopped using a tree or an archive since this was last asked. */
  takeHasFreedParts(): boolean {
    const hasFreed = this.#hasFreedParts;
    this.#hasFreedParts = false;
    return hasFreed;
  }

  async whenWritten(): Promise<void> {
    while (this.#writes.size > 0) await Promise.all(this.#writes);
  }

  #isDue({ key, isKept, revision, options, isAuthor }: Session): boolean {
    const sent = this.#ledgers.get(key)?.sent;
    return isKept && (sent?.revision !== revision || sent.options !== options || sent.isAuthor !== isAuthor);
  }

  #save(session: Session): void {
    const ledger: Ledger = this.#ledgers.get(session.key) ?? { status: 'pristine', seen: {}, parts: new Set() };
    this.#ledgers.set(session.key, ledger);
    if (ledger.isBusy) return;
    const writing = this.#write(session, ledger).finally(() => this.#writes.delete(writing));
    this.#writes.add(writing);
  }

  async #write(session: Session, ledger: Ledger): Promise<void> {
    const seen = afterSave({ writer: session.key, seen: ledger.seen });
    const { head, parts } = encode(session, seen);
    const fresh = parts.filter(({ name }) => !ledger.parts.has(name));
    ledger.seen = seen;
    ledger.sent = session;
    ledger.isBusy = fresh.some(({ store }) => store === 'archives');
    if (fresh.length > 0 && ledger.status !== 'failed') ledger.status = 'saving';

    const outcome = await this.#connection
      .use((db) => write(db, head, parts, fresh))
      .then(
        (present) => ({ present, trouble: undefined }),
        (error: unknown) => ({ present: undefined, trouble: troubleOf(error) }),
      );
    // After a later write or a deletion, this write's outcome no longer matters.
    if (ledger.seen !== seen || this.#ledgers.get(session.key) !== ledger) return;
    const { present, trouble } = outcome;
    // Another tab may have cleared away a part that only this head still needs.
    const lacksParts = present !== undefined && present.size < parts.length;
    if (present && [...ledger.parts].some((name) => !present.has(name))) this.#hasFreedParts = true;
    if (present) this.#otherTrouble = undefined;
    ledger.parts = present ?? ledger.parts;
    ledger.status = trouble ? 'failed' : 'saved';
    ledger.trouble = trouble;
    ledger.isBusy = false;
    const now = this.#sessions.withKey(session.key);
    if (now && (lacksParts || this.#isDue(now))) this.#save(now);
    this.#publish();
  }

  #publish(): void {
    const { current, all } = this.#sessions;
    const status = current ? this.statusOf(current) : 'pristine';
    const trouble = all.map(({ key }) => this.#ledgers.get(key)?.trouble).find(Boolean) ?? this.#otherTrouble;
    this.store.setState({ status, trouble });
  }
}

function troubleOf(error: unknown): Trouble {
  return error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'denied';
}
