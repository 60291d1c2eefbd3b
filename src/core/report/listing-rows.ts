// Joins what a marketplace lists with what installs from each folder. It parses nothing, so the page can use it.
import { groupBy } from '../base/group-by.ts';
import { byKind } from '../clients/kinds.ts';
import type { ClientListing, EntryResult, InstallRow } from './installs.ts';
import { NOT_CHECKED } from './obstacle.ts';

/** The folders whose `installsAt` the rows need. */
export function foldersIn(listing: readonly ClientListing[]): string[] {
  return [...new Set(listing.flatMap(({ entries }) => entries.flatMap(({ folder }) => folder ?? [])))];
}

const NO_FILE = { reason: 'The repository has no marketplace file that this client reads.', about: 'no marketplace' };
const NOT_LISTED = { reason: 'It is not in the marketplace file that this client reads.', about: 'not listed' };

/** One for each entry and client, entry by entry. Of entries with one name, the first that the client can use counts. */
export function rowsOf(
  listing: readonly ClientListing[],
  resultsAt: (folder: string) => readonly EntryResult[] | undefined,
): InstallRow[] {
  const byName = listing.map(({ entries }) => groupBy(entries, ({ name }) => name));
  const nothing = byKind((): string[] => []);
  return [...new Set(byName.flatMap((names) => [...names.keys()]))].flatMap((name) =>
    listing.map(({ client, path, obstacle: refusal }, column): InstallRow => {
      const alike = byName[column]?.get(name);
      const entry = alike?.find(({ obstacle }) => !obstacle) ?? alike?.[0];
      const row = { client, name, folder: entry?.folder, loads: nothing };
      const stop = refusal ?? entry?.obstacle;
      if (stop) return { ...row, status: 'fails', ...stop };
      if (!entry) return { ...row, status: 'fails', unlisted: true, ...(path === undefined ? NO_FILE : NOT_LISTED) };
      if (entry.folder === undefined) return { ...row, status: 'elsewhere' };
      const result = resultsAt(entry.folder)?.find((one) => one.client === client && one.name === name);
      if (!result || result.obstacle) return { ...row, status: 'fails', ...(result?.obstacle ?? NOT_CHECKED) };
      return { ...row, status: 'installs', count: result.count, loads: result.loads };
    }),
  );
}
