// Keeps the report in step with the open plugin.
import { create } from 'zustand';
import { Refusal } from '../../core/base/limits.ts';
import type { PluginReport } from '../../core/report/types.ts';
import type { Snapshot } from '../../sources/snapshot.ts';
import { check } from '../../worker/client.ts';
import { useWorkspace } from './workspace.ts';

interface ResultState {
  /** The previous report stays until the next arrives, so that nothing flickers. */
  report: PluginReport | undefined;
  /** The files that it is about. */
  about: Snapshot | undefined;
  /** Why there is no report. */
  failure: string | undefined;
  /** A first answer has come. What the verdict does not need is loaded only from then on. */
  hasAnswered: boolean;
}

export const useResult = create<ResultState>(() => ({
  report: undefined,
  about: undefined,
  failure: undefined,
  hasAnswered: false,
}));

let isChecking = false;

export async function recheck(): Promise<void> {
  const { workspace, snapshot, options } = useWorkspace.getState();
  if (isChecking || !workspace) return;
  isChecking = true;
  const answer = await check(snapshot, options).then(
    (report) => ({ report, failure: undefined }),
    (error: unknown) => ({
      report: undefined,
      failure: error instanceof Refusal ? error.message : 'The checker stopped, and could not be started again.',
    }),
  );
  isChecking = false;
  const now = useWorkspace.getState();
  // A late reply is dropped.
  if (now.snapshot !== snapshot || now.options !== options) return recheck();
  useResult.setState({ ...answer, about: snapshot, hasAnswered: true });
}

export function startChecking(): void {
  useWorkspace.subscribe((now, before) => {
    if (now.signal !== before.signal) useResult.setState({ report: undefined, about: undefined, failure: undefined });
    if (now.snapshot !== before.snapshot || now.options !== before.options) void recheck();
  });
}

/** Resolves once the report is about the files as they are now. */
export function currentReport(): Promise<PluginReport | undefined> {
  return new Promise((resolve) => {
    const stop = useResult.subscribe(settle);
    function settle(): void {
      const { about, report } = useResult.getState();
      if (about !== useWorkspace.getState().snapshot) return;
      stop();
      resolve(report);
    }
    settle();
  });
}
