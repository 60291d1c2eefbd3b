// The open file, pane and tab. None of this changes the plugin.
import { create } from 'zustand';
import type { Position, Range } from '../../core/report/types.ts';
import type { SectionId } from '../../core/spec/sections.ts';

export type Pane = 'lesson' | 'files' | 'editor' | 'result';

interface ViewState {
  /** The file, folder or symlink that the editor shows. */
  path: string | undefined;
  /** The folder that was clicked in the tree since. New paths go there. */
  folder: string | undefined;
  cursor: Position | undefined;
  /** A new object for each request, so that the same range can be shown twice. */
  reveal: { path: string; range?: Range; focus: boolean } | undefined;
  /** The id of the highlighted outcome. */
  selected: string | undefined;
  /** On a narrow screen, the one pane in view. */
  pane: Pane;
  tab: 'loads' | 'steps' | 'clients' | 'context' | 'review';
  /** An `idle` editor gives its room to a wide tab. One that was `picked`, but not `used`, is idle when such a tab opens. */
  editor: 'idle' | 'picked' | 'used';
  /** A plugin was just opened, and its first report picks the tab unless the user does so first. */
  isTabPending: boolean;
  /** For an exercise: nothing shows the result until the user asks. */
  isResultHidden: boolean;
  /** The overview of the whole source is shown in place of the open plugin. */
  isOverview: boolean;
}

export const NO_VIEW = {
  path: undefined,
  folder: undefined,
  cursor: undefined,
  reveal: undefined,
  selected: undefined,
};

export const useView = create<ViewState>(() => ({
  ...NO_VIEW,
  pane: 'result',
  tab: 'loads',
  editor: 'idle',
  isTabPending: false,
  isResultHidden: false,
  isOverview: false,
}));

/** These tabs answer another question than what loads, so the verdict makes room for them. */
export function hasOwnHeadline(tab: ViewState['tab']): boolean {
  return tab === 'context' || tab === 'review';
}

/** These tabs have tables and long lines, and need no file beside them. */
export function isWideTab(tab: ViewState['tab']): boolean {
  return tab === 'clients' || hasOwnHeadline(tab);
}

useView.subscribe(({ tab, editor }, before) => {
  // A link to a file keeps that file in view, whichever tab its report picks.
  if (editor === 'picked' && !before.isTabPending && isWideTab(tab) && !isWideTab(before.tab))
    useView.setState({ editor: 'idle' });
});

export function showTab(tab: ViewState['tab']): void {
  useView.setState({ tab, isTabPending: false });
}

export function showPane(pane: Pane): void {
  useView.setState({ pane });
}

/** The section whose guide is open beside the plugin, and where the focus returns to. A new object for each request. */
export const useGuide = create<{ open?: { id: SectionId; opener: Element | null } | undefined }>(() => ({}));

export function openGuide(id: SectionId, opener: Element | null): void {
  useGuide.setState({ open: { id, opener } });
}
