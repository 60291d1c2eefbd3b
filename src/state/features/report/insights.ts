// What the Clients and Review tabs ask the worker for.
import type { Matrix } from '../../../core/report/matrix.ts';
import type { Review } from '../../../core/tools/review/review.ts';
import { runJob, withTools } from '../../../worker/client.ts';
import { useWorkspace } from '../../session/workspace.ts';
import type { Work } from '../../shell/feedback.ts';

export function clientMatrix(clients: readonly string[]): Promise<Matrix | undefined> {
  const { snapshot, options } = useWorkspace.getState();
  return withTools((tools) => tools.matrix(clients), [snapshot, options]);
}

/** It reads every file, so it is a job and never delays typing. */
export function review({ signal, onStage }: Work): Promise<Review> {
  const { snapshot } = useWorkspace.getState();
  return runJob((jobs) => jobs.review(snapshot), signal, onStage);
}
