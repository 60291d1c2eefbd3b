import { memoised } from '../../core/base/memoised.ts';
import { marketFindingsIn } from '../../core/report/places.ts';
import type { PluginReport } from '../../core/report/types.ts';
import { useResult } from '../../state/session/result.ts';
import { useView } from '../../state/shell/view.ts';
import { useShowsMarketplace } from './marketplace.ts';

/** Without all that says that the folder is no plugin. */
const ofMarketplace = memoised(({ outcome, ...report }: PluginReport): PluginReport => ({
  ...report,
  outcome: { ...outcome, status: 'absent', findings: marketFindingsIn(outcome), children: [] },
}));

/** No report while it is hidden for an exercise, so that no mark or underline gives the answer away. */
export function useShownReport(): PluginReport | undefined {
  const report = useResult((state) => state.report);
  const isMarketplace = useShowsMarketplace();
  const isHidden = useView(({ isResultHidden }) => isResultHidden);
  if (isHidden || !report) return undefined;
  return isMarketplace ? ofMarketplace(report) : report;
}
