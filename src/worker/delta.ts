// Files cross to the worker on every keystroke, and a report crosses back. Only what changed is sent.
import { editsBetween } from '../core/base/files/edits.ts';
import type { Edit } from '../core/base/files/edits.ts';
import { EMPTY_FOLDER } from '../core/base/files/tree.ts';
import { isSameData } from '../core/base/same.ts';
import type { Outcome, PluginReport } from '../core/report/types.ts';
import type { Snapshot } from '../sources/snapshot.ts';

export interface FilesDelta extends Pick<Snapshot, 'archives'> {
  edits: Edit[];
  /** All that is known besides the plugin's own files, such as its marketplaces. Left out if none of it changed. */
  around?: Omit<Snapshot, 'root' | 'archives'>;
}

export function changeOf({ root, archives, ...around }: Snapshot, previous: Snapshot | undefined): FilesDelta {
  const isSame = previous && isSameData({ ...around, root, archives }, { ...previous, root, archives });
  return { archives, edits: editsBetween(previous?.root ?? EMPTY_FOLDER, root), around: isSame ? undefined : around };
}

/** Entries that did not change cross as their old position. */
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
