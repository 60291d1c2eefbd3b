// A plugin that never claimed the Agent Plugins format. Its author asks what real clients do, so every front leads with that.
import { groupBy } from '../base/group-by.ts';
import { counted, formatCount, listed, plural } from '../base/text/wording.ts';
import { RUN_CLIENTS } from '../clients/profiles.ts';
import type { ClientCount, Finding, PluginFormat } from './types.ts';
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

/** For `count` of `total` plugins. */
export function otherFormatInWords(count = 1, total = count): string {
  const which = count < total ? `${formatCount(count)} of ${counted(total, 'plugin')}` : plural(count, 'It', 'They');
  return `${which} ${plural(count, 'is', 'are')} not in the Agent Plugins format yet.`;
}

export function ofRunClients(counts: readonly ClientCount[]): ClientCount[] {
  return counts.filter(({ client }) => RUN_CLIENTS.some(({ id }) => id === client));
}

/** In the order of the headline. */
const FATES = ['loads', 'empty', 'loses', 'nothing', 'refuses-some', 'refuses', 'unknown'] as const;
type Fate = (typeof FATES)[number];

/** `own` has one client's count for each plugin. */
function fateOf(own: readonly ClientCount[]): Fate {
  const refused = own.filter(({ plugin }) => plugin === 'rejected').length;
  if (refused > 0) return refused === own.length ? 'refuses' : 'refuses-some';
  if (own.some(({ plugin }) => plugin === 'unknown')) return 'unknown';
  const loses = own.some((count) => !isWhole({ ...count, loaded: count.loaded + count.uncertain }));
  const isUncertain = own.some(({ uncertain }) => uncertain > 0);
  if (!loses && isUncertain) return 'unknown';
  if (isUncertain || own.some(({ loaded }) => loaded > 0)) return loses ? 'loses' : 'loads';
  return loses || own.some(({ total }) => total > 0) ? 'nothing' : 'empty';
}

/** What the clients that we ran do with some plugins, given the counts of each. */
export function clientsVerdictOf(plugins: readonly (readonly ClientCount[])[]): Pick<Verdict, 'kind' | 'headline'> {
  const clients = RUN_CLIENTS.map(({ id, label }) => {
    const own = plugins.flatMap((counts) => counts.filter(({ client }) => client === id));
    return { label, fate: fateOf(own), isAll: own.every(isAllGreen) };
  });
  const byFate = groupBy(clients, ({ fate }) => fate);
  const it = plural(plugins.length, 'it', 'them');
  const sentences = FATES.flatMap((fate) => {
    const own = byFate.get(fate) ?? [];
    const names = listed(own.map(({ label }) => label));
    const does = (verb: string): string => `${names} ${plural(own.length, `${verb}s`, verb)}`;
    // "All" would be false where a client lacks a kind, or a part was not checked.
    const subject = own.every(({ isAll }) => isAll) ? `All of ${it}` : plural(plugins.length, 'It', 'They');
    const words: Record<Fate, string> = {
      loads: `${subject} ${plural(plugins.length, 'loads', 'load')} in ${names}`,
      empty: `${does('accept')} ${it}`,
      loses: `${does('lose')} parts`,
      nothing: `Nothing loads in ${names}`,
      'refuses-some': `${does('refuse')} some`,
      refuses: `${does('refuse')} ${it}`,
      unknown: `We cannot tell for ${names}`,
    };
    return own.length > 0 ? words[fate] : [];
  });
  const [only] = byFate.size === 1 ? byFate.keys() : [];
  const kinds: Partial<Record<Fate, Verdict['kind']>> = { loads: 'loads', refuses: 'rejected', unknown: 'unchecked' };
  return { kind: (only && kinds[only]) ?? 'partial', headline: sentences.join('. ') };
}
