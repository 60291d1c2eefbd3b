import type { Files } from '../base/files/tree.ts';
import { surveyPlugin } from '../clients/survey.ts';
import { filesAt } from '../layouts/source.ts';
import { installsAt, listingOf } from './installs.ts';
import type { ClientListing, EntryResult, InstallRow } from './installs.ts';
import { foldersIn, rowsOf } from './listing-rows.ts';

/** For a caller that has surveyed none of the repository's plugins. */
export async function installsIn(files: Files): Promise<{ listing: ClientListing[]; rows: InstallRow[] }> {
  const listing = await listingOf(files);
  const results = new Map<string, EntryResult[]>();
  for (const folder of foldersIn(listing))
    results.set(folder, await installsAt(await surveyPlugin(filesAt(files, folder), {})));
  return { listing, rows: rowsOf(listing, (folder) => results.get(folder)) };
}
