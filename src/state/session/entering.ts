// What the page shows first of a plugin that has just been opened.
import { nodeAt } from '../../core/base/files/tree.ts';
import { fileOf, firstPlaceIn } from '../../core/report/places.ts';
import type { Location, PluginReport } from '../../core/report/types.ts';
import { embedOptions } from '../shell/embed.ts';
import { NO_VIEW, useView } from '../shell/view.ts';
import { useResult } from './result.ts';
import type { Session } from './session.ts';
import { firstFileIn, show } from './viewing.ts';
import { sessions, useWorkspace } from './workspace.ts';

export interface Arrival {
  place?: Location;
  /** Saves a moment without a verdict, when one is already known. */
  report?: PluginReport;
  isResultHidden?: boolean;
}

export function showArrival({ place, report, isResultHidden = embedOptions.hidesResult }: Arrival): void {
  const { snapshot, workspace } = useWorkspace.getState();
  const pane = workspace?.origin.kind === 'lesson' ? 'lesson' : 'result';
  useView.setState({ ...NO_VIEW, isResultHidden, tab: 'loads', pane });
  if (report) useResult.setState({ report, about: snapshot, failure: undefined });
  const start = place ?? (report && firstPlaceIn(report.outcome));
  const path = firstFileIn(snapshot.root);
  if (start && nodeAt(snapshot.root, fileOf(start))) show(start);
  else if (path !== undefined) show({ path });
}

export function enter(session: Session, arrival: Arrival): void {
  sessions.open(session);
  showArrival(arrival);
}
