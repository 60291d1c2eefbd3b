// A plugin that never claimed the Agent Plugins format. Its author asks what real clients do, so every front leads with that.
import { groupBy } from '../base/group-by.ts';
import { counted, formatCount, listed, plural } from '../base/text/wording.ts';
import { FULL_CLIENT, labelOf, RUN_CLIENTS } from '../clients/profiles.ts';
import type { ClientCount, Finding, PluginFormat, PluginReport } from './types.ts';
import { isAllGreen, isWhole } from './verdict.ts';
import type { Verdict } from './verdict.ts';

/** A folder without any manifest is a plugin only where a marketplace lists it. */
export function isOtherFormat({ format }: { format: PluginFormat }, counts: readonly ClientCount[]): boolean {
  if (format === 'client' || format === 'unversioned') return true;
  return format !== 'portable' && counts.some(({ marketplace }) => marketplace?.entry !== undefined);
}

const FORMAT_RULES = new Set([
  'manifest/missing',
  'manifest/no-schema',
  'manifest/wrong-schema',
  'manifest/unknown-field',
  'ignored/dot-mcp-only',
  'ignored/other-component',
  'ignored/other-layout',
]);

/** In such a plugin, these findings only say again that it is in another format. */
export function isAboutFormat({ rule }: Pick<Finding, 'rule'>): boolean {
  return FORMAT_RULES.has(rule);
}

export const OTHER_FORMAT = 'Other format';

/** For `count` of `total` plugins. `all` names them if that is every one. */
export function otherFormatInWords(count = 1, total = count, all = plural(count, 'It', 'They')): string {
  const which = count < total ? `${formatCount(count)} of ${counted(total, 'plugin')}` : all;
  return `${which} ${plural(count, 'is', 'are')} not in the Agent Plugins format yet.`;
}

export function ofRunClients(counts: readonly ClientCount[]): ClientCount[] {
  return counts.filter(({ client }) => RUN_CLIENTS.some(({ id }) => id === client));
}

/** The specification loads nothing of such a plugin, so Context shows the client that loads most in its place. */
export function standInFor({ client, outcome, counts }: PluginReport): string | undefined {
  if (client !== FULL_CLIENT.id || !isOtherFormat(outcome, counts)) return undefined;
  return ofRunClients(counts).toSorted((a, b) => b.loaded - a.loaded)[0]?.client;
}

/** In the order of the headline. */
const FATES = ['loads', 'empty', 'loses', 'nothing', 'refuses', 'unknown'] as const;
type Fate = (typeof FATES)[number];

function fateOf(count: ClientCount): Fate {
  const { plugin, total, loaded, uncertain, unchecked } = count;
  if (plugin !== 'accepted') return plugin === 'rejected' ? 'refuses' : 'unknown';
  const loses = !isWhole({ ...count, loaded: loaded + uncertain });
  if (uncertain > 0) return loses ? 'loses' : 'unknown';
  if (loaded > 0) return loses ? 'loses' : 'loads';
  if (!loses && total === 0) return 'empty';
  return unchecked.length === 0 ? 'nothing' : loses ? 'loses' : 'unknown';
}

const namesOf = (counts: readonly ClientCount[]): string => listed(counts.map(({ client }) => labelOf(client)));

function sentenceOf(fate: Fate, counts: readonly ClientCount[]): string {
  const names = namesOf(counts);
  const does = (verb: string): string => `${names} ${plural(counts.length, `${verb}s`, verb)}`;
  return {
    // "All" would be false where a client lacks a kind, or a part was not checked.
    loads: `${counts.every(isAllGreen) ? 'All of it' : 'It'} loads in ${names}`,
    empty: `${does('accept')} it`,
    loses: `${does('lose')} parts`,
    nothing: `Nothing loads in ${names}`,
    refuses: `${does('refuse')} it`,
    unknown: `We cannot tell for ${names}`,
  }[fate];
}

/** Such as "Of 9 plugins, all load whole in Claude Code, 6 in Copilot, none in Codex and OpenClaw". */
function sharesInWords(counts: readonly ClientCount[], total: number): string {
  const whole = groupBy(counts.filter(isWhole), ({ client }) => client);
  const shares = [...groupBy(RUN_CLIENTS, ({ id }) => whole.get(id)?.length ?? 0)]
    .toSorted(([a], [b]) => b - a)
    .map(([count, own], index) => {
      const share = count === total ? 'all' : count === 0 ? 'none' : formatCount(count);
      const verb = index > 0 ? '' : ` ${plural(count, 'loads', 'load')} whole`;
      return `${share}${verb} in ${listed(own.map(({ label }) => label))}`;
    });
  const isOpen = (count: ClientCount): boolean =>
    fateOf(count) === 'unknown' || (isWhole(count) && count.unchecked.length > 0);
  const doubt = counts.some(isOpen) ? ', as far as we can tell' : '';
  return `Of ${counted(total, 'plugin')}, ${shares.join(', ')}${doubt}`;
}

const KINDS: Partial<Record<Fate, Verdict['kind']>> = { loads: 'loads', refuses: 'rejected', unknown: 'unchecked' };

/** What the clients that we ran do with one plugin or several, given the counts of each. */
export function clientsVerdictOf(plugins: readonly (readonly ClientCount[])[]): Pick<Verdict, 'kind' | 'headline'> {
  const counts = plugins.flatMap(ofRunClients);
  const byFate = groupBy(counts, fateOf);
  const [only, other] = byFate.keys();
  const kind = (only && !other ? KINDS[only] : undefined) ?? 'partial';
  const hasUnused = counts.some((count) => isWhole(count) && count.excused.length > 0);
  const but = hasUnused ? ', apart from what a client does not use' : '';
  if (plugins.length > 1) return { kind, headline: sharesInWords(counts, plugins.length) + but };
  const fates = FATES.filter((fate) => byFate.has(fate));
  return { kind, headline: fates.map((fate) => sentenceOf(fate, byFate.get(fate) ?? [])).join('. ') };
}
