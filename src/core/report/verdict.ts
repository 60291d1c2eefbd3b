import { groupBy } from '../base/group-by.ts';
import { capitalised, counted, formatCount, listed, plural } from '../base/text/wording.ts';
import type { Excuse } from '../clients/decision.ts';
import { COMPONENT_KINDS } from '../clients/kinds.ts';
import type { ClientProfile } from '../clients/profile.ts';
import { DECLARED_ON, findClient, FULL_CLIENT, labelOf } from '../clients/profiles.ts';
import { CURRENT_VERSION } from '../spec/identifiers.ts';
import { headlineOf, talliesOf } from './headline.ts';
import { flatten, isUnchecked } from './outcomes.ts';
import type { ClientCount, Finding, Outcome, PluginReport } from './types.ts';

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
  const counts = notable.filter((one) => !('isCopy' in one));
  const stuck = counts.filter((one) => one.cannotStart);
  const cut = counts.filter((one) => one.cutShort && !one.cannotStart);
  const count = client.basis && report.counts.find((one) => one.client === client.id);
  const asides = count?.plugin === 'accepted' ? asidesOf(count) : [];
  const detail = [
    client === FULL_CLIENT ? 'By the specification.' : `In ${clientInWords(client)}.`,
    stuck.length > 0 && `${countedByKind(stuck)} cannot start there.`,
    cut.length > 0 && `${countedByKind(cut)} ${plural(cut.length, 'is', 'are')} cut short.`,
    ...asides.map((aside) => `${capitalised(aside)}.`),
    conformance(
      report,
      notable.flatMap(({ findings }) => findings),
    ),
    report.linksUnseen && SYMLINKS_UNSEEN,
  ];
  const rest = { detail: detail.filter(Boolean).join(' '), loaded: sum('loaded'), total: sum('total') };
  if (isUnchecked(outcome)) return { kind: 'unchecked', headline: 'The plugin could not be checked', ...rest };
  if (outcome.uncertain) return { kind: 'unchecked', headline: 'It is not known whether the plugin loads', ...rest };
  if (count?.plugin === 'rejected' && outcome.status === 'loaded') {
    const headline = `${client.label} refuses this plugin’s marketplace`;
    return {
      kind: 'rejected',
      headline,
      loaded: 0,
      total: count.total,
      detail: `The boxes show what would load otherwise. ${rest.detail}`,
    };
  }
  if (outcome.status === 'failed')
    return { kind: 'rejected', headline: 'The plugin is rejected, so nothing loads', ...rest };

  const failures = notable.filter((one) => one.status === 'failed' && !('isCopy' in one));
  if (failures.length > 0 && failures.every(isUnchecked))
    return { kind: 'unchecked', headline: 'The plugin loads, but part of it could not be checked', ...rest };
  const isPartial = failures.length > 0 || (count !== undefined && !isWhole(count));
  const kind = tallies.some(({ isUncertain }) => isUncertain) ? 'unchecked' : isPartial ? 'partial' : 'loads';
  return { kind, headline: headlineOf(tallies, count ? count.total - rest.total : 0), ...rest };
}

/** For a folder that has a marketplace and is no plugin. */
export function marketVerdictOf(findings: readonly Finding[]): Pick<Verdict, 'kind' | 'headline' | 'detail'> {
  const warnings = findings.filter(({ severity }) => severity !== 'note').length;
  return {
    kind: warnings > 0 ? 'partial' : 'loads',
    headline: warnings > 0 ? `The marketplace has ${counted(warnings, 'warning')}` : 'This folder is a marketplace',
    detail: 'The overview shows what loads from its plugins.',
  };
}

function countedByKind(outcomes: readonly Outcome[]): string {
  return listed(
    Array.from(
      groupBy(outcomes, ({ kind }) => kind),
      ([kind, own]) => counted(own.length, kind),
    ),
  );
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

export function excusedCount({ excused }: ClientCount): number {
  return excused.reduce((sum, { count }) => sum + count, 0);
}

/** Those that are known not to load, where that is a loss. */
export function lostCount(count: ClientCount): number {
  return count.total - count.loaded - count.uncertain - excusedCount(count);
}

/** Nothing is lost, unsupported or unchecked. */
export function isAllGreen(count: ClientCount): boolean {
  return isWhole(count) && asidesOf(count).length === 0;
}

/** The client is known to lose nothing. It may still lack a kind, and some parts may be unchecked. */
export function isWhole(count: ClientCount): boolean {
  const { plugin, total, loaded, cannotStart, cutShort, isIncomplete } = count;
  return (
    plugin === 'accepted' && loaded + excusedCount(count) === total && cannotStart + cutShort === 0 && !isIncomplete
  );
}

export const EXCUSES: Record<Excuse, string> = {
  unsupported: 'not supported',
  'turned-off': 'turned off',
  'needs-setting': 'waiting for a setting',
};

/** What is no loss and is not known to work either, such as "2 agents not supported". */
export function asidesOf({ excused, unchecked }: ClientCount): string[] {
  const sorted = COMPONENT_KINDS.flatMap((kind) => excused.filter((one) => one.kind === kind));
  return [
    ...Array.from(
      groupBy(sorted, ({ excuse }) => excuse),
      ([excuse, own]) => `${listed(own.map(({ count, kind }) => counted(count, kind)))} ${EXCUSES[excuse]}`,
    ),
    ...(unchecked.length > 0 ? [`did not check ${listed(unchecked)}`] : []),
  ];
}

/** A client's count, such as "3 of 4", and any caveats, such as "1 cannot start". */
export function countInWords(count: ClientCount): [string, string] {
  const { plugin, total, loaded, cannotStart, cutShort, uncertain, isIncomplete } = count;
  if (plugin === 'unknown') return ['Unknown', ''];
  const but = [
    plugin === 'rejected' && total > 0 && 'rejected',
    // Without this, an excuse would seem to explain all that is missing.
    plugin === 'accepted' &&
      count.excused.length > 0 &&
      lostCount(count) > 0 &&
      `${formatCount(lostCount(count))} lost`,
    cannotStart > 0 && `${formatCount(cannotStart)} cannot start`,
    cutShort > 0 && `${formatCount(cutShort)} cut short`,
    uncertain > 0 && `${formatCount(uncertain)} ${plural(uncertain, 'is', 'are')} unknown`,
    isIncomplete && 'a file cannot be used',
    ...(plugin === 'rejected' ? [] : asidesOf(count)),
  ];
  const empty = plugin === 'rejected' ? 'Rejected' : '0 of 0';
  return [
    total === 0 ? empty : `${formatCount(loaded)} of ${formatCount(total)}`,
    but.filter((one) => typeof one === 'string').join('; '),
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

/** A line for each reason why other clients than the chosen one reject the plugin. */
export function rejectionsInWords({ counts, client: chosen }: PluginReport): string[] {
  const rejecting = counts.filter(({ client, reason }) => reason !== undefined && client !== chosen);
  return Array.from(
    groupBy(rejecting, ({ reason }) => reason),
    ([reason = '', own]) => {
      const names = listed(own.map(({ client }) => labelOf(client)));
      return reason.startsWith(names) ? reason : `Rejected by ${names}: ${reason}`;
    },
  );
}
