// The marketplaces of one source: where they are, and what `--require` asks of them.
import type { Files } from '../../core/base/files/tree.ts';
import { asCode } from '../../core/base/text/wording.ts';
import { marketplacesIn } from '../../core/formats/manifests.ts';
import type { ClientListing, InstallRow } from '../../core/report/installs.ts';
import type { Finding } from '../../core/report/types.ts';
import { countInALine, isWhole } from '../../core/report/verdict.ts';

/** Picks from the report of a folder that is no plugin. */
export function isAboutMarketplace({ root }: Files): (finding: Finding) => boolean {
  return ({ rule, path }) => !rule.startsWith('client/') && marketplacesIn(root).includes(path);
}

/** A sentence for each failure of a required client. `isTold` is for an entry whose plugin has a notice of its own. */
export function unmetInstalls(
  listing: readonly ClientListing[],
  rows: readonly InstallRow[],
  required: readonly string[],
  isTold: (row: InstallRow) => boolean,
): string[] {
  return listing.flatMap(({ client, obstacle }) => {
    if (!required.includes(client)) return [];
    if (obstacle) return obstacle.reason;
    return rows.flatMap((row) => {
      const { name, status, unlisted, reason, count } = row;
      if (row.client !== client || unlisted || isTold(row)) return [];
      if (status === 'fails') return `${asCode(name)} does not install in a required client. ${reason}`;
      return count && !isWhole(count)
        ? `Not all of ${asCode(name)} works in a required client: ${countInALine(count)}.`
        : [];
    });
  });
}
