// The check that a change to a marketplace file makes no client lose an install or a component.
import type { Files } from '../../base/files/tree.ts';
import { COMPONENT_KINDS } from '../../clients/kinds.ts';
import { findClient } from '../../clients/profiles.ts';
import { code } from '../../masking/quoting.ts';
import type { InstallRow } from '../../report/installs.ts';
import type { Installs } from './offers.ts';

export type Judge = (files: Files) => Promise<Installs>;

export function labelOf(client: string): string {
  return findClient(client)?.label ?? client;
}

export function workingIn({ count }: InstallRow): number {
  return count ? count.loaded - count.cannotStart - count.cutShort : 0;
}

export function rowFinder({ rows }: Installs): (client: string, name: string) => InstallRow | undefined {
  const byKey = new Map(rows.map((row) => [`${row.client} ${row.name}`, row]));
  return (client, name) => byKey.get(`${client} ${name}`);
}

function isWorse(old: InstallRow, now: InstallRow | undefined): boolean {
  if (old.status === 'fails' && !old.uncertain) return false;
  if (!now || (now.status === 'fails' && !(old.uncertain && now.uncertain))) return true;
  return (
    workingIn(now) < workingIn(old) ||
    COMPONENT_KINDS.some((kind) => old.loads[kind].some((name) => !now.loads[kind].includes(name)))
  );
}

/** The first thing that a client loses, in a sentence. */
export function lossBetween(before: Installs, after: Installs): string | undefined {
  const find = rowFinder(after);
  const lost = before.rows.find((old) => isWorse(old, find(old.client, old.name)));
  return lost && `${labelOf(lost.client)} would lose ${code(lost.name)}, or a part of it.`;
}

/** A refusal of a whole file that was not there before. */
export function newRefusal(before: Installs, after: Installs): string | undefined {
  const reason = after.listing.find(
    ({ obstacle }, column) => obstacle && obstacle.reason !== before.listing[column]?.obstacle?.reason,
  )?.obstacle?.reason;
  return reason && `It would break the marketplace: ${reason}`;
}

/** The steps that do no harm together, found by halves. `onHarm` is told of each other one. */
export async function harmless<Step>(
  steps: readonly Step[],
  harmOf: (steps: readonly Step[]) => Promise<string | undefined>,
  onHarm: (step: Step, harm: string) => void,
  kept: readonly Step[] = [],
): Promise<readonly Step[]> {
  const [first, second] = steps;
  const harm = first === undefined ? undefined : await harmOf([...kept, ...steps]);
  if (first === undefined || harm === undefined) return [...kept, ...steps];
  if (second === undefined) {
    onHarm(first, harm);
    return kept;
  }
  const half = steps.length >> 1;
  return harmless(steps.slice(half), harmOf, onHarm, await harmless(steps.slice(0, half), harmOf, onHarm, kept));
}
