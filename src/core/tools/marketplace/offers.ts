// What each client installs from a repository, for the install commands and for judging a change.
import type { Files } from '../../base/files/tree.ts';
import { groupBy } from '../../base/group-by.ts';
import { inLanes } from '../../base/lanes.ts';
import type { OnProgress } from '../../base/lanes.ts';
import { skipRefusal } from '../../base/limits.ts';
import { textAt } from '../../base/syntax/json-nodes.ts';
import { verdictsIn } from '../../clients/market-faults.ts';
import type { ClientVerdict } from '../../clients/market-faults.ts';
import type { RunClient } from '../../clients/profile.ts';
import { surveyPlugin } from '../../clients/survey.ts';
import { filesAt } from '../../layouts/source.ts';
import { sourceOf } from '../../load/fixes/json-changes.ts';
import { installsAt, listingOf } from '../../report/installs.ts';
import type { ClientListing, EntryResult, InstallRow } from '../../report/installs.ts';
import { rowsOf } from '../../report/listing-rows.ts';
import { installAlone, receivedIn } from '../../report/received.ts';
import type { Parts, Received } from '../../report/received.ts';

export interface Installs {
  listing: ClientListing[];
  verdicts: ClientVerdict[];
  rows: InstallRow[];
  /** What a user gets by installing that row. */
  partsOf: (row: InstallRow) => Parts;
}

interface FolderResults {
  results: EntryResult[];
  received: Received[];
}

async function resultsAt(files: Files, folder: string): Promise<FolderResults | undefined> {
  const survey = await surveyPlugin(filesAt(files, folder), {}).catch(skipRefusal);
  return survey && { results: await installsAt(survey), received: await receivedIn(survey) };
}

/** For versions of one repository that differ only in marketplace files. A plugin is checked again only if its entries changed. */
export function installsJudge(onProgress?: OnProgress, only?: string): (files: Files) => Promise<Installs> {
  const known = new Map<string, FolderResults | undefined>();
  return async (files) => {
    const [listing, verdicts] = [await listingOf(files), await verdictsIn(files)];
    const entries = listing.flatMap(({ client, path, obstacle, entries: own }, column) =>
      own.flatMap(({ folder, obstacle: stop }, index) => {
        const json = verdicts[column]?.verdict?.offers[index]?.entry.json;
        if (!json || folder === undefined || folder !== (only ?? folder)) return [];
        return { folder, facts: [client, path, obstacle, stop, sourceOf(json.document, json.root)] };
      }),
    );
    const byFolder = [...groupBy(entries, ({ folder }) => folder)];
    const keys = new Map(byFolder.map(([folder, own]) => [folder, JSON.stringify(own)]));
    const fresh = [...keys].filter(([, key]) => !known.has(key));
    await inLanes(fresh, async ([folder, key]) => known.set(key, await resultsAt(files, folder)), onProgress);
    const at = (folder: string): FolderResults | undefined => known.get(keys.get(folder) ?? '');
    const partsOf = (row: InstallRow): Parts =>
      (row.status === 'installs' ? at(row.folder ?? '') : undefined)?.received.find(
        ({ client, entry }) => client === row.client && entry === row.name,
      ) ?? installAlone(row);
    return { listing, verdicts, rows: rowsOf(listing, (folder) => at(folder)?.results), partsOf };
  };
}

/** It installs, and its user gets something. What we do not predict may be something. */
export function isOfUse({ count }: InstallRow): boolean {
  return count !== undefined && (count.total === 0 || count.loaded + count.uncertain + count.unchecked.length > 0);
}

/** The entries of one client's marketplace whose plugins are in this repository, by name. */
export interface Offer {
  client: RunClient;
  /** Its name. */
  marketplace: string;
  plugins: string[];
  /** They do not install, or load nothing there. */
  failing: string[];
}

/** `only` is the folder of one plugin. */
export async function offersIn(files: Files, only?: string): Promise<Offer[]> {
  const { rows, verdicts } = await installsJudge(undefined, only)(files);
  return verdicts.map(({ client, verdict }) => {
    const own = rows.filter(
      (row) => row.client === client.id && row.folder !== undefined && row.folder === (only ?? row.folder),
    );
    return {
      client,
      marketplace: textAt(verdict?.file.json?.root, 'name') ?? '',
      plugins: own.filter(isOfUse).map(({ name }) => name),
      failing: own.filter((row) => !isOfUse(row)).map(({ name }) => name),
    };
  });
}
