import { findingsInFile } from '../../core/report/places.ts';
import type { Finding, PluginReport } from '../../core/report/types.ts';

const MOST_UNDERLINES = 500;

/** A namespace, or what a client lacks, is no flaw in the file, so it is not underlined. */
export function underlinedIn(report: PluginReport | undefined, path: string): Finding[] {
  return (report ? findingsInFile(report.outcome, path) : [])
    .filter(({ rule, check }) => rule !== 'extension/namespace' && check !== 'client/support')
    .slice(0, MOST_UNDERLINES);
}
