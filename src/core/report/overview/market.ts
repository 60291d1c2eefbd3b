// The entries of a source's marketplace, and each client's totals. It only joins what the worker has found.
import { groupBy } from '../../base/group-by.ts';
import { counted, formatCount, plural } from '../../base/text/wording.ts';
import { labelOf } from '../../clients/profiles.ts';
import { installSentences } from '../install-totals.ts';
import type { ClientListing, EntryResult, InstallRow, ListedEntry } from '../installs.ts';
import { rowsOf } from '../listing-rows.ts';
import type { Mark } from '../places.ts';
import type { Location } from '../types.ts';
import { isWhole } from '../verdict.ts';

/** One entry, in all the files that have it. */
export interface EntryRow extends Pick<ListedEntry, 'name' | 'location' | 'folder' | 'address'> {
  key: string;
  /** One for each client that reads marketplaces. Its `location` is the entry in that client's file, and `isRefused` is about that whole file. */
  cells: (InstallRow & { location: Location | undefined; isRefused: boolean })[];
  /** It is in another repository, and some client accepts its form or none finds fault with it. */
  isFolded: boolean;
  /** A client that lists it cannot install it, or loses a part. A refused file is no problem of its entries. */
  hasProblems: boolean;
}

const REPEATED = { reason: 'The client takes another entry with this name.', about: 'same name twice' };

/** A client installs one entry for each name. Each of the others gets a key, and so a row, of its own. */
function withKeys(entries: readonly ListedEntry[]): Map<string, ListedEntry> {
  const keyed = [...groupBy(entries, ({ name }) => name).values()].flatMap((alike) =>
    alike
      .toSorted((a, b) => Number(a.obstacle !== undefined) - Number(b.obstacle !== undefined))
      .map((entry, nth): [string, ListedEntry] =>
        nth === 0 ? [entry.name, entry] : [`${entry.name}\0${nth}`, { ...entry, obstacle: entry.obstacle ?? REPEATED }],
      ),
  );
  return new Map(keyed);
}

export function entryRowsOf(
  listing: readonly ClientListing[],
  resultsAt: (folder: string) => readonly EntryResult[] | undefined,
): EntryRow[] {
  const keyed = listing.map(({ entries }) => withKeys(entries));
  const unique = listing.map((one, column) => ({
    ...one,
    entries: Array.from(keyed[column] ?? [], ([name, entry]) => ({ ...entry, name })),
  }));
  return [...groupBy(rowsOf(unique, resultsAt), ({ name }) => name)].flatMap(([key, rows]): EntryRow | [] => {
    const own = keyed.map((entries) => entries.get(key));
    const entries = own.filter((entry) => entry !== undefined);
    const first = entries.find(({ folder }) => folder !== undefined) ?? entries[0];
    if (!first) return [];
    const { name, location, folder, address } = first;
    const cells = rows.map((row, column) => ({
      ...row,
      location: own[column]?.location,
      isRefused: listing[column]?.obstacle !== undefined,
    }));
    const isFolded =
      entries.every((entry) => entry.address) &&
      (rows.some(({ status }) => status === 'elsewhere') ||
        entries.every(({ obstacle }) => !obstacle || obstacle.uncertain));
    const hasProblems =
      !isFolded &&
      cells.some(({ status, unlisted, count, isRefused }) =>
        count ? !isWhole(count) : status === 'fails' && !unlisted && !isRefused,
      );
    return { key, name, location, folder, address, cells, isFolded, hasProblems };
  });
}

export interface ClientTotal {
  client: string;
  /** The file that it takes. */
  path: string | undefined;
  mark: Mark;
  /** Backticks mark code. */
  headline: string;
  detail: string;
}

/** Without `rows`, it says only what the file itself shows. */
export function totalOf(listing: ClientListing, rows?: readonly EntryRow[]): ClientTotal {
  const { client, path, obstacle, entries } = listing;
  const label = labelOf(client);
  const total = (mark: Mark, [headline = '', ...rest]: readonly string[]): ClientTotal => ({
    client,
    path,
    mark,
    headline,
    // The headline has named the client.
    detail: rest.map((one) => (one.startsWith(`${label} `) ? `It${one.slice(label.length)}` : one)).join(' '),
  });
  if (obstacle?.uncertain) return total('unknown', [`${label} may refuse the marketplace.`, obstacle.reason]);
  if (obstacle) return total('failed', [`${label} installs nothing.`, obstacle.reason]);
  if (!rows && path !== undefined) {
    const failing = entries.filter((entry) => entry.obstacle && !entry.obstacle.uncertain).length;
    const all = `${formatCount(entries.length)} ${plural(entries.length, 'entry', 'entries')}`;
    const lists = failing > 0 ? `It cannot use ${formatCount(failing)} of ${all}.` : `It finds ${all}.`;
    return total(failing > 0 ? 'warning' : 'loaded', [`${label} accepts the marketplace.`, lists]);
  }

  const cells = rows?.flatMap((row) => row.cells.filter((cell) => cell.client === client)) ?? [];
  const here = cells.filter(({ unlisted, status }) => !unlisted && status !== 'elsewhere');
  const missed = path === undefined ? 0 : cells.filter(({ unlisted }) => unlisted).length;
  return total(markOfInstalls(here), [
    ...installSentences(listing, cells),
    ...(missed > 0 ? [`${formatCount(missed)} ${plural(missed, 'is', 'are')} listed only for other clients.`] : []),
  ]);
}

function markOfInstalls(cells: readonly InstallRow[]): Mark {
  if (cells.length === 0) return 'ignored';
  if (cells.every(({ count }) => count && isWhole(count))) return 'loaded';
  if (cells.some(({ count }) => count)) return 'warning';
  return cells.some(({ uncertain }) => uncertain) ? 'unknown' : 'failed';
}

/** With no entries to count, it says why. */
export function marketHeadline(listing: readonly ClientListing[], rows: readonly EntryRow[]): string {
  const taken = listing.filter(({ path }) => path !== undefined);
  if (taken.length === 0) return 'None of these clients reads this marketplace';
  if (taken.every(({ obstacle }) => obstacle && !obstacle.uncertain)) return 'No plugin installs from this marketplace';
  return `The marketplace lists ${rows.length === 0 ? 'no plugin' : counted(rows.length, 'plugin')}`;
}
