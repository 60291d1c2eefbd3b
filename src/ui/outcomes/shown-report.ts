import { memoised } from '../../core/base/memoised.ts';
import { isAboutFormat, isOtherFormat } from '../../core/report/other-format.ts';
import { marketFindingsIn } from '../../core/report/places.ts';
import type { Outcome, PluginReport } from '../../core/report/types.ts';
import { useResult } from '../../state/session/result.ts';
import { isWideTab, useView } from '../../state/shell/view.ts';
import { useShowsMarketplace } from './marketplace.ts';

/** Without all that says that the folder is no plugin. */
const ofMarketplace = memoised(({ outcome, ...report }: PluginReport): PluginReport => ({
  ...report,
  outcome: { ...outcome, status: 'absent', findings: marketFindingsIn(outcome), children: [] },
}));

/** Real clients reach what the specification does not. */
function unmarked(outcome: Outcome): Outcome {
  return outcome.status === 'unreached'
    ? { ...outcome, status: 'absent', children: outcome.children.map(unmarked) }
    : outcome;
}

/** Without the marks that only say that the plugin is in another format. */
const forClients = memoised(({ outcome, ...report }: PluginReport): PluginReport => ({
  ...report,
  outcome: {
    ...outcome,
    status: 'absent',
    findings: outcome.findings.filter((finding) => !isAboutFormat(finding)),
    children: outcome.children.filter(({ findings }) => !findings.some(isAboutFormat)).map(unmarked),
  },
}));

export function useIsOtherFormat(): boolean {
  return useResult(({ report }) => report !== undefined && isOtherFormat(report.outcome, report.counts));
}

/** The answer is then about all real clients, and not about the chosen one. */
export function useLeadsWithClients(): boolean {
  const isOther = useIsOtherFormat();
  const isMarketplace = useShowsMarketplace();
  return useView(({ tab }) => tab === 'clients') && isOther && !isMarketplace;
}

/** No report while it is hidden for an exercise, so that no mark or underline gives the answer away. */
export function useShownReport(): PluginReport | undefined {
  const report = useResult((state) => state.report);
  const isMarketplace = useShowsMarketplace();
  const isHidden = useView(({ isResultHidden }) => isResultHidden);
  const isOther = useIsOtherFormat();
  // Nothing on these tabs would explain the specification's marks.
  const isAboutClients = useView(({ tab }) => isWideTab(tab)) && isOther;
  if (isHidden || !report) return undefined;
  return isMarketplace ? ofMarketplace(report) : isAboutClients ? forClients(report) : report;
}
