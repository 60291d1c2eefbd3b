// The verdict's first sentence, for a plugin that loads.
import { capitalised, formatCount, listed } from '../base/text/wording.ts';
import { COMPONENT_TYPES, isClientType } from '../spec/components.ts';
import { componentsIn, isType } from './outcomes.ts';
import type { PluginReport } from './types.ts';

export interface Tally {
  /** What one of its components is called. */
  noun: string;
  total: number;
  loaded: number;
  isUncertain: boolean;
  /** The component type fails before any entry can be listed. */
  isLost: boolean;
}

/** One for each component type that has something to count. The verdict's detail names the components that are left out. */
export function talliesOf({ outcome, foundByOthers, counts, client }: PluginReport): Tally[] {
  const excused = counts.find((count) => count.client === client)?.excused ?? [];
  const unshown = new Map(Object.entries(foundByOthers));
  return outcome.children
    .filter(isType)
    .map((type): Tally => {
      const noun = COMPONENT_TYPES[type.kind].entryKinds.at(-1) ?? '';
      const components = componentsIn(type);
      const leftOut = excused.filter(
        (one) => one.kind === noun && (one.excuse === 'turned-off' || isClientType(type.kind)),
      );
      const total = leftOut.reduce((rest, { count }) => rest - count, components.length + (unshown.get(noun) ?? 0));
      const sure = components.filter(({ uncertain }) => !uncertain);
      const loaded = sure.filter(({ status }) => status === 'loaded').length;
      const isLost = total === 0 && type.status === 'failed' && !type.uncertain;
      return { noun, total, loaded, isUncertain: sure.length < components.length || type.uncertain === true, isLost };
    })
    .filter(({ total, isLost, isUncertain }) => total > 0 || isLost || isUncertain);
}

function itsAll({ noun, total }: Tally): string {
  return total === 1 ? `its one ${noun}` : `its ${total === 0 ? '' : `${formatCount(total)} `}${noun}s`;
}

function share(tally: Tally): string {
  const { noun, total, loaded } = tally;
  if (loaded < total) return `${formatCount(loaded)} of ${formatCount(total)} ${noun}s`;
  return total === 1 ? itsAll(tally) : `${total === 2 ? 'both' : `all ${formatCount(total)}`} ${noun}s`;
}

function sentenceOf(tallies: readonly Tally[], excused: number): string {
  const [some, none] = [tallies.filter(({ loaded }) => loaded > 0), tallies.filter(({ loaded }) => loaded === 0)];
  const lost = listed(none.map(itsAll));
  const isUncertain = tallies.some((one) => one.isUncertain);
  if (some.length === 0) {
    if (isUncertain) return 'nothing in the plugin is known to load';
    const [first] = none;
    if (!first)
      return excused > 0
        ? 'the plugin loads, but has nothing for this client'
        : 'the plugin loads, but has no skills or servers';
    if (none.length > 1 || first.total === 0) return `${lost} do not load`;
    return first.total === 1 ? `${lost} does not load` : `none of ${lost} load`;
  }
  const loading = `${listed(some.map(share))} ${some.length === 1 && some[0]?.loaded === 1 ? 'loads' : 'load'}`;
  if (isUncertain) return `${loading}, and others might`;
  return none.length === 0 ? loading : `${loading}, but not ${lost}`;
}

const MOST_NAMED_TYPES = 3;

/** `excused` is how many components are in no tally, and in the client's count all the same. */
export function headlineOf(tallies: readonly Tally[], excused: number): string {
  const sum = (key: 'loaded' | 'total'): number => tallies.reduce((all, one) => all + one[key], 0);
  const [lost, known] = [tallies.filter(({ isLost }) => isLost), tallies.filter(({ isLost }) => !isLost)];
  const isUncertain = tallies.some((one) => one.isUncertain);
  const together = {
    noun: 'component',
    total: sum('total') + excused,
    loaded: sum('loaded'),
    isUncertain,
    isLost: false,
  };
  return capitalised(sentenceOf(known.length > MOST_NAMED_TYPES ? [together, ...lost] : tallies, excused));
}
