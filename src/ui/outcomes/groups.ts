import { groupBy } from '../../core/base/group-by.ts';
import { causeOf, has, isClientNote } from '../../core/report/outcomes.ts';
import type { Mark } from '../../core/report/places.ts';
import type { Outcome } from '../../core/report/types.ts';

export interface Group {
  key: string;
  mark: Mark;
  /** Finishes a sentence that starts with the count. Backticks mark code. */
  words: string;
  entries: Outcome[];
}

const ORDER: Mark[] = ['failed', 'warning', 'unknown', 'unreached', 'loaded', 'ignored'];

function groupOf(entry: Outcome): Omit<Group, 'entries'> {
  if (entry.uncertain) return { key: 'unknown', mark: 'unknown', words: 'may or may not load' };
  if (entry.cannotStart) return { key: 'cannot-start', mark: 'warning', words: 'load, but cannot start' };
  if (entry.cutShort) return { key: 'cut-short', mark: 'warning', words: 'load, but cut short' };
  if (entry.status === 'failed')
    return { key: `failed ${entry.cause}`, mark: 'failed', words: `skipped: ${causeOf(entry)?.title}` };
  if (entry.status === 'ignored') {
    const reason = entry.findings.find(isClientNote) ?? entry.findings[0];
    return {
      key: `ignored ${reason?.rule}`,
      mark: reason && reason.severity !== 'note' ? 'warning' : 'ignored',
      words: reason ? `ignored: ${reason.title}` : 'ignored',
    };
  }
  if (entry.status === 'unreached')
    return has(entry, 'error')
      ? { key: 'unreached error', mark: 'unreached', words: 'not reached, with errors' }
      : { key: 'unreached', mark: 'unreached', words: 'not reached' };
  if (has(entry, 'error')) return { key: 'tolerated', mark: 'warning', words: 'load, despite errors' };
  return has(entry, 'warning')
    ? { key: 'warning', mark: 'warning', words: 'load, with warnings' }
    : { key: 'loaded', mark: 'loaded', words: 'load' };
}

/** Failures come first, grouped by cause, with the largest group at the top. */
export function groupEntries(entries: readonly Outcome[]): Group[] {
  const groups = groupBy(entries, (entry) => groupOf(entry).key);
  return Array.from(groups.values(), (own) => ({ ...groupOf(own[0]), entries: own })).toSorted(
    (a, b) => ORDER.indexOf(a.mark) - ORDER.indexOf(b.mark) || b.entries.length - a.entries.length,
  );
}
