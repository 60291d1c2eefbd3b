// Which clients load each server, hook, skill and command, by their models.
import type { Files } from '../../base/files/tree.ts';
import type { Location } from '../../base/text/location.ts';
import { isUncertain } from '../../clients/decision.ts';
import type { LoadDecision } from '../../clients/decision.ts';
import { byKind, COMPONENT_KINDS, KINDS } from '../../clients/kinds.ts';
import type { ByKind, ComponentKind } from '../../clients/kinds.ts';
import { isModelled } from '../../clients/profile.ts';
import { FULL_CLIENT, NAMED_CLIENTS } from '../../clients/profiles.ts';
import * as rules from '../../clients/rules.ts';
import { surveyPlugin } from '../../clients/survey.ts';
import { CLAUDE_FORMAT } from '../../formats/claude-code.ts';
import type { Inventory } from '../../layouts/inventory-builder.ts';
import type { Fact, Facts } from '../../load/rules/inspection.ts';
import { traitIn } from '../../report/finding.ts';

export interface Loader {
  /** A client's id. `full` is the specification. */
  id: string;
  /** `skips` is for a server or a hook that the client finds. It may be only a setting or a variable away from running. */
  status: 'loads' | 'unknown' | 'cannot-start' | 'skips';
  /** For the last two, in a few words. */
  why?: string;
}

export interface Loaders {
  /** The files that the models lead to. */
  paths: ByKind<string[]>;
  /** Takes a skill's file, a server's key or a hook's handler. Two files may hold different servers of one name, so names do not count. */
  at: (location: Location, kind?: ComponentKind) => Loader[];
  /** Gives `undefined` where the models do not tell. For what a skill holds, they tell only who loads the skill. */
  of: (action: Inventory['actions'][number]) => Loader[] | undefined;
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
  const { components, counted, runs } = await surveyPlugin(files, {}, NAMED_CLIENTS.filter(isModelled));
  const loaders = byKind(() => new Map<string, Loader[]>());
  const paths = byKind((): string[] => []);
  /** Clients whose models gave up before they found anything, or do not predict that kind. */
  const blind = byKind((): Loader[] => []);
  function add(kind: ComponentKind, { location }: Facts, loader: Loader): void {
    const { hasOwnFile } = KINDS[kind];
    paths[kind].push(location.path);
    const key = keyOf(hasOwnFile ? { ...location, range: undefined } : location);
    if (loader.status !== 'skips' || (!hasOwnFile && loader.id !== FULL_CLIENT.id))
      loaders[kind].set(key, [...(loaders[kind].get(key) ?? []), loader]);
  }

  for (const { client, plugin, decisionFor } of counted.slice(0, 1))
    for (const one of components)
      if (one.isPortable) add(one.kind, one.facts, loaderOf(client.id, plugin, decisionFor(one)));
  for (const { client, layout, plugin, found } of runs)
    for (const kind of COMPONENT_KINDS) {
      const { entries, handlers = entries, otherwise } = found[kind];
      const isBlind = layout ? otherwise && plugin.status === 'loaded' && isUncertain(otherwise) : isUncertain(plugin);
      if (isBlind) blind[kind].push({ id: client.id, status: 'unknown' });
      for (const { facts, decision } of handlers) add(kind, facts, loaderOf(client.id, plugin, decision));
    }

  const at: Loaders['at'] = (location, kind = 'skill') => [
    ...(loaders[kind].get(keyOf(location)) ?? []),
    ...blind[kind],
  ];
  const of: Loaders['of'] = ({ kind, location, prompt }) => {
    if (!prompt) return kind === 'server' || kind === 'hook' ? at(location, kind) : undefined;
    if (prompt.kind === 'skill') return at(prompt.location);
    if (kind !== 'inline-shell' || location.path.endsWith('.toml')) return undefined;
    // The marks are Claude Code's. Another client may load the command and leave them as text.
    return at({ ...prompt.location, range: undefined }, 'command').map((one) =>
      one.id === CLAUDE_FORMAT.model ? one : { id: one.id, status: 'unknown' },
    );
  };
  return { paths, at, of };
}
