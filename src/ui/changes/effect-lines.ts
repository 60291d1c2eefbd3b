// The rows of the table of gains and losses, for one plugin or as sums.
import { groupBy } from '../../core/base/group-by.ts';
import { counted, formatCount, listed, plural } from '../../core/base/text/wording.ts';
import { FULL_CLIENT, labelOf } from '../../core/clients/profiles.ts';
import type { Loss } from '../../core/report/effect.ts';
import { OTHER_FORMAT } from '../../core/report/other-format.ts';
import type { Part, Standing } from '../../core/report/received.ts';
import type { ClientCount } from '../../core/report/types.ts';
import { asidesOf, isAllGreen, isWhole } from '../../core/report/verdict.ts';
import type { PluginEffect } from '../../core/tools/guard.ts';
import type { Cell, Line } from './NowAndAfter.tsx';

type Side = 'before' | 'after';

const REJECTED = 'Rejected';

function partsInWords(parts: readonly Part[]): string {
  return listed(
    Array.from(
      groupBy(parts, ({ kind }) => kind),
      ([kind, own]) => counted(own.length, kind === 'plugin' ? 'install' : kind),
    ),
  );
}

/** Such as "loses 2 commands and part of 1 skill". */
function lossesInWords(lost: readonly Loss[]): string {
  const of = (...ways: Loss['how'][]): string => partsInWords(lost.filter(({ how }) => ways.includes(how)));
  const [whole, cut, unknown] = [of('dropped', 'cannot-start'), of('cut-short'), of('unknown')];
  const sure = [whole, cut && `part of ${cut}`].filter(Boolean);
  return [sure.length > 0 && `loses ${listed(sure)}`, unknown && `may lose ${unknown}`].filter(Boolean).join(', ');
}

function sumOf<One>(all: readonly One[], valueOf: (one: One) => number | boolean | undefined): number {
  return all.reduce((sum, one) => sum + Number(valueOf(one) ?? 0), 0);
}

/** `told` are the losses that the cell names already. */
function cellOf(counts: readonly ClientCount[], isSpecification: boolean, told: readonly Loss[]): Cell {
  const [only] = counts.length === 1 ? counts : [];
  if (only && only.plugin !== 'accepted') return { words: only.plugin === 'rejected' ? REJECTED : 'Unknown' };
  const sum = (key: 'loaded' | 'total' | 'cannotStart' | 'cutShort' | 'uncertain'): number =>
    sumOf(counts, (one) => one[key]);
  const unlessTold = (count: number, way: Loss['how']): number =>
    count > sumOf(told, ({ how }) => how === way) ? count : 0;
  const rejected = sumOf(counts, ({ plugin }) => plugin === 'rejected' && !isSpecification);
  const caveats: [number, string][] = [
    [rejected, `${plural(rejected, 'plugin')} rejected`],
    [unlessTold(sum('cannotStart'), 'cannot-start'), 'cannot start'],
    [unlessTold(sum('cutShort'), 'cut-short'), 'cut short'],
    [unlessTold(sum('uncertain'), 'unknown'), 'unknown'],
  ];
  const notes = caveats.flatMap(([count, words]) => (count > 0 ? `${formatCount(count)} ${words}` : []));
  if (counts.some(({ isIncomplete }) => isIncomplete)) notes.push('a file cannot be used');
  return {
    words: `${formatCount(sum('loaded'))} of ${formatCount(sum('total'))}`,
    notes: notes.length > 0 ? [notes.join(', ')] : [],
  };
}

const STANDINGS: Record<Standing, string> = {
  conforms: 'conforms',
  fails: 'does not conform',
  'other-format': 'does not conform',
  unknown: 'not fully checked',
};

function withStandings({ words, notes = [] }: Cell, standings: readonly Standing[]): Cell {
  if (standings.every((one) => one === 'other-format')) return { words: OTHER_FORMAT };
  if (words === REJECTED) return { words };
  const [first = 'unknown', second] = standings;
  const good = sumOf(standings, (one) => one === 'conforms');
  const share = `${formatCount(good)} of ${counted(standings.length, 'plugin')} ${plural(good, 'conforms', 'conform')}`;
  return second ? { words, notes: [share, ...notes] } : { words: `${words}, ${STANDINGS[first]}`, notes };
}

/** What the client lacks, and what we did not check. Neither is a loss, but each explains a count. */
function asidesIn(counts: readonly ClientCount[]): string[] {
  const [first, second] = counts;
  if (!first || !second) return first ? asidesOf(first) : [];
  const alike = groupBy(
    counts.flatMap(({ excused }) => excused),
    ({ kind, excuse }) => `${kind} ${excuse}`,
  );
  const excused = Array.from(alike.values(), (own) => ({ ...own[0], count: sumOf(own, ({ count }) => count) }));
  const partly = sumOf(counts, ({ unchecked }) => unchecked.length > 0);
  return asidesOf({ ...first, excused, unchecked: partly > 0 ? [`parts of ${counted(partly, 'plugin')}`] : [] });
}

export function linesOf(plugins: readonly PluginEffect[]): Line[] {
  const byClient = groupBy(
    plugins.flatMap(({ effects }) => effects),
    ({ client }) => client,
  );
  return Array.from(byClient, ([client, effects]) => {
    const isSpecification = client === FULL_CLIENT.id;
    const countsOn = (side: Side): ClientCount[] => effects.map((effect) => effect[side]);
    const standingsOn = (side: Side): Standing[] => effects.map(({ standing }) => standing[side]);
    const lost = effects.flatMap((effect) => effect.lost);
    const cellOn = (side: Side): Cell => {
      const cell = cellOf(countsOn(side), isSpecification, side === 'after' ? lost : []);
      return isSpecification ? withStandings(cell, standingsOn(side)) : cell;
    };
    const gained = effects.flatMap((effect) => effect.gained).filter(({ kind }) => kind !== 'plugin');
    const after = countsOn('after');
    const isGreen = isSpecification
      ? standingsOn('after').every((one) => one === 'conforms') && after.every(isWhole)
      : after.every(isAllGreen) && after.some(({ total }) => total > 0);
    return {
      id: client,
      client: { words: labelOf(client), notes: asidesIn(after) },
      now: cellOn('before'),
      after: cellOn('after'),
      gain: gained.length > 0 ? `gains ${partsInWords(gained)}` : undefined,
      loss: lost.length > 0 ? lossesInWords(lost) : undefined,
      isGreen,
    };
  });
}
