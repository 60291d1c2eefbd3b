// Checks every path, and prints nothing.
import { resolve } from 'node:path';
import { joinPath, pathFromTop } from '../../core/base/files/tree.ts';
import type { Files } from '../../core/base/files/tree.ts';
import { isFinalRefusal, Refusal } from '../../core/base/limits.ts';
import type { LoadOptions } from '../../core/clients/options.ts';
import { surveyPlugin } from '../../core/clients/survey.ts';
import { hasManifest, isOnlyMarketplace } from '../../core/layouts/roots.ts';
import { filesAtInWhole, marketplaceFoldersIn, marketplaceTopOf } from '../../core/layouts/source.ts';
import { masked } from '../../core/masking/likely.ts';
import { maskSentence } from '../../core/masking/sent.ts';
import { installsAt, listingOf } from '../../core/report/installs.ts';
import type { EntryResult, InstallRow } from '../../core/report/installs.ts';
import { foldersIn, rowsOf } from '../../core/report/listing-rows.ts';
import { NOT_CHECKED } from '../../core/report/obstacle.ts';
import { isOtherFormat } from '../../core/report/other-format.ts';
import { findingsIn } from '../../core/report/outcomes.ts';
import { reasonsIn } from '../../core/report/reasons.ts';
import type { Reason } from '../../core/report/reasons.ts';
import { judge, reportOf } from '../../core/report/report.ts';
import { maskReason, maskReport } from '../../core/report/sent-report.ts';
import type { Finding, PluginReport, Severity } from '../../core/report/types.ts';
import { asCommitted } from '../../sources/node/committed.ts';
import { withSurroundings } from '../../sources/node/marketplaces-above.ts';
import { readPlugins } from '../../sources/node/source.ts';
import type { PluginOnDisk, SourceOnDisk } from '../../sources/node/source.ts';
import { unmetRequirements } from '../require.ts';
import { failingSeverities } from './gate.ts';
import type { FailOn } from './gate.ts';
import { noticesOfInner, pluginsInside } from './inner-plugins.ts';
import { withOnly } from './leaving-out.ts';
import { isAboutClientFiles, isAboutMarketplace, unmetInstalls } from './marketplaces.ts';
import { placesIn, titleOf } from './places.ts';
import type { CheckedMarketplace, CheckedPlugin, Notice, Run } from './run.ts';

const NO_PLUGIN = 'There is no manifest here, and nothing for a required client to load. Check the path.';

interface Reported {
  files: Files;
  whole: PluginReport;
  installs: EntryResult[];
  reasons: Reason[];
}

/** By the plugin's folder in its source. */
type Reports = Map<string, Reported>;

const keyOf = ({ path, range, message }: Finding): string => `${path}:${range?.start.line} ${message}`;

export interface RunOptions extends LoadOptions {
  recursive?: boolean;
  require?: string[];
  ignore?: string[];
  quiet?: boolean;
  failOn: FailOn;
}

export async function gather(
  sources: readonly string[],
  { recursive = false, require = [], ignore = [], quiet = false, failOn, ...options }: RunOptions,
): Promise<Run> {
  const plugins: (CheckedPlugin & { inner: string[] })[] = [];
  const marketplaces: CheckedMarketplace[] = [];
  const notices: Notice[] = [];
  const ignored = new Map<string, number>();

  async function reportOn(source: string, plugin: PluginOnDisk, entry?: string): Promise<Reported> {
    const { root, inZip } = plugin;
    const around = inZip || root !== '.' ? plugin.files : await withSurroundings(source, plugin.files);
    const files = inZip ? around : asCommitted(around, resolve(source, root));
    const survey = await surveyPlugin(files, { ...options, entry });
    const whole = maskReport(reportOf(await judge(survey, options)));
    const reasons = reasonsIn(survey).map((one) => ({ ...one, reason: maskSentence(one.reason) }));
    return { files, whole, reasons, installs: entry === undefined ? await installsAt(survey) : [] };
  }

  /** Leaves out what `--quiet` and `--ignore` say. */
  function shown(
    source: string,
    plugin: PluginOnDisk,
    whole: PluginReport,
    failing: readonly Severity[],
  ): Pick<CheckedPlugin, 'report' | 'findings'> {
    const isWanted = ({ severity }: Finding): boolean => !quiet || failing.includes(severity);
    for (const { rule } of findingsIn(whole.outcome).filter(isWanted))
      if (ignore.includes(rule)) ignored.set(rule, (ignored.get(rule) ?? 0) + 1);
    const report = withOnly(whole, (finding) => isWanted(finding) && !ignore.includes(finding.rule));
    const { placeOf, fileOf } = placesIn(source, plugin);
    const findings = findingsIn(report.outcome).map((one) => ({
      ...one,
      place: placeOf(one),
      file: fileOf(one),
      fails: failing.includes(one.severity),
    }));
    return { report, findings };
  }

  async function checkPlugin(source: string, plugin: PluginOnDisk, { files, whole, reasons }: Reported): Promise<void> {
    const { root } = plugin;
    const failing = failingSeverities(failOn, whole.outcome.format, require);
    const { report, findings } = shown(source, plugin, whole, failing);
    const title = titleOf(source, plugin);
    const { showPath, fileOf } = placesIn(source, plugin);
    const { inner, isOnlyHolder } = recursive ? { inner: [], isOnlyHolder: false } : pluginsInside(files.root);
    const onlyRequireDecides = failing.length === 0;
    const hasNothing = !hasManifest(files.root) && whole.counts.every(({ total }) => total === 0);
    const isOther = isOtherFormat(whole.outcome, whole.counts);
    // A marketplace may list only plugins from elsewhere, or folders with no manifest. Its entries then decide.
    const claim = isOther ? 'other-format' : hasNothing && isOnlyMarketplace(files.root) ? 'marketplace' : 'format';
    plugins.push({
      source,
      root,
      title,
      report,
      findings,
      showPath,
      claim,
      reasons,
      inner,
      isOnlyHolder,
      onlyRequireDecides,
    });
    if (isOnlyHolder || claim === 'marketplace') return;
    const file = fileOf(whole.outcome.location);
    // A client that needs no manifest accepts any folder, so a wrong path would pass.
    const isEmpty = require.length > 0 && hasNothing;
    for (const message of isEmpty ? [NO_PLUGIN] : await unmetRequirements(files, whole, require, options))
      notices.push({ kind: 'unmet-requirement', severity: 'error', about: title, message, file });
  }

  async function checkMarketplace(
    source: string,
    found: SourceOnDisk,
    folder: string,
    reports: Reports,
  ): Promise<void> {
    const at = (path: string): PluginOnDisk => ({
      root: path || '.',
      files: filesAtInWhole(found.files, path),
      inZip: found.inZip,
    });
    async function reported(path: string): Promise<Reported> {
      const one = reports.get(path || '.') ?? (await reportOn(source, at(path)));
      reports.set(path || '.', one);
      return one;
    }
    const holder = at(folder);
    const title = titleOf(source, holder);
    const own = plugins.filter((one) => one.source === source && !one.isOnlyHolder);
    const isPlugin = own.some(({ root }) => root === holder.root);
    const whole = isPlugin ? undefined : withOnly((await reported(folder)).whole, isAboutMarketplace(holder.files));
    const findings = whole ? shown(source, holder, whole, failingSeverities(failOn, 'client', require)).findings : [];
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
        wholes.push((await reportOn(source, plugin, name)).whole);
      const isNew = (finding: Finding): boolean =>
        isAboutClientFiles(plugin.files, finding) && told.size < told.add(keyOf(finding)).size;
      const failing = failingSeverities(failOn, 'client', require);
      for (const one of wholes.flatMap((report) => shown(source, plugin, withOnly(report, isNew), failing).findings))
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

  function noteRefusal(error: unknown, about: string): void {
    if (!(error instanceof Refusal)) throw error;
    notices.push({ kind: 'unreadable', severity: 'error', about, message: error.message });
  }

  async function checkSource(source: string): Promise<void> {
    const found = await readPlugins(source, { recursive });
    const reports: Reports = new Map();
    let isAllRead = true;
    for (const plugin of found.plugins) {
      // One plugin that cannot be read does not hide those after it.
      try {
        const reported = await reportOn(source, plugin);
        reports.set(plugin.root, reported);
        await checkPlugin(source, plugin, reported);
      } catch (error) {
        noteRefusal(error, titleOf(source, plugin));
        isAllRead = false;
      }
    }
    const roots = found.plugins.flatMap(({ root }) => (root === '.' ? [] : root));
    for (const folder of isAllRead ? marketplaceFoldersIn(found.files, roots) : [])
      await checkMarketplace(source, found, folder, reports);
    for (const [folder, fault] of found.unreadable) {
      if (found.unsearched.has(folder))
        noteRefusal(new Refusal(`${fault} Any plugins in it were not checked.`), source);
      else if (isAllRead) {
        const message = `${fault} Loading does not need it, so it was skipped.`;
        notices.push({ kind: 'passed-over', severity: 'note', about: source, message });
      }
    }
  }

  for (const source of sources) await checkSource(source).catch((error: unknown) => noteRefusal(error, source));
  return {
    plugins,
    marketplaces,
    notices: [...notices, ...noticesOfInner(plugins)],
    ignored,
    required: require,
    quiet,
    hasChosenClient: options.client !== undefined,
  };
}
