// A report crosses from the worker on every keystroke. Entries that did not change cross as their old position.
import type { Outcome, PluginReport } from '../core/report/types.ts';

export interface ReportDelta {
  /** With the entries of each of the plugin's children left out. */
  report: PluginReport;
  entries: (Outcome | number)[][];
}

export function reportFrom({ report, entries }: ReportDelta, previous: PluginReport | undefined): PluginReport {
  const children = report.outcome.children.map((child, index) => {
    const old = previous?.outcome.children[index]?.children ?? [];
    return {
      ...child,
      children: (entries[index] ?? []).flatMap((entry) => (typeof entry === 'number' ? (old[entry] ?? []) : entry)),
    };
  });
  return { ...report, outcome: { ...report.outcome, children } };
}
