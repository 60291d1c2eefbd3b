// Keeps the address bar and the page in step, in both directions.
import * as v from 'valibot';
import { create } from 'zustand';
import { Refusal } from '../../core/base/limits.ts';
import { optionsSchema } from '../../sources/schemas.ts';
import type { Arrival } from '../session/entering.ts';
import { hasFolder } from '../session/revision.ts';
import type { Session, Workspace } from '../session/session.ts';
import type { Sessions } from '../session/sessions.ts';
import { addressOf } from '../shell/addresses.ts';
import { messageOf } from '../shell/feedback.ts';
import { useView } from '../shell/view.ts';
import { parseRoute } from './route.ts';
import type { Route } from './route.ts';

/** The browser's address bar, and the data of its current history entry. */
interface Address {
  hash: () => string;
  note: () => unknown;
  set: (hash: string, how: 'push' | 'replace', note: unknown) => void;
}

export interface Destination extends Arrival {
  session: Session;
}

/** Gives `undefined` when the open workspace stays. Throws a `Refusal` when the address names nothing. */
export type Resolve = (route: Route, signal: AbortSignal) => Promise<Destination | undefined>;

/** Why the address shows nothing. */
export interface AddressProblem {
  title: string;
  text: string;
  /** For example, a script failed to load. */
  canRetry: boolean;
}

interface RouteState {
  route: Route;
  problem: AddressProblem | undefined;
  /** The address of the open workspace, to come back to from a page. */
  workbench: string | undefined;
}

interface Dependencies {
  address: Address;
  sessions: Sessions;
  enter: (session: Session, arrival: Arrival) => void;
  /** Without storage, a workspace's own address would name nothing after a reload. */
  canStore: () => boolean;
}

/** A history entry stores the view: the overview or the plugin and file in view, and an unedited plugin's client. */
const noteSchema = v.object({
  id: v.string(),
  path: v.optional(v.string()),
  options: v.optional(optionsSchema),
  isOverview: v.optional(v.boolean()),
  /** After an update, which gives the files another `base`, the folder may mean something else. */
  plugin: v.optional(v.object({ base: v.string(), folder: v.string(), name: v.string() })),
});

type Note = v.InferOutput<typeof noteSchema>;

export class Router {
  readonly store;
  readonly #deps: Dependencies;
  /** Unsaved workspaces, by the address that they were opened with. */
  readonly #shown = new Map<string, { id: string; isResultHidden: boolean }>();
  #resolve: Resolve = async () => undefined;
  #visit = new AbortController();

  constructor(deps: Dependencies) {
    this.#deps = deps;
    const route = parseRoute(deps.address.hash());
    this.store = create<RouteState>(() => ({ route, problem: undefined, workbench: undefined }));
  }

  start(resolve: Resolve): void {
    this.#resolve = resolve;
    this.#deps.sessions.store.subscribe(({ session }, { session: before }) => {
      if (!session || session.key !== before?.key) return;
      if (session.isKept !== before.isKept || session.workspace.id !== before.workspace.id)
        this.#takeOwnAddress(session);
      const [now, was] = [session.revision, before.revision];
      if (session.options !== before.options || now.folder !== was.folder || now.base !== was.base) this.#takeNote();
    });
    useView.subscribe(({ path, isOverview }, before) => {
      if ((path !== before.path && path !== undefined) || isOverview !== before.isOverview) this.#takeNote();
    });
  }

  async follow(): Promise<void> {
    const { address, sessions, enter } = this.#deps;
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
      const found =
        from.kind === 'page' && hash === workbench
          ? undefined
          : (this.#heldAt(hash) ?? (await this.#resolve(route, signal)));
      if (signal.aborted || hash !== address.hash()) return;
      const destination = found ?? (note.success && route.kind !== 'page' ? this.#otherView(note.output) : undefined);
      if (destination) {
        const { session, ...arrival } = note.success ? withNote(destination, note.output) : destination;
        enter(session, arrival);
      }
      this.store.setState({ route, problem: undefined, workbench: route.kind === 'page' ? workbench : hash });
      if (destination) this.#takeOwnAddress(destination.session);
    } catch (error) {
      const title = `This ${route.kind === 'workspace' ? 'workspace' : 'link'} cannot be opened`;
      const problem = { title, text: messageOf(error), canRetry: !(error instanceof Refusal) };
      if (!signal.aborted) this.store.setState({ route, problem });
    }
  }

  /** Opens a workspace that no address led to, such as a dropped zip. */
  open({ session, ...arrival }: Destination): void {
    // The entry that is left keeps its note.
    this.store.setState({ workbench: undefined });
    this.#deps.enter(session, arrival);
    this.#setAddress(ownAddressOf(session.workspace), 'push');
  }

  /** Goes to the overview or to a plugin of the open workspace. They share an address, and each has a history entry. */
  goWithin(arrival: Arrival): void {
    const { address, sessions, enter } = this.#deps;
    const { workbench } = this.store.getState();
    if (!sessions.current || workbench === undefined) return;
    address.set(workbench, 'push', undefined);
    this.#setAddress(workbench, 'replace');
    enter(sessions.current, arrival);
    this.#takeNote();
  }

  /** Leaves a page, or a problem, for the open workspace. */
  showOpen(): void {
    const { workbench } = this.store.getState();
    if (workbench !== undefined) this.#setAddress(workbench, 'replace');
  }

  /** The open workspace, if the note is of another view of it. */
  #otherView({ id, isOverview, plugin }: Note): Destination | undefined {
    const session = this.#deps.sessions.current;
    if (session?.workspace.id !== id || !plugin) return undefined;
    const isShown =
      isOverview === useView.getState().isOverview && (isOverview || plugin.folder === session.revision.folder);
    return isShown ? undefined : { session };
  }

  #heldAt(hash: string): Destination | undefined {
    const shown = this.#shown.get(hash);
    const session = shown && this.#deps.sessions.find(shown.id);
    return session && { session, isResultHidden: shown.isResultHidden };
  }

  /** Once a workspace is saved, a reload must find it, and not the example or the link that it began as. */
  #takeOwnAddress({ isKept, workspace }: Session): void {
    if (!isKept || !this.#deps.canStore()) return;
    const { workbench } = this.store.getState();
    if (workbench !== undefined) this.#shown.delete(workbench);
    if (workbench === this.#deps.address.hash()) this.#setAddress(ownAddressOf(workspace), 'replace');
    else this.store.setState({ workbench: ownAddressOf(workspace) });
  }

  #setAddress(hash: string, how: 'push' | 'replace'): void {
    const { address } = this.#deps;
    this.#visit.abort();
    if (address.hash() !== hash) address.set(hash, how, this.#note());
    this.store.setState({ route: parseRoute(hash), problem: undefined, workbench: hash });
  }

  #note(): Note | undefined {
    const session = this.#deps.sessions.current;
    if (!session) return undefined;
    const { path, isOverview } = useView.getState();
    const { base, folder, source } = session.revision;
    const plugin = { base: base.id, folder, name: source?.plugin ?? '' };
    return { id: session.workspace.id, path, options: session.options, isOverview, plugin };
  }

  #takeNote(): void {
    const hash = this.#deps.address.hash();
    if (hash === this.store.getState().workbench) this.#deps.address.set(hash, 'replace', this.#note());
  }
}

function ownAddressOf({ id, origin }: Workspace): string {
  return origin.kind === 'lesson' ? `#lesson/${origin.id}` : addressOf(id);
}

function withNote(destination: Destination, { id, path, options, isOverview, plugin }: Note): Destination {
  const { session } = destination;
  const { revision, workspace } = session;
  const isThere = plugin?.base === revision.base.id && hasFolder(revision, plugin.folder);
  return {
    ...destination,
    session: session.isKept || !options ? session : { ...session, options },
    ...(id === workspace.id && {
      place: path === undefined ? destination.place : { path },
      isOverview,
      plugin: isThere && !isOverview ? { ...plugin, entry: options?.entry } : undefined,
    }),
  };
}
