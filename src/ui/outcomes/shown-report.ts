import type { PluginReport } from '../../core/report/types.ts';
import { useResult } from '../../state/session/result.ts';
import { useView } from '../../state/shell/view.ts';

/** No report while it is hidden for an exercise, so that no mark or underline gives the answer away. */
export function useShownReport(): PluginReport | undefined {
  const report = useResult((state) => state.report);
  return useView(({ isResultHidden }) => isResultHidden) ? undefined : report;
}
