// Shows what the address names.
import * as v from 'valibot';
import { Refusal } from '../../core/base/limits.ts';
import { destinationOf } from '../features/destinations.ts';
import type { Destination } from '../features/destinations.ts';
import { noteTrouble, unsaved, useSaving } from '../persistence/saving.ts';
import { database } from '../persistence/storage/database.ts';
import { readAs } from '../persistence/storage/records.ts';
import { addressOf, currentSession, enter, enterAndKeep } from '../session/session.ts';
import { useWorkspace } from '../session/workspace.ts';
import { closeDialog, useDialog } from '../shell/dialog.ts';
import { isEmbed } from '../shell/embed.ts';
import { messageOf, notify, useFeedback } from '../shell/feedback.ts';
import { useView } from '../shell/view.ts';
import { parseRoute, setAddress, useRoute } from './route.ts';

let visits = 0;

/** An embed saves nothing, so it holds on to each plugin that it has shown, by address. */
export const embedded = new Map<string, Destination>();

/** Work that storage has not taken keeps the address that it was opened by. This gives its workspace's id. */
const unsavedAt = new Map<string, string>();

/** A history entry notes the file in view, for a reload. It is no edit, so it stays out of the workspace's record. */
const viewedSchema = v.object({ id: v.string(), path: v.string() });

function noteViewed(): void {
  const { path } = useView.getState();
  const id = useWorkspace.getState().workspace?.id;
  if (!isEmbed && location.hash === useRoute.getState().workbench) history.replaceState({ id, path }, '');
}

/** What was asked or offered about one plugin must not act on the next. */
function dismissAll(): void {
  if (useDialog.getState().dialog?.kind !== 'workspaces') closeDialog();
  useFeedback.getState().question?.answer(undefined);
  notify(undefined);
}

export async function followAddress(): Promise<void> {
  const visit = ++visits;
  const { hash } = location;
  const route = parseRoute(hash);
  const { route: from, workbench } = useRoute.getState();
  const open = currentSession();
  if (isEmbed && open && workbench !== undefined)
    embedded.set(workbench, { ...open, isResultHidden: useView.getState().isResultHidden });
  if (open?.ledger.status === 'failed' && workbench !== undefined) unsavedAt.set(workbench, open.workspace.id);
  const viewed = readAs(viewedSchema, history.state);
  dismissAll();
  try {
    // Coming back from a page finds the plugin just as it was left.
    const held = embedded.get(hash) ?? unsaved.get(unsavedAt.get(hash) ?? '');
    const destination: Destination | undefined =
      from.kind === 'page' && hash === workbench ? undefined : (held ?? (await destinationOf(route)));
    if (visit !== visits || hash !== location.hash) return;
    if (destination?.keep && !isEmbed && !useSaving.getState().trouble) return enterAndKeep(destination, 'replace');
    if (destination)
      enter(viewed?.id === destination.workspace.id ? { ...destination, place: { path: viewed.path } } : destination);
    useRoute.setState({ route, problem: undefined, workbench: route.kind === 'page' ? workbench : hash });
    if (route.kind === 'home' && destination?.ledger.isStored)
      setAddress(addressOf(destination.workspace.id), 'replace');
  } catch (error) {
    const title = `This ${route.kind === 'workspace' ? 'workspace' : 'link'} cannot be opened`;
    if (visit === visits)
      useRoute.setState({ route, problem: { title, text: messageOf(error), mayPass: !(error instanceof Refusal) } });
  }
}

const PAGE_TITLES = { examples: 'Examples', learn: 'Learn', rules: 'Rules' };

/** Tells tabs, bookmarks and history entries apart. */
function updateTitle(): void {
  const { route } = useRoute.getState();
  const subject =
    route.kind === 'page'
      ? PAGE_TITLES[route.page]
      : route.kind === 'home'
        ? undefined
        : useWorkspace.getState().workspace?.name;
  const title = `${subject === undefined ? '' : `${subject} · `}Agent Plugins Playground`;
  if (document.title !== title) document.title = title;
}

export function startNavigation(): void {
  useRoute.subscribe(updateTitle);
  useWorkspace.subscribe(updateTitle);
  useView.subscribe((now, before) => now.path !== before.path && now.path !== undefined && noteViewed());
  addEventListener('hashchange', () => void followAddress());
  // The first edit is written at once, so storage must be open by then.
  database().catch(noteTrouble);
  void followAddress();
}
