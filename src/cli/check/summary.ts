// What the formats for people have in common: findings by rule, a row for each plugin, and the totals.
import { groupBy } from '../../core/base/group-by.ts';
import { counted, formatCount, listed } from '../../core/base/text/wording.ts';
import { FULL_CLIENT, labelOf } from '../../core/clients/profiles.ts';
import { installsInWords } from '../../core/report/install-totals.ts';
import { OTHER_FORMAT, otherFormatInWords } from '../../core/report/other-format.ts';
import type { Severity } from '../../core/report/types.ts';
import { countInWords, rejectionsInWords, settingsInWords } from '../../core/report/verdict.ts';
import { leadOf, leadsWithClients } from './answer.ts';
import { pluginsToShow } from './run.ts';
import type { CheckedPlugin, PlacedFinding, Run } from './run.ts';

const SEVERITIES: readonly Severity[] = ['error', 'warning', 'note'];

/** Errors first. */
export function findingsOf(run: Run): PlacedFinding[] {
  const all = [...run.marketplaces, ...pluginsToShow(run)].flatMap(({ findings }) => findings);
  return SEVERITIES.flatMap((wanted) => all.filter(({ severity }) => severity === wanted));
}

/** A rule that is a warning in one place and a note in another has a group for each. */
export function byRule(run: Run): [PlacedFinding, ...PlacedFinding[]][] {
  return [...groupBy(findingsOf(run), ({ rule, severity }) => `${severity} ${rule}`).values()];
}

function tallyOf(findings: readonly PlacedFinding[], severities = SEVERITIES): string[] {
  return severities.flatMap((wanted) => {
    const count = findings.filter(({ severity }) => severity === wanted).length;
    return count > 0 ? counted(count, wanted) : [];
  });
}

function verdictInBrief({ report, findings }: CheckedPlugin, isOther: boolean): string {
  const isKnown = findings.some(({ severity, limit }) => severity === 'error' && !limit);
  const word = report.conforms ? 'Conforms' : isKnown ? 'Does not conform' : 'Could not be checked';
  return [isOther ? OTHER_FORMAT : word, ...tallyOf(findings, ['error', 'warning'])].join(', ');
}

/** Every plugin of a run is counted for the same clients. */
export function tableHead([first]: readonly CheckedPlugin[]): string[] {
  return ['Plugin', 'Verdict', ...(first?.report.counts ?? []).map(({ client }) => labelOf(client))];
}

/** The cells after the plugin's title. */
export function cellsOf(plugin: CheckedPlugin, run: Run): string[] {
  const isOther = leadsWithClients(plugin, run);
  const counts = plugin.report.counts.map((count) => {
    const [words, but] = isOther && count.client === FULL_CLIENT.id ? ['–', ''] : countInWords(count);
    return but ? `${words} (${but})` : words;
  });
  return [verdictInBrief(plugin, isOther), ...counts];
}

export function rejectionsOf(run: Run): { about: string; message: string }[] {
  return (run.quiet ? [] : pluginsToShow(run)).flatMap(({ title, report }) =>
    // A refused marketplace is said once, with its installs.
    rejectionsInWords({ ...report, counts: report.counts.filter(({ marketplace }) => !marketplace?.refused) }).map(
      (message) => ({ about: title, message }),
    ),
  );
}

/** For each client, what it installs from each source's marketplace. */
export function installsOf({ marketplaces, quiet }: Run): { about: string; message: string }[] {
  return (quiet ? [] : marketplaces).flatMap(({ title, listing, rows }) =>
    listing.map((one) => ({ about: title, message: installsInWords(one, rows) })),
  );
}

export function totalsInWords(run: Run): string[] {
  const plugins = pluginsToShow(run);
  if (run.quiet || plugins.length === 0) return [];
  const claiming = plugins.filter((one) => !leadsWithClients(one, run));
  const conforming = claiming.filter(({ report }) => report.conforms).length;
  const tally = tallyOf(findingsOf(run));
  const totals = [
    claiming.length > 0 && `Conforming: ${formatCount(conforming)} of ${counted(claiming.length, 'plugin')}.`,
    claiming.length < plugins.length &&
      !leadOf(run) &&
      otherFormatInWords(plugins.length - claiming.length, plugins.length),
    tally.length > 0 && `Found ${listed(tally)}.`,
  ].filter(Boolean);
  return [
    ...new Set(plugins.flatMap(({ report }) => settingsInWords(report))),
    ...(totals.length > 0 ? [totals.join(' ')] : []),
  ];
}

export function ignoredInWords({ ignored }: Run): string[] {
  if (ignored.size === 0) return [];
  const total = [...ignored.values()].reduce((sum, count) => sum + count);
  const rules = [...ignored].map(([rule, count]) => `${formatCount(count)} of \`${rule}\``);
  return [`\`--ignore\` left out ${counted(total, 'finding')}: ${listed(rules)}.`];
}
