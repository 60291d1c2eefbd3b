// One plugin's report, and the part of it that is shown.
import { resolve } from 'node:path';
import type { Files } from '../../core/base/files/tree.ts';
import type { LoadOptions } from '../../core/clients/options.ts';
import { surveyPlugin } from '../../core/clients/survey.ts';
import { maskSentence } from '../../core/masking/sent.ts';
import { installsAt } from '../../core/report/installs.ts';
import type { EntryResult } from '../../core/report/installs.ts';
import { findingsIn } from '../../core/report/outcomes.ts';
import { reasonsIn } from '../../core/report/reasons.ts';
import type { Reason } from '../../core/report/reasons.ts';
import { judge, reportOf } from '../../core/report/report.ts';
import { maskReport } from '../../core/report/sent-report.ts';
import type { Finding, PluginReport, Severity } from '../../core/report/types.ts';
import { asCommitted } from '../../sources/node/committed.ts';
import { withSurroundings } from '../../sources/node/marketplaces-above.ts';
import type { PluginOnDisk } from '../../sources/node/source.ts';
import type { FailOn } from './gate.ts';
import { withOnly } from './leaving-out.ts';
import { placesIn } from './places.ts';
import type { CheckedMarketplace, CheckedPlugin, Notice } from './run.ts';

/** What was asked for, and what has been found so far. */
export interface Gathering {
  options: LoadOptions;
  require: string[];
  ignore: string[];
  quiet: boolean;
  failOn: FailOn;
  plugins: (CheckedPlugin & { inner: string[] })[];
  marketplaces: CheckedMarketplace[];
  notices: Notice[];
  /** How many findings of each rule were left out. */
  ignored: Map<string, number>;
}

export interface Reported {
  files: Files;
  whole: PluginReport;
  installs: EntryResult[];
  reasons: Reason[];
}

/** By the plugin's folder in its source. */
export type Reports = Map<string, Reported>;

export async function reportOn(source: string, plugin: PluginOnDisk, options: LoadOptions): Promise<Reported> {
  const { root, inZip } = plugin;
  const around = inZip || root !== '.' ? plugin.files : await withSurroundings(source, plugin.files);
  const files = inZip ? around : asCommitted(around, resolve(source, root));
  const survey = await surveyPlugin(files, options);
  const whole = maskReport(reportOf(await judge(survey, options)));
  const reasons = reasonsIn(survey).map((one) => ({ ...one, reason: maskSentence(one.reason) }));
  return { files, whole, reasons, installs: options.entry === undefined ? await installsAt(survey) : [] };
}

/** Leaves out what `--quiet` and `--ignore` say. */
export function shown(
  { quiet, ignore, ignored }: Gathering,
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
