import { counted, formatCount, listed, plural } from '../base/text/wording.ts';
import type { ClientProfile } from '../clients/profile.ts';
import { DECLARED_ON, findClient, FULL_CLIENT } from '../clients/profiles.ts';
import { CURRENT_VERSION } from '../spec/identifiers.ts';
import { headlineOf, talliesOf } from './headline.ts';
import { flatten, isUnchecked } from './outcomes.ts';
import type { ClientCount, Finding, PluginReport } from './types.ts';

export interface Verdict {
  /** `partial`: the plugin loads, and something in it fails. */
  kind: 'loads' | 'partial' | 'rejected' | 'unchecked';
  /** What loads. */
  headline: string;
  /** Names the client, and says whether the plugin conforms. A plugin can load without conforming. */
  detail: string;
  loaded: number;
  total: number;
}

export const SYMLINKS_UNSEEN =
  'Symlinks cannot be seen in a dropped folder. If this folder contains any, open a zip of it instead.';

export function verdictOf(report: PluginReport): Verdict {
  const { outcome } = report;
  const client = findClient(report.client) ?? FULL_CLIENT;
  const tallies = talliesOf(report);
  const sum = (key: 'loaded' | 'total'): number => tallies.reduce((all, one) => all + one[key], 0);
  // This runs on every keystroke, so the outcomes with nothing to report are set aside in one pass.
  const notable = flatten(outcome).filter(({ status, findings }) => status === 'failed' || findings.length > 0);
  const stuck = notable.filter((one) => one.cannotStart && !('isCopy' in one)).length;
  const detail = [
    client === FULL_CLIENT ? 'By the specification.' : `In ${clientInWords(client)}.`,
    stuck > 0 && `${counted(stuck, 'server')} cannot start there.`,
    conformance(
      report,
      notable.flatMap(({ findings }) => findings),
    ),
    report.linksUnseen && SYMLINKS_UNSEEN,
  ];
  const rest = { detail: detail.filter(Boolean).join(' '), loaded: sum('loaded'), total: sum('total') };
  if (isUnchecked(outcome)) return { kind: 'unchecked', headline: 'The plugin could not be checked', ...rest };
  if (outcome.uncertain) return { kind: 'unchecked', headline: 'It is not known whether the plugin loads', ...rest };
  if (outcome.status === 'failed')
    return { kind: 'rejected', headline: 'The plugin is rejected, so nothing loads', ...rest };

  const failures = notable.filter((one) => one.status === 'failed' && !('isCopy' in one));
  if (failures.length > 0 && failures.every(isUnchecked))
    return { kind: 'unchecked', headline: 'The plugin loads, but part of it could not be checked', ...rest };
  const isPartial = failures.length > 0 || stuck > 0 || (client.basis !== undefined && rest.loaded < rest.total);
  const kind = tallies.some(({ isUncertain }) => isUncertain) ? 'unchecked' : isPartial ? 'partial' : 'loads';
  return { kind, headline: headlineOf(tallies), ...rest };
}

export function versionName({ specVersion, draft }: PluginReport): string {
  return draft ? `the ${specVersion} draft` : (specVersion ?? CURRENT_VERSION);
}

function conformance(report: PluginReport, findings: readonly Finding[]): string {
  const version = versionName(report);
  const warnings = findings.filter(({ severity }) => severity === 'warning').length;
  if (report.conforms)
    return `The plugin conforms to ${version}${warnings > 0 ? `, with ${counted(warnings, 'warning')}` : ''}.`;
  const isKnown = findings.some(({ severity, limit }) => severity === 'error' && !limit);
  return isKnown
    ? `The plugin does not conform to ${version}.`
    : `This tool could not check whether the plugin conforms to ${version}.`;
}

function clientInWords({ label, basis }: ClientProfile): string {
  if (!basis) return `a client with ${label.replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase())}`;
  if (basis.kind === 'ran') return `${label} ${basis.version}`;
  return `${label}, ${basis.kind === 'source' ? 'based on its source code' : `based on the support it declared on ${DECLARED_ON}`}`;
}

/** A sentence for each setting that the verdict does not mention, since a copied report has no controls to show it. */
export function settingsInWords(report: PluginReport): string[] {
  return [
    ...(report.draft ? [`This is a preview of ${versionName(report)}, at revision ${report.draft}.`] : []),
    ...(report.reading === 'spec' ? [] : [`Skills are checked in ${report.reading} mode.`]),
  ];
}

/** Every skill and server is known to work in that client. */
export function isWhole({ plugin, total, loaded, cannotStart, isIncomplete }: ClientCount): boolean {
  return plugin === 'accepted' && loaded === total && cannotStart === 0 && !isIncomplete;
}

/** A client's count, such as "3 of 4", and any caveat, such as "1 cannot start". */
export function countInWords({
  plugin,
  total,
  loaded,
  cannotStart,
  uncertain,
  isIncomplete,
}: ClientCount): [string, string] {
  if (plugin === 'unknown') return ['Unknown', ''];
  const but = [
    plugin === 'rejected' && total > 0 && 'rejected',
    cannotStart > 0 && `${formatCount(cannotStart)} cannot start`,
    uncertain > 0 && `${formatCount(uncertain)} ${plural(uncertain, 'is', 'are')} unknown`,
    isIncomplete && 'a file cannot be used',
  ];
  const empty = plugin === 'rejected' ? 'Rejected' : '0 of 0';
  return [
    total === 0 ? empty : `${formatCount(loaded)} of ${formatCount(total)}`,
    listed(but.filter((one) => typeof one === 'string')),
  ];
}

export function countInALine(count: ClientCount): string {
  const [words, but] = countInWords(count);
  return `${findClient(count.client)?.label} ${words.toLowerCase()}${but && ` (${but})`}`;
}

/** Every client's count, on one line. */
export function countsLine({ counts }: PluginReport): string {
  return counts.map(countInALine).join(' · ');
}
