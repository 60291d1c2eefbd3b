// Clients find different things in one plugin. To count them alike, each component is known once.
import type { PluginFacts } from '../load/load.ts';
import type { Facts } from '../load/rules/inspection.ts';
import { byKind, COMPONENT_KINDS, kindOf, KINDS } from './kinds.ts';
import type { ComponentKind } from './kinds.ts';
import type { Entry, ModelRun } from './run/model-run.ts';

export interface Component {
  kind: ComponentKind;
  name: string;
  /** The specification's, or else those of the first client that finds it. */
  facts: Facts;
  /** The specification finds it. */
  isPortable: boolean;
  /** A second copy of a component that is counted already. */
  isCopy?: true;
}

export function portableComponents(plugin: PluginFacts): Component[] {
  return plugin.children.flatMap((box) => {
    const kind = kindOf(box.subject.kind);
    return box.children.flatMap((facts): Component | [] =>
      facts.subject.kind === kind ? { kind, name: facts.subject.name, facts, isPortable: true } : [],
    );
  });
}

/** The components found so far, in order. */
export class KnownComponents {
  readonly all = new Set<Component>();
  readonly #byKey = byKind(() => new Map<string, Component>());

  add(components: Iterable<Component>): void {
    for (const component of components) {
      const { kind, facts, isCopy } = component;
      if (isCopy || this.all.has(component)) continue;
      this.all.add(component);
      this.#byKey[kind].set(KINDS[kind].keyOf(facts), component);
    }
  }

  /** Pairs each entry that a client finds with a known component, or with a new one. */
  match({ found }: ModelRun): Map<Component, Entry> {
    const matches = new Map<Component, Entry>();
    for (const kind of COMPONENT_KINDS) {
      const others = found[kind].entries.filter((entry) => {
        const component = this.#byKey[kind].get(KINDS[kind].keyOf(entry.facts));
        if (component) matches.set(component, entry);
        return !component;
      });
      if (others.length > 0) this.#matchLoosely(kind, others, matches);
    }
    return matches;
  }

  #matchLoosely(kind: ComponentKind, entries: readonly Entry[], matches: Map<Component, Entry>): void {
    const { aliasesOf, copyKeyOf, nameOf } = KINDS[kind];
    const known = [...this.#byKey[kind].values()];
    const unmatched = known.filter((component) => !matches.has(component));
    const byAlias = new Map(unmatched.flatMap((one) => aliasesOf(one.facts).map((key) => [key, one] as const)));
    const byCopyKey = new Map(known.map((one) => [copyKeyOf(one.facts), one]));
    byCopyKey.delete(undefined);
    const names = new Set(known.map(({ name }) => name));
    function newComponent(facts: Facts): Component {
      const name = nameOf(facts, names.has(nameOf(facts, false)));
      names.add(name);
      return { kind, name, facts, isPortable: false };
    }
    for (const entry of entries) {
      const { facts } = entry;
      const alike = aliasesOf(facts)
        .map((key) => byAlias.get(key))
        .find((component) => component && !matches.has(component));
      const twin = alike ? undefined : byCopyKey.get(copyKeyOf(facts));
      const original = twin && matches.get(twin);
      if (!twin || !original) {
        matches.set(alike ?? newComponent(facts), entry);
        continue;
      }
      // The component loads if either copy does.
      const isBetter = entry.decision.status === 'loaded' && original.decision.status !== 'loaded';
      const copy = isBetter ? original : entry;
      if (isBetter) matches.set(twin, entry);
      matches.set({ kind, name: nameOf(copy.facts, true), facts: copy.facts, isPortable: false, isCopy: true }, copy);
    }
  }
}
