// What the views of the result ask the worker for.
import type { ClientListing } from '../../../core/report/installs.ts';
import type { Matrix } from '../../../core/report/matrix.ts';
import { standInFor } from '../../../core/report/other-format.ts';
import type { Unread } from '../../../core/report/overview/summary.ts';
import type { Reason } from '../../../core/report/reasons.ts';
import type { PluginReport } from '../../../core/report/types.ts';
import type { Context } from '../../../core/tools/context/context.ts';
import type { Review } from '../../../core/tools/review/review.ts';
import { runJob, withTools } from '../../../worker/client.ts';
import { useWorkspace } from '../../session/workspace.ts';
import type { Work } from '../../shell/feedback.ts';

export function clientMatrix(clients: readonly string[]): Promise<Matrix | undefined> {
  const { snapshot, options } = useWorkspace.getState();
  return withTools((tools) => tools.matrix(clients), [snapshot, options]);
}

export function openReasons(): Promise<Reason[]> {
  const { snapshot, options } = useWorkspace.getState();
  return withTools((tools) => tools.reasons(), [snapshot, options]);
}

export function openContext(_work: Work, report: PluginReport): Promise<Context | undefined> {
  const { snapshot, options } = useWorkspace.getState();
  return withTools((tools) => tools.context(standInFor(report)), [snapshot, options]);
}

/** What each client makes of the marketplaces in the open folder. */
export function openListing(): Promise<ClientListing[] | Unread> {
  const { snapshot, options } = useWorkspace.getState();
  return withTools(async (tools) => tools.listing(), [snapshot, options]);
}

/** It reads every file, so it is a job and never delays typing. */
export function review({ signal, onStage }: Work): Promise<Review> {
  const { snapshot } = useWorkspace.getState();
  return runJob((jobs) => jobs.review(snapshot), signal, onStage);
}
