// A source as a whole. It only adds up the summaries of its plugins, so it reads and parses nothing.
import { groupBy } from '../../base/group-by.ts';
import { counted, formatCount, listed, plural } from '../../base/text/wording.ts';
import { FULL_CLIENT } from '../../clients/profiles.ts';
import type { Tally } from '../headline.ts';
import { clientsVerdictOf, isAboutFormat, isOtherFormat, ofRunClients, otherFormatInWords } from '../other-format.ts';
import { isOfMarketplace } from '../places.ts';
import type { Standing } from '../received.ts';
import type { ClientCount, Severity } from '../types.ts';
import { isAllGreen, isWhole, lostCount } from '../verdict.ts';
import { causesOf } from './causes.ts';
import type { Cause, Place } from './causes.ts';
import type { PluginSummary, Problem, SkillSummary, Unread } from './summary.ts';

export interface CheckedPlugin {
  root: string;
  isNested: boolean;
  summary: PluginSummary | Unread;
}

export interface CheckedSkill {
  root: string;
  summary: SkillSummary | Unread;
}

/** The kinds of plugin that are left out of the totals until they are asked for. */
export type Aside = 'other-layout' | 'nested';

export interface PluginRow extends CheckedPlugin {
  aside: Aside | undefined;
  /** `unknown` is also for one that could not be read. */
  conformance: Standing;
  findings: Record<Severity, number>;
  /** It has an error or a warning that concerns its users. In another format, the specification's do not. */
  hasFaults: boolean;
  /** It has such a fault, could not be read, or does not load whole in some client. */
  hasProblems: boolean;
}

export interface Overview {
  headline: string;
  detail: string;
  /** How many conform, and how many never claimed to. */
  conformance: string;
  /** The plugins that are counted, the worst first. */
  rows: PluginRow[];
  uncounted: PluginRow[];
  asides: { aside: Aside; count: number; isCounted: boolean }[];
  causes: Cause[];
  /** The folders that have a safe fix. */
  fixable: string[];
  /** The plugins that are not in the Agent Plugins format yet. */
  convertible: string[];
}

type Summary = PluginSummary | SkillSummary | Unread;

function isOther(summary: Summary): boolean {
  return 'format' in summary && isOtherFormat(summary, summary.counts);
}

function problemsOf(summary: Summary): Problem[] {
  if ('unread' in summary) return [];
  return isOther(summary) ? summary.problems.filter((problem) => !isAboutFormat(problem)) : summary.problems;
}

function isOfClientFiles({ rule }: Problem): boolean {
  return /^(hook|layout)\//.test(rule) || rule === 'marketplace/plugin-fails';
}

function isListed(summary: PluginSummary | Unread): boolean {
  return 'installs' in summary && summary.installs.length > 0;
}

function conformanceOf(summary: Summary): Standing {
  if (isOther(summary)) return 'other-format';
  const errors = problemsOf(summary).filter(({ severity }) => severity === 'error');
  if (errors.some(({ isLimit }) => !isLimit)) return 'fails';
  return errors.length > 0 || 'unread' in summary ? 'unknown' : 'conforms';
}

function rowOf(plugin: CheckedPlugin): PluginRow {
  const { summary, isNested } = plugin;
  const findings = { error: 0, warning: 0, note: 0 };
  const problems = problemsOf(summary);
  for (const { severity } of problems) findings[severity]++;
  const isOtherLayout = isOther(summary);
  const hasFaults = problems.some((one) => one.severity !== 'note' && (!isOtherLayout || isOfClientFiles(one)));
  // A refused marketplace is one problem of that file, and not one of each plugin in it.
  const counts = 'counts' in summary ? ofRunClients(summary.counts).filter((one) => !one.marketplace?.refused) : [];
  return {
    ...plugin,
    // A plugin that a marketplace lists is no test data.
    aside: isNested && !isListed(summary) ? 'nested' : isOtherLayout ? 'other-layout' : undefined,
    conformance: conformanceOf(summary),
    findings,
    hasFaults,
    hasProblems: 'unread' in summary || hasFaults || !counts.every(isWhole),
  };
}

function urgencyOf({ summary, findings, hasProblems }: PluginRow): number {
  return ['unread' in summary, hasProblems && findings.error > 0, hasProblems, true].indexOf(true);
}

function placesIn(checked: readonly CheckedSkill[]): Place[] {
  return checked.flatMap(({ root, summary }) => problemsOf(summary).map((problem) => ({ root, problem })));
}

/** Such as "11 of 14 plugins conform". */
function conformanceInWords(all: readonly Standing[], noun: string): string {
  const [good = 0, unknown = 0] = ['conforms', 'unknown'].map((state) => all.filter((one) => one === state).length);
  const total = counted(all.length, noun);
  if (unknown === all.length) return `${total} could not be checked`;
  if (all.length === 1) return `The ${noun} ${good === 1 ? 'conforms' : 'does not conform'}`;
  if (good === all.length) return `${good === 2 ? `Both ${noun}s` : `All ${total}`} conform`;
  const share = `${formatCount(good)} of ${total} ${plural(good, 'conforms', 'conform')}`;
  return unknown > 0 ? `${share}, and ${formatCount(unknown)} could not be checked` : share;
}

/** Such as "3 of 4 skills and 1 of 1 server load". `undefined` if there is nothing to count. */
function talliesInWords(tallies: readonly Tally[]): string | undefined {
  const sums = [...groupBy(tallies, ({ noun }) => noun)]
    .toSorted(([a], [b]) => Number(b === 'skill') - Number(a === 'skill'))
    .map(([noun, own]) => {
      const sum = (key: 'loaded' | 'total'): number => own.reduce((all, one) => all + one[key], 0);
      return { noun, loaded: sum('loaded'), total: sum('total') };
    })
    .filter(({ total }) => total > 0);
  const [first, second] = sums;
  if (!first) return undefined;
  const shares = sums.map(({ noun, loaded, total }) => `${formatCount(loaded)} of ${counted(total, noun)}`);
  return `${listed(shares)} ${!second && (first.loaded === 1 || first.total === 1) ? 'loads' : 'load'}`;
}

function loadingInWords(rows: readonly PluginRow[]): string {
  const summaries = rows.flatMap(({ summary }) => ('unread' in summary ? [] : summary));
  if (summaries.length === 0) return '';
  const tallies = summaries.flatMap((summary) => summary.tallies);
  const shares = talliesInWords(tallies);
  const isPartial = summaries.length < rows.length || tallies.some(({ isLost, isUncertain }) => isLost || isUncertain);
  const loading =
    shares === undefined ? 'No skill or server was found.' : `${shares} in a client that follows the specification.`;
  return isPartial ? `${loading} Skills and servers in invalid or unreadable files are not counted.` : loading;
}

/** `plugins` are the counted ones, and any others in another format. Most of them decide which question comes first. */
function wordsFor(plugins: readonly PluginRow[], total: number): Pick<Overview, 'headline' | 'detail' | 'conformance'> {
  const claiming = plugins.filter(({ conformance }) => conformance !== 'other-format');
  const others = plugins.length - claiming.length;
  const headline = conformanceInWords(
    claiming.map(({ conformance }) => conformance),
    claiming.length === 1 && total > 1 ? 'main plugin' : 'plugin',
  );
  const conformance = [
    ...(claiming.length > 0 ? [`By the specification, ${headline.charAt(0).toLowerCase()}${headline.slice(1)}.`] : []),
    // A marketplace may also list plugins elsewhere, which we have not seen.
    ...(others > 0
      ? [otherFormatInWords(others, plugins.length, `The ${plural(others, 'plugin', 'plugins')} here`)]
      : []),
  ].join(' ');
  if (others <= claiming.length) return { headline, detail: loadingInWords(claiming), conformance };
  const counts = plugins.flatMap(({ summary }) => ('counts' in summary ? [summary.counts] : []));
  return { headline: clientsVerdictOf(counts).headline, detail: conformance, conformance };
}

/** `others` are the folders without a manifest that have a marketplace, or that one lists. */
export function overviewOf(
  plugins: readonly CheckedPlugin[],
  included: readonly Aside[] = [],
  others: readonly CheckedPlugin[] = [],
): Overview {
  const all = plugins.map(rowOf);
  // If every plugin is in a client's own layout, leaving those out would leave nothing to count.
  const hasOwn = all.some(({ aside }) => aside === undefined);
  const optional: Aside[] = hasOwn ? ['other-layout', 'nested'] : ['nested'];
  const isCounted = ({ aside }: PluginRow): boolean => !aside || !optional.includes(aside) || included.includes(aside);
  const rows = all.filter(isCounted);
  const uncounted = all.filter((row) => !isCounted(row));
  // What stops an install matters in any format.
  const places = [
    ...placesIn(rows),
    ...rows.flatMap(({ root, summary }) =>
      ('losses' in summary ? summary.losses : []).map((problem) => ({ root, problem })),
    ),
    ...placesIn([...uncounted.filter(({ aside }) => aside !== 'nested'), ...others]).filter(
      ({ problem: { rule, location } }) => rule === 'marketplace/plugin-fails' || isOfMarketplace(rule, location),
    ),
  ];
  const fixable = places.filter(({ problem }) => problem.fixes.some(({ safe }) => safe));
  return {
    ...wordsFor(
      all.filter((row) => isCounted(row) || row.aside === 'other-layout'),
      all.length,
    ),
    rows: rows.toSorted((a, b) => urgencyOf(a) - urgencyOf(b)),
    uncounted,
    asides: optional
      .map((aside) => ({
        aside,
        count: all.filter((row) => row.aside === aside).length,
        isCounted: included.includes(aside),
      }))
      .filter(({ count }) => count > 0),
    causes: causesOf(places),
    fixable: [...new Set(fixable.map(({ root }) => root))],
    convertible: [
      ...all.filter((row) => row.aside !== 'nested' || isCounted(row)),
      ...others.filter(({ summary }) => isListed(summary)),
    ].flatMap(({ root, summary }) =>
      'format' in summary && !['portable', 'none'].includes(summary.format) ? root : [],
    ),
  };
}

export function skillsOverviewOf(skills: readonly CheckedSkill[]): Pick<Overview, 'headline' | 'causes'> {
  return {
    headline: conformanceInWords(
      skills.map(({ summary }) => conformanceOf(summary)),
      'skill',
    ),
    causes: causesOf(placesIn(skills)),
  };
}

/**
 * Green needs something that loads, and nothing that is unsupported or unchecked. Loading only some is amber, except under the
 * specification when the plugin has an error.
 */
export function markOfCount(
  count: ClientCount,
  conformance?: Standing,
): 'loaded' | 'ignored' | 'warning' | 'unknown' | 'failed' {
  const { client, plugin, total, loaded, uncertain, cannotStart, cutShort, isIncomplete } = count;
  if (isWhole(count)) return total > 0 && isAllGreen(count) ? 'loaded' : 'ignored';
  if (plugin === 'unknown') return 'unknown';
  const lost = lostCount(count);
  const isRed = loaded + uncertain === 0 || (client === FULL_CLIENT.id && conformance === 'fails');
  if (plugin === 'rejected' || (lost > 0 && isRed)) return 'failed';
  return lost + cannotStart + cutShort > 0 || isIncomplete ? 'warning' : 'unknown';
}
