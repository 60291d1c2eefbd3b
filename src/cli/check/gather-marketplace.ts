// Checks a marketplace, once the plugins of its source have been checked.
import { joinPath, pathFromTop } from '../../core/base/files/tree.ts';
import { isFinalRefusal } from '../../core/base/limits.ts';
import { filesAtInWhole, marketplaceTopOf } from '../../core/layouts/source.ts';
import { masked } from '../../core/masking/likely.ts';
import { listingOf } from '../../core/report/installs.ts';
import type { EntryResult, InstallRow } from '../../core/report/installs.ts';
import { foldersIn, rowsOf } from '../../core/report/listing-rows.ts';
import { NOT_CHECKED } from '../../core/report/obstacle.ts';
import { findingsIn } from '../../core/report/outcomes.ts';
import { maskReason } from '../../core/report/sent-report.ts';
import type { Finding } from '../../core/report/types.ts';
import type { PluginOnDisk, SourceOnDisk } from '../../sources/node/source.ts';
import { failingSeverities } from './gate.ts';
import { withOnly } from './leaving-out.ts';
import { isAboutClientFiles, isAboutMarketplace, unmetInstalls } from './marketplaces.ts';
import { titleOf } from './places.ts';
import { reportOn, shown } from './reporting.ts';
import type { Gathering, Reported, Reports } from './reporting.ts';
import type { CheckedMarketplace } from './run.ts';

const keyOf = ({ path, range, message }: Finding): string => `${path}:${range?.start.line} ${message}`;

export async function checkMarketplace(
  gathering: Gathering,
  source: string,
  found: SourceOnDisk,
  folder: string,
  reports: Reports,
): Promise<void> {
  const { options, require, failOn, plugins, marketplaces, notices } = gathering;
  const at = (path: string): PluginOnDisk => ({
    root: path || '.',
    files: filesAtInWhole(found.files, path),
    inZip: found.inZip,
  });
  async function reported(path: string): Promise<Reported> {
    const one = reports.get(path || '.') ?? (await reportOn(source, at(path), options));
    reports.set(path || '.', one);
    return one;
  }
  const holder = at(folder);
  const title = titleOf(source, holder);
  const own = plugins.filter((one) => one.source === source && !one.isOnlyHolder);
  const isPlugin = own.some(({ root }) => root === holder.root);
  const whole = isPlugin ? undefined : withOnly((await reported(folder)).whole, isAboutMarketplace(holder.files));
  const findings = whole
    ? shown(gathering, source, holder, whole, failingSeverities(failOn, 'client', require)).findings
    : [];
  const checked: CheckedMarketplace = { source, root: holder.root, title, findings, listing: [], rows: [] };
  marketplaces.push(checked);
  if (folder !== marketplaceTopOf(found.files)) return;

  const listing = await listingOf(holder.files).catch((error: unknown) => {
    // A note already says that it is past a limit, which leaves the specification's verdict as it is.
    if (!isFinalRefusal(error)) throw error;
    if (require.length > 0)
      notices.push({ kind: 'unmet-requirement', severity: 'error', about: title, message: error.message });
    return [];
  });
  const results = new Map<string, EntryResult[]>();
  const fromTop = (path: string): string => (path === '' ? folder : joinPath(folder, path));
  for (const path of foldersIn(listing)) results.set(path, (await reported(fromTop(path))).installs);
  checked.listing = listing.map((one) => ({ ...one, obstacle: one.obstacle && maskReason(one.obstacle) }));
  const rows = rowsOf(listing, (path) => results.get(path));
  checked.rows = rows.map((row) => ({ ...maskReason(row), name: masked(row.name) }));

  // No checked plugin has the warnings of a listed folder with no manifest, or those of a folder's further entries.
  for (const [path, entries] of results) {
    const plugin = at(fromTop(path));
    const first = (await reported(fromTop(path))).whole;
    const isChecked = own.some(({ root }) => root === plugin.root);
    const told = new Set(isChecked ? findingsIn(first.outcome).map(keyOf) : []);
    const further = entries.filter(
      ({ client, name, obstacle }) =>
        obstacle &&
        obstacle.about !== NOT_CHECKED.about &&
        first.counts.find((one) => one.client === client)?.marketplace?.entry !== masked(name),
    );
    const wholes = [first];
    for (const name of new Set(further.map((one) => one.name)))
      wholes.push((await reportOn(source, plugin, { ...options, entry: name })).whole);
    const isNew = (finding: Finding): boolean =>
      isAboutClientFiles(plugin.files, finding) && told.size < told.add(keyOf(finding)).size;
    const failing = failingSeverities(failOn, 'client', require);
    for (const one of wholes.flatMap(
      (report) => shown(gathering, source, plugin, withOnly(report, isNew), failing).findings,
    ))
      findings.push({ ...one, path: pathFromTop(path, one.path) });
  }
  const isTold = ({ client, name, folder: path }: InstallRow): boolean =>
    own.some(
      ({ root, report }) =>
        path !== undefined &&
        root === (fromTop(path) || '.') &&
        report.counts.some((one) => one.client === client && one.marketplace?.entry === name),
    );
  for (const message of unmetInstalls(checked.listing, checked.rows, require, isTold))
    notices.push({ kind: 'unmet-requirement', severity: 'error', about: title, message });
}
