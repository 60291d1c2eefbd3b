// Shows what the address names, and keeps the address naming what is shown.
import * as v from 'valibot';
import { create } from 'zustand';
import { Refusal } from '../../core/base/limits.ts';
import { optionsSchema } from '../../sources/schemas.ts';
import type { Arrival } from '../session/entering.ts';
import type { Session, Workspace } from '../session/session.ts';
import type { Sessions } from '../session/sessions.ts';
import { addressOf } from '../shell/addresses.ts';
import { messageOf } from '../shell/feedback.ts';
import { useView } from '../shell/view.ts';
import { parseRoute } from './route.ts';
import type { Route } from './route.ts';

/** The browser's address bar, and the data of its current history entry. */
export interface Address {
  hash: () => string;
  note: () => unknown;
  set: (hash: string, how: 'push' | 'replace', note: unknown) => void;
}

export interface Destination extends Arrival {
  session: Session;
}

/** Gives `undefined` when the open workspace stays. Throws a `Refusal` when the address names nothing. */
export type Resolve = (route: Route) => Promise<Destination | undefined>;

/** Why the address shows nothing. */
export interface AddressProblem {
  title: string;
  text: string;
  /** Trying again may help, as it does when a script failed to load. */
  mayPass: boolean;
}

interface RouteState {
  route: Route;
  problem: AddressProblem | undefined;
  /** The address of the open workspace, to come back to from a page. */
  workbench: string | undefined;
}

interface Needs {
  address: Address;
  sessions: Sessions;
  enter: (session: Session, arrival: Arrival) => void;
  /** Without storage, a workspace's own address would name nothing after a reload. */
  canStore: () => boolean;
}

/** A history entry notes what is no edit, and so is not saved: the file in view, and an unedited plugin's client. */
const noteSchema = v.object({ id: v.string(), path: v.optional(v.string()), options: v.optional(optionsSchema) });

export class Router {
  readonly store;
  readonly #needs: Needs;
  /** Workspaces that go by the address that they were opened with. */
  readonly #shown = new Map<string, { id: string; isResultHidden: boolean }>();
  #resolve: Resolve = async () => undefined;
  #visit = new AbortController();

  constructor(needs: Needs) {
    this.#needs = needs;
    const route = parseRoute(needs.address.hash());
    this.store = create<RouteState>(() => ({ route, problem: undefined, workbench: undefined }));
  }

  start(resolve: Resolve): void {
    this.#resolve = resolve;
    this.#needs.sessions.store.subscribe(({ session }, { session: before }) => {
      if (!session || session.key !== before?.key) return;
      if (session.isKept !== before.isKept || session.workspace.id !== before.workspace.id)
        this.#takeOwnAddress(session);
      if (session.options !== before.options) this.#takeNote();
    });
    useView.subscribe(({ path }, before) => path !== before.path && path !== undefined && this.#takeNote());
  }

  async follow(): Promise<void> {
    const { address, sessions, enter } = this.#needs;
    this.#visit.abort();
    const { signal } = (this.#visit = new AbortController());
    const hash = address.hash();
    const route = parseRoute(hash);
    const { route: from, workbench } = this.store.getState();
    const note = v.safeParse(noteSchema, address.note());
    const open = sessions.current?.workspace;
    if (open && workbench !== undefined && workbench !== ownAddressOf(open))
      this.#shown.set(workbench, { id: open.id, isResultHidden: useView.getState().isResultHidden });
    try {
      // Coming back from a page finds the plugin just as it was left.
      const destination =
        from.kind === 'page' && hash === workbench ? undefined : (this.#heldAt(hash) ?? (await this.#resolve(route)));
      if (signal.aborted || hash !== address.hash()) return;
      if (destination) {
        const { session, ...arrival } = note.success ? withNote(destination, note.output) : destination;
        enter(session, arrival);
      }
      this.store.setState({ route, problem: undefined, workbench: route.kind === 'page' ? workbench : hash });
      if (destination) this.#takeOwnAddress(destination.session);
    } catch (error) {
      const title = `This ${route.kind === 'workspace' ? 'workspace' : 'link'} cannot be opened`;
      const problem = { title, text: messageOf(error), mayPass: !(error instanceof Refusal) };
      if (!signal.aborted) this.store.setState({ route, problem });
    }
  }

  /** Opens a workspace that no address led to, such as a dropped zip. */
  open({ session, ...arrival }: Destination): void {
    this.#needs.enter(session, arrival);
    this.#setAddress(ownAddressOf(session.workspace), 'push');
  }

  /** Leaves a page, or a problem, for the open workspace. */
  showOpen(): void {
    const { workbench } = this.store.getState();
    if (workbench !== undefined) this.#setAddress(workbench, 'replace');
  }

  #heldAt(hash: string): Destination | undefined {
    const shown = this.#shown.get(hash);
    const session = shown && this.#needs.sessions.find(shown.id);
    return session && { session, isResultHidden: shown.isResultHidden };
  }

  /** Once a workspace is saved, a reload must find it, and not the example or the link that it began as. */
  #takeOwnAddress({ isKept, workspace }: Session): void {
    if (!isKept || !this.#needs.canStore()) return;
    const { workbench } = this.store.getState();
    if (workbench !== undefined) this.#shown.delete(workbench);
    if (workbench === this.#needs.address.hash()) this.#setAddress(ownAddressOf(workspace), 'replace');
    else this.store.setState({ workbench: ownAddressOf(workspace) });
  }

  #setAddress(hash: string, how: 'push' | 'replace'): void {
    const { address } = this.#needs;
    this.#visit.abort();
    if (address.hash() !== hash) address.set(hash, how, this.#note());
    this.store.setState({ route: parseRoute(hash), problem: undefined, workbench: hash });
  }

  #note(): v.InferOutput<typeof noteSchema> | undefined {
    const session = this.#needs.sessions.current;
    return session && { id: session.workspace.id, path: useView.getState().path, options: session.options };
  }

  #takeNote(): void {
    const hash = this.#needs.address.hash();
    if (hash === this.store.getState().workbench) this.#needs.address.set(hash, 'replace', this.#note());
  }
}

function ownAddressOf({ id, origin }: Workspace): string {
  return origin.kind === 'lesson' ? `#lesson/${origin.id}` : addressOf(id);
}

function withNote(destination: Destination, { id, path, options }: v.InferOutput<typeof noteSchema>): Destination {
  const { session, place } = destination;
  return {
    ...destination,
    session: session.isKept || !options ? session : { ...session, options },
    place: id === session.workspace.id && path !== undefined ? { path } : place,
  };
}
