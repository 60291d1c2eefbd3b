import { formatCount, plural } from '../base/text/wording.ts';
import { findClient } from '../clients/profiles.ts';
import type { ClientListing, InstallRow } from './installs.ts';
import { NOT_CHECKED } from './obstacle.ts';
import { EXCUSES, isWhole } from './verdict.ts';

/** One client's result for a whole marketplace, such as "Codex installs 91 of 92, and 40 load whole." */
export function installsInWords(listing: ClientListing, all: readonly InstallRow[]): string {
  return installSentences(listing, all).join(' ');
}

function wholeInWords(whole: number): string {
  return whole === 0 ? ', but none loads whole' : `, and ${formatCount(whole)} ${plural(whole, 'loads', 'load')} whole`;
}

/** The same, with the main sentence first. */
export function installSentences({ client, path, obstacle }: ClientListing, all: readonly InstallRow[]): string[] {
  const label = findClient(client)?.label;
  if (path === undefined) return [`${label} finds no marketplace file here.`];
  if (obstacle) return [obstacle.reason];
  const rows = all.filter((row) => row.client === client && !row.unlisted);
  const count = (test: (row: InstallRow) => boolean | undefined): number => rows.filter(test).length;
  const [installs, elsewhere] = [
    count(({ status }) => status === 'installs'),
    count(({ status }) => status === 'elsewhere'),
  ];
  const [whole, unknown] = [count((row) => row.count && isWhole(row.count)), count(({ uncertain }) => uncertain)];
  const unchecked = count((row) => row.count && isWhole(row.count) && row.count.unchecked.length > 0);
  const excused = rows.flatMap((row) =>
    row.count && isWhole(row.count) && row.count.excused.length > 0 ? [row.count.excused] : [],
  );
  const excuses = new Set(excused.flat().map(({ excuse }) => EXCUSES[excuse]));
  const here = rows.length - elsewhere;
  return [
    here === 0
      ? `${label} finds no plugin of this repository in its marketplace.`
      : `${label} installs ${formatCount(installs)} of ${formatCount(here)}${installs > 0 ? wholeInWords(whole) : ''}.`,
    excused.length > 0 &&
      `${formatCount(excused.length)} of those ${plural(excused.length, 'has', 'have')} parts that are ${[...excuses].join(' or ')}.`,
    unchecked > 0 &&
      `${formatCount(unchecked)} of those ${plural(unchecked, 'has', 'have')} parts that we did not check.`,
    unknown > 0 && `${formatCount(unknown)} ${plural(unknown, 'is', 'are')} unknown.`,
    rows.find(({ about }) => about === NOT_CHECKED.about)?.reason,
    elsewhere > 0 &&
      `${formatCount(elsewhere)}${here > 0 ? ' more' : ''} ${plural(elsewhere, 'is in another repository', 'are in other repositories')}.`,
  ].filter((sentence) => typeof sentence === 'string');
}
