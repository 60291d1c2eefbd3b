// This tab's router, tied to the browser and the page.
import { create } from 'zustand';
import { useSaving } from '../persistence/autosave.ts';
import { enter } from '../session/entering.ts';
import { sessions, useWorkspace } from '../session/workspace.ts';
import { closeDialog, useDialog } from '../shell/dialog.ts';
import { isEmbed } from '../shell/embed.ts';
import { notify, useFeedback } from '../shell/feedback.ts';
import { useView } from '../shell/view.ts';
import { Router } from './router.ts';
import type { Destination, Resolve } from './router.ts';

export const router = new Router({
  address: {
    hash: () => location.hash,
    note: (): unknown => history.state,
    // An embed shares its history with the page around it.
    set: (hash, how, note) => isEmbed || history[`${how}State`](note, '', hash || undefined),
  },
  sessions,
  enter,
  canStore: () => !isEmbed && useSaving.getState().trouble !== 'denied',
});

export const useRoute = router.store;

export function followAddress(): Promise<void> {
  // What was asked or offered about one plugin must not act on the next.
  if (useDialog.getState().dialog?.kind !== 'workspaces') closeDialog();
  useFeedback.getState().question?.answer(undefined);
  notify(undefined);
  return router.follow();
}

export function openNewWorkspace(destination: Destination): void {
  notify(undefined);
  router.open(destination);
}

/** Shows every plugin of the open workspace. */
export function showOverview(): void {
  if (useView.getState().isOverview) router.showOpen();
  else router.goWithin({ isOverview: true });
}

const PAGE_TITLES = {
  examples: 'Examples',
  learn: 'Learn',
  reference: 'Reference',
  rules: 'Rules',
  clients: 'Rules by client',
  spec: 'Guide',
};

/** The one thing that the open page shows, such as a rule. */
export const usePageSubject = create<string | undefined>(() => undefined);

/** Tells tabs, bookmarks and history entries apart. */
function updateTitle(): void {
  const { route, problem } = useRoute.getState();
  const subject =
    problem?.title ??
    (route.kind === 'page'
      ? (usePageSubject.getState() ?? PAGE_TITLES[route.page])
      : route.kind === 'home'
        ? undefined
        : useWorkspace.getState().workspace?.name);
  const title = `${subject === undefined ? '' : `${subject} · `}Agent Plugins Playground`;
  if (document.title !== title) document.title = title;
}

export function startNavigation(resolve: Resolve): void {
  useRoute.subscribe(updateTitle);
  useWorkspace.subscribe(updateTitle);
  usePageSubject.subscribe(updateTitle);
  router.start(resolve);
  addEventListener('hashchange', () => void followAddress());
  // Back and Forward between the views of one workspace leave the address as it is.
  addEventListener('popstate', () => {
    const { route, problem, workbench } = useRoute.getState();
    if (location.hash === workbench && route.kind !== 'page' && !problem) void followAddress();
  });
  void followAddress();
}
