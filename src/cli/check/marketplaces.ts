// The marketplaces of one source: where they are, and what `--require` asks of them.
import type { Files } from '../../core/base/files/tree.ts';
import { marketplacesIn } from '../../core/formats/manifests.ts';
import { hasManifest } from '../../core/layouts/roots.ts';
import { code } from '../../core/masking/quoting.ts';
import type { ClientListing, InstallRow } from '../../core/report/installs.ts';
import type { Finding } from '../../core/report/types.ts';
import { countInALine, isWhole } from '../../core/report/verdict.ts';

/** Picks from the report of a folder that is no plugin. */
export function isAboutMarketplace({ root }: Files): (finding: Finding) => boolean {
  return ({ rule, path }) => !rule.startsWith('client/') && marketplacesIn(root).includes(path);
}

/** Picks from the report of a listed folder. One with a manifest can be checked as a plugin, which shows the rest. */
export function isAboutClientFiles({ root }: Files, { rule, path }: Finding): boolean {
  if (rule === 'marketplace/plugin-fails') return true;
  return /^(hook|layout)\//.test(rule) && !hasManifest(root) && !marketplacesIn(root).includes(path);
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
      if (status === 'fails') return `${code(name)} does not install in a required client. ${reason}`;
      return count && !isWhole(count)
        ? `Not all of ${code(name)} works in a required client: ${countInALine(count)}.`
        : [];
    });
  });
}
