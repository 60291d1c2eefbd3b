// What the page shows first of a plugin that has just been opened.
import { nodeAt } from '../../core/base/files/tree.ts';
import { FULL_CLIENT } from '../../core/clients/profiles.ts';
import { isOtherFormat } from '../../core/report/other-format.ts';
import { fileOf, firstPlaceIn } from '../../core/report/places.ts';
import type { Location, PluginReport } from '../../core/report/types.ts';
import { EXERCISE_FILE } from '../../core/tools/exercise/file.ts';
import { embedOptions } from '../shell/embed.ts';
import { NO_VIEW, showTab, useView } from '../shell/view.ts';
import { useResult } from './result.ts';
import { hasOverview } from './revision.ts';
import type { Session } from './session.ts';
import { firstFileIn, show } from './viewing.ts';
import { changeOpen, sessions, useWorkspace } from './workspace.ts';

export interface Arrival {
  place?: Location;
  /** A known report, shown at once while the check runs. */
  report?: PluginReport;
  isResultHidden?: boolean;
  /** The user came for a finding or for one client's result, so the boxes are shown whatever the plugin's format. */
  showsBoxes?: boolean;
  /** Left out, a workspace of several plugins shows its overview unless there is a place or a report to show. */
  isOverview?: boolean;
  /** Another folder of the workspace to open, what its plugin is called, and the marketplace entry to install it as. */
  plugin?: { folder: string; name: string; entry?: string };
}

// An update, an undo or another tab can also begin or end an exercise.
useWorkspace.subscribe(({ attempt }, before) => {
  if (attempt !== before.attempt) useView.setState({ isResultHidden: attempt !== undefined });
});

/** It happens once for each arrival, so that no edit changes the tab. */
function pickTab(): void {
  const { report, about } = useResult.getState();
  const { snapshot, options } = useWorkspace.getState();
  if (!useView.getState().isTabPending || about !== snapshot) return;
  const isChosen = (options.client ?? FULL_CLIENT.id) !== FULL_CLIENT.id;
  showTab(report && !isChosen && isOtherFormat(report.outcome, report.counts) ? 'clients' : 'loads');
}

useResult.subscribe(pickTab);

export function showArrival(arrival: Arrival): void {
  const { place, report, plugin } = arrival;
  const { revision: now, options: chosen } = sessions.current ?? {};
  if (plugin && (plugin.folder !== now?.folder || plugin.entry !== chosen?.entry))
    changeOpen(({ revision, options, ...session }) => {
      const source = revision.source && { ...revision.source, plugin: plugin.name };
      // A new revision would make the fixes that are in view stale.
      const isSame = plugin.folder === revision.folder && source?.plugin === revision.source?.plugin;
      return {
        ...session,
        options: { ...options, entry: plugin.entry },
        revision: isSame ? revision : { ...revision, folder: plugin.folder, source },
      };
    });
  const { snapshot, session, attempt } = useWorkspace.getState();
  const { isOverview = !place && !report && session !== undefined && hasOverview(session.revision) } = arrival;
  // An exercise shows its result once it has been read, and its question is known to be answered.
  const isResultHidden = attempt !== undefined || (arrival.isResultHidden ?? embedOptions.hidesResult);
  const pane = attempt ? 'lesson' : 'result';
  // Lessons and exercises ask about the specification.
  const isTabPending = !arrival.showsBoxes && !isResultHidden && !snapshot.root.children.has(EXERCISE_FILE);
  useView.setState({ ...NO_VIEW, isResultHidden, isOverview, tab: 'loads', isTabPending, pane });
  if (report && !attempt) useResult.setState({ report, about: snapshot, failure: undefined });
  pickTab();
  if (isOverview) return;
  // A place within a file would point a learner at the fault.
  const start = attempt ? place && { path: fileOf(place) } : (place ?? (report && firstPlaceIn(report.outcome)));
  const path = firstFileIn(snapshot.root);
  if (start && nodeAt(snapshot.root, fileOf(start))) show(start);
  else if (path !== undefined) show({ path });
  useView.setState({ editor: place ? 'picked' : 'idle' });
}

export function enter(session: Session, arrival: Arrival): void {
  sessions.open(session);
  showArrival(arrival);
}
