import type { PluginFacts } from '../load/load.ts';
import type { Facts } from '../load/rules/inspection.ts';
import { applyProfile } from './apply.ts';
import type { Decision } from './apply.ts';
import type { Component } from './components.ts';
import type { ClientProfile } from './profile.ts';
import type { Reading } from './readings.ts';
import * as rules from './rules.ts';
import { cannotStart, doubted, isUncertain } from './ruling.ts';
import type { Ruling } from './ruling.ts';

/** How a plugin fares in one client. */
export interface Standing {
  client: ClientProfile;
  plugin: Ruling;
  /** The first file or folder of skills or servers that fails or is unknown. What it holds may be in no count. */
  brokenSource: Ruling | undefined;
  fateOf: (component: Component) => Ruling;
  /** Whether its tree has a row for this. */
  shows: (component: Component) => boolean;
  tree: () => Decision;
}

const NOT_FOUND: Ruling = { status: 'ignored', notes: [] };

export function profileStanding(plugin: PluginFacts, client: ClientProfile, reading: Reading): Standing {
  const tree = applyProfile(plugin, client, reading);
  const fates = new Map<Facts, Ruling>();
  for (const type of tree.children) {
    const stop = [tree, type].find(({ ruling }) => ruling.status !== 'loaded')?.ruling;
    for (const { facts, ruling } of type.children) fates.set(facts, stop ? { ...stop, status: ruling.status } : ruling);
  }
  return {
    client,
    plugin: tree.ruling,
    brokenSource: tree.children.find(({ ruling }) => ruling.status === 'failed')?.ruling,
    fateOf: ({ facts, isPortable }) => (isPortable && fates.get(facts)) || NOT_FOUND,
    shows: ({ isPortable }) => isPortable,
    tree: () => tree,
  };
}

/** A transport is declared, so a client that lacks one casts no doubt on the others. */
function departs(real: Ruling, expected: Ruling): boolean {
  if (isUncertain(real) || cannotStart(real)) return true;
  const isLoaded = real.status === 'loaded' || real.notes.some(({ rule }) => rule === rules.lacksTransport);
  return isLoaded !== (expected.status === 'loaded');
}

/** A client that only declares support is taken at its word where the real ones all do as the specification says. */
export function declaredStanding(
  own: Standing,
  spec: Standing,
  real: readonly Standing[],
  components: readonly Component[],
): Standing {
  const { client } = own;
  const doubt = (ruling: Ruling, { location }: Facts): Ruling =>
    doubted(ruling, client, location, { doubt: 'clients-differ' });
  const doubtful = new Set(
    components
      .filter((one) => real.some(({ fateOf }) => departs(fateOf(one), spec.fateOf(one))))
      .map(({ facts }) => facts),
  );
  if (real.some(({ plugin }) => departs(plugin, spec.plugin))) doubtful.add(own.tree().facts);

  function withDoubts(decision: Decision): Decision {
    const { facts, ruling } = decision;
    const children = decision.children.map(withDoubts);
    const isHolderInDoubt = ruling.status === 'failed' && children.some((child) => isUncertain(child.ruling));
    return { facts, ruling: doubtful.has(facts) || isHolderInDoubt ? doubt(ruling, facts) : ruling, children };
  }
  const tree = withDoubts(own.tree());
  return {
    ...own,
    plugin: tree.ruling,
    fateOf: (one) => (doubtful.has(one.facts) ? doubt(own.fateOf(one), one.facts) : own.fateOf(one)),
    tree: () => tree,
  };
}
