// What the Context tab and the `context` command both say. It parses nothing.
import { groupBy } from '../../base/group-by.ts';
import { counted, formatCount, plural } from '../../base/text/wording.ts';
import { labelOf } from '../../clients/profiles.ts';
import type { Context, ContextList, ListedPart } from './context.ts';

const ESTIMATES = 'Tokens are estimates, at four characters each.';

const STATES = {
  whole: 'with the whole description',
  cut: 'with a shortened description',
  none: 'with only a name',
  unlisted: 'not listed at all',
  hidden: 'not offered to the model, which only the user can call',
};
export type PartState = keyof typeof STATES;

export function tokensInWords(tokens: number): string {
  const rounded = tokens < 100 ? tokens : Number(tokens.toPrecision(2));
  return `about ${counted(rounded, 'token')}`;
}

export function summaryOf({ client, source, listed, notLoaded, unknown }: Context): {
  headline: string;
  detail: string;
} {
  const label = labelOf(client);
  if (source === 'not-loaded')
    return client === 'full'
      ? { headline: 'Choose a client that loads the plugin', detail: 'By the specification, it does not load.' }
      : { headline: 'The model sees nothing of this plugin', detail: `${label} does not load it.` };
  if (source === 'unknown')
    return {
      headline: `We do not know what ${label} shows the model`,
      detail: 'Choose the specification, or a client that we ran.',
    };
  const offered = listed.filter(({ absence }) => absence !== 'hidden');
  const [whole = 0, cut = 0] = ['whole', 'cut'].map(
    (state) => offered.filter(({ description }) => description === state).length,
  );
  const where =
    source === 'recorded'
      ? `In ${label}, with no other plugin installed.`
      : 'By Agent Skills, a skill loads in three stages.';
  const detail = [
    where,
    notLoaded > 0
      ? `${counted(notLoaded, 'component')} ${plural(notLoaded, 'does', 'do')} not load, so ${plural(notLoaded, 'it is', 'they are')} not counted.`
      : 'The model picks a skill by its description.',
    unknown > 0
      ? `We do not know whether ${counted(unknown, 'more component')} ${plural(unknown, 'loads, so it is', 'load, so they are')} not counted.`
      : [],
  ]
    .flat()
    .join(' ');
  if (offered.length === 0 && unknown > 0) return { headline: `We do not know what ${label} shows the model`, detail };
  if (offered.length === 0) return { headline: 'The model is told of no skill, command or agent', detail };
  if (whole === offered.length)
    return {
      headline: `The model sees ${['its one description', 'both descriptions'][whole - 1] ?? `all ${formatCount(whole)} descriptions`}`,
      detail,
    };
  if (whole + cut === 0)
    return {
      headline: 'The model sees no descriptions',
      detail: `${where} It has ${counted(offered.filter(({ absence }) => !absence).length, 'name')} to pick from.`,
    };
  const seen = `The model sees ${formatCount(whole + cut)} of ${counted(offered.length, 'description')}`;
  return {
    headline:
      cut === 0 ? seen : `${seen}, ${cut === whole + cut ? 'shortened' : `${formatCount(cut)} of them shortened`}`,
    detail,
  };
}

export function listTitleOf({ source, lists }: Context, { title }: ContextList): string {
  if (source === 'specification') return '1. In every conversation';
  return lists.length > 1 ? `In every conversation (${title.toLowerCase()})` : 'In every conversation';
}

export function usedTitleOf({ source }: Context): string {
  return source === 'specification' ? '2. When it is used' : 'When it is used';
}

export const FILES_TITLE = '3. Only when the model needs them';

export function limitInWords({ tokens, wholeTokens, limitTokens }: ContextList): string | undefined {
  if (limitTokens === undefined) return undefined;
  const over = wholeTokens > limitTokens ? ` Whole, this one would take ${tokensInWords(wholeTokens)}.` : '';
  const names = tokens > limitTokens ? ' Names past the limit have room of their own.' : '';
  return `All installed plugins share a limit of ${tokensInWords(limitTokens)}.${names}${over}`;
}

/** The parts of one list, by what the model gets of them. */
export function groupsIn(
  { listed }: Context,
  { title }: ContextList,
): { state: PartState; words: string; parts: ListedPart[] }[] {
  const groups = groupBy(
    listed.filter(({ list }) => list === title),
    ({ absence, description }): PartState => absence ?? description,
  );
  const order = Object.keys(STATES);
  return Array.from(groups, ([state, parts]) => ({
    state,
    words: `${formatCount(parts.length)} ${STATES[state]}`,
    parts,
  })).toSorted((a, b) => order.indexOf(a.state) - order.indexOf(b.state));
}

export function costliestFirst({ listed }: Context): ListedPart[] {
  return listed.toSorted((a, b) => b.usedTokens - a.usedTokens);
}

export function otherFilesInWords({ otherFiles, otherBytes }: ListedPart): string {
  return `${counted(otherFiles, 'file')}, ${formatCount(Math.ceil(otherBytes / 1000))} kB`;
}

export function footnotesOf({ source, basis, servers, listed }: Context): string[] {
  return [
    servers > 0 && 'A server’s tools cost more. We cannot see them without starting it.',
    source === 'specification' &&
      'Agent Skills advises under 5,000 tokens for a skill’s instructions. Real clients limit the list of descriptions: choose one to see.',
    listed.length > 0 && basis,
    listed.length > 0 && ESTIMATES,
  ].filter((note) => typeof note === 'string');
}
