// Which clients load each server and skill, by their models.
import type { Files } from '../../base/files/tree.ts';
import type { Location } from '../../base/text/location.ts';
import { portableComponents } from '../../clients/components.ts';
import { isUncertain } from '../../clients/decision.ts';
import type { LoadDecision } from '../../clients/decision.ts';
import { byKind, COMPONENT_KINDS, KINDS } from '../../clients/kinds.ts';
import type { ByKind, ComponentKind } from '../../clients/kinds.ts';
import { isModelled } from '../../clients/profile.ts';
import { FULL_CLIENT, NAMED_CLIENTS } from '../../clients/profiles.ts';
import { profileResult } from '../../clients/result.ts';
import * as rules from '../../clients/rules.ts';
import { runClient } from '../../clients/run/run.ts';
import { Parts } from '../../layouts/parts.ts';
import { inspectPlugin } from '../../load/load.ts';
import type { Fact, Facts } from '../../load/rules/inspection.ts';
import { traitIn } from '../../report/finding.ts';

export interface Loader {
  /** A client's id. `full` is the specification. */
  id: string;
  /** `skips` is for a server that the client finds. It may be only a setting or a variable away from running. */
  status: 'loads' | 'unknown' | 'cannot-start' | 'skips';
  /** For the last two, in a few words. */
  why?: string;
}

export interface Loaders {
  /** The files that the models lead to. */
  paths: ByKind<string[]>;
  /** Takes a skill's file, or a server's key. Two files may hold different servers of one name, so names do not count. */
  at: (location: Location) => Loader[];
}

function keyOf({ path, target = path, range }: Location): string {
  return range ? `${target}:${range.start.line}:${range.start.column}` : target;
}

function whyOf(fact: Fact | undefined): string | undefined {
  return fact && (traitIn(fact)?.trait.about ?? fact.rule.title);
}

function loaderOf(id: string, plugin: LoadDecision, own: LoadDecision): Loader {
  const stop = [plugin, own].find((decision) => decision.status !== 'loaded' && !isUncertain(decision));
  if (stop)
    return {
      id,
      status: 'skips',
      why: stop === plugin ? 'it does not load the plugin' : whyOf(own.cause ?? own.notes[0]),
    };
  if ([plugin, own].some(isUncertain)) return { id, status: 'unknown' };
  const obstacle = own.notes.find(({ rule }) => rule === rules.cannotStart);
  return obstacle ? { id, status: 'cannot-start', why: whyOf(obstacle) } : { id, status: 'loads' };
}

export async function loadersIn(files: Files): Promise<Loaders> {
  const plugin = await inspectPlugin(files, {});
  const parts = new Parts(plugin);
  const loaders = new Map<string, Loader[]>();
  const paths = byKind((): string[] => []);
  /** Clients whose models gave up before they found anything. */
  const blind: Loader[] = [];
  function add(kind: ComponentKind, { location }: Facts, loader: Loader): void {
    const { hasOwnFile } = KINDS[kind];
    paths[kind].push(location.path);
    const key = keyOf(hasOwnFile ? { ...location, range: undefined } : location);
    if (loader.status !== 'skips' || (kind === 'server' && loader.id !== FULL_CLIENT.id))
      loaders.set(key, [...(loaders.get(key) ?? []), loader]);
  }

  const spec = profileResult(plugin, FULL_CLIENT, 'spec');
  for (const component of portableComponents(plugin))
    add(component.kind, component.facts, loaderOf(FULL_CLIENT.id, spec.plugin, spec.decisionFor(component)));
  for (const client of NAMED_CLIENTS.filter(isModelled)) {
    const run = await runClient(client, parts);
    if (!run.layout && isUncertain(run.plugin)) blind.push({ id: client.id, status: 'unknown' });
    for (const kind of COMPONENT_KINDS)
      for (const { facts, decision } of run.found[kind].entries)
        add(kind, facts, loaderOf(client.id, run.plugin, decision));
  }
  return { paths, at: (location) => [...(loaders.get(keyOf(location)) ?? []), ...blind] };
}
