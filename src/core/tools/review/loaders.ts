// Which clients load each server and skill, by their models.
import type { Files } from '../../base/files/tree.ts';
import type { Location } from '../../base/text/location.ts';
import { portableComponents } from '../../clients/components.ts';
import { isModelled } from '../../clients/profile.ts';
import { FULL_CLIENT, NAMED_CLIENTS } from '../../clients/profiles.ts';
import { cannotStart, isUncertain } from '../../clients/ruling.ts';
import type { Ruling } from '../../clients/ruling.ts';
import { runClient } from '../../clients/run/run.ts';
import { profileStanding } from '../../clients/standing.ts';
import type { KnownPaths } from '../../layouts/inventory.ts';
import { Parts } from '../../layouts/parts.ts';
import { inspectPlugin } from '../../load/load.ts';
import type { Facts } from '../../load/rules/inspection.ts';

export interface Loader {
  /** A client's id. `full` is the specification. */
  id: string;
  status: 'loads' | 'cannot-start' | 'unknown';
}

export interface Loaders extends KnownPaths {
  /** Takes a skill's file, or a server's key. Two files may hold different servers of one name, so names do not count. */
  at: (location: Location) => Loader[];
}

function keyOf({ path, target = path, range }: Location): string {
  return range ? `${target}:${range.start.line}:${range.start.column}` : target;
}

function statusOf(plugin: Ruling, own: Ruling): Loader['status'] | undefined {
  const rulings = [plugin, own];
  if (rulings.some((ruling) => ruling.status !== 'loaded' && !isUncertain(ruling))) return undefined;
  return rulings.some(isUncertain) ? 'unknown' : cannotStart(own) ? 'cannot-start' : 'loads';
}

export async function loadersIn(files: Files): Promise<Loaders> {
  const plugin = await inspectPlugin(files, {});
  const parts = new Parts(plugin);
  const loaders = new Map<string, Loader[]>();
  const skills: string[] = [];
  const servers: string[] = [];
  /** Clients whose models gave up before they found anything. */
  const blind: Loader[] = [];
  function add({ subject, location }: Facts, id: string, status: Loader['status'] | undefined): void {
    const isSkill = subject.kind === 'skill';
    (isSkill ? skills : servers).push(location.path);
    const key = keyOf(isSkill ? { ...location, range: undefined } : location);
    if (status) loaders.set(key, [...(loaders.get(key) ?? []), { id, status }]);
  }

  const spec = profileStanding(plugin, FULL_CLIENT, 'spec');
  for (const component of portableComponents(plugin))
    add(component.facts, FULL_CLIENT.id, statusOf(spec.plugin, spec.fateOf(component)));
  for (const client of NAMED_CLIENTS.filter(isModelled)) {
    const loading = await runClient(client, parts);
    if (!loading.layout && isUncertain(loading.plugin)) blind.push({ id: client.id, status: 'unknown' });
    for (const { facts, ruling } of [...loading.skills.entries, ...loading.mcp.entries])
      add(facts, client.id, statusOf(loading.plugin, ruling));
  }
  return { skills, servers, at: (location) => [...(loaders.get(keyOf(location)) ?? []), ...blind] };
}
