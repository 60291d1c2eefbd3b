// Clients find different things in one plugin. To count them alike, each skill and server is known once.
import type { PluginFacts } from '../load/load.ts';
import type { Facts } from '../load/rules/inspection.ts';
import type { Entry, ModelRun } from './run/model-run.ts';

export interface Component {
  kind: 'skill' | 'server';
  name: string;
  /** The specification's, or else those of the first client that finds it. */
  facts: Facts;
  /** The specification finds it. */
  isPortable: boolean;
  /** A second copy of a skill that is counted already. */
  isCopy?: true;
}

export function portableComponents(plugin: PluginFacts): Component[] {
  return plugin.children
    .flatMap(({ children }) => children)
    .flatMap((facts): Component | [] => {
      const { kind, name } = facts.subject;
      return kind === 'skill' || kind === 'server' ? { kind, name, facts, isPortable: true } : [];
    });
}

function exactKey({ subject, location }: Facts): string {
  return subject.kind === 'server' ? `/${subject.name}` : location.path;
}

/** A plugin may keep a copy of a skill for one client, or reach it by a symlink for another. */
function likenesses({ subject, location }: Facts): string[] {
  return subject.kind === 'skill' ? [location.target ?? location.path, `/${subject.declaredName ?? subject.name}`] : [];
}

/** Two skills that say the same of themselves. */
function twinKey({ subject, location }: Facts): string {
  const isDescribed = subject.kind === 'skill' && subject.declaredName && subject.description;
  return JSON.stringify(isDescribed ? [subject.declaredName, subject.description] : [location.path, subject.name, 0]);
}

function folderOf({ location }: Facts): string {
  return location.path.replace(/(^|\/)[^/]*\.md$/i, '');
}

function nameOf(facts: Facts): string {
  if (facts.subject.kind === 'server') return facts.subject.name;
  const folder = folderOf(facts);
  return folder.startsWith('skills/') ? folder.slice('skills/'.length) : `./${folder}`;
}

/** The components found so far, in order. */
export class KnownComponents {
  readonly all = new Set<Component>();
  readonly byKey = new Map<string, Component>();

  add(components: Iterable<Component>): void {
    for (const component of components) {
      if (component.isCopy || this.all.has(component)) continue;
      this.all.add(component);
      this.byKey.set(exactKey(component.facts), component);
    }
  }
}

/** Pairs each entry with a known component, or with a new one. */
export function matchEntries({ all, byKey }: KnownComponents, { skills, mcp }: ModelRun): Map<Component, Entry> {
  const matches = new Map<Component, Entry>();
  const others = [...skills.entries, ...mcp.entries].filter((entry) => {
    const component = byKey.get(exactKey(entry.facts));
    if (component) matches.set(component, entry);
    return !component;
  });
  if (others.length === 0) return matches;

  const known = [...all];
  const unmatched = known.filter((component) => !matches.has(component));
  const byLikeness = new Map(unmatched.flatMap((one) => likenesses(one.facts).map((key) => [key, one] as const)));
  const twins = new Map(known.map((one) => [twinKey(one.facts), one]));
  for (const entry of others) {
    const { facts } = entry;
    const kind = facts.subject.kind === 'server' ? 'server' : 'skill';
    const like = likenesses(facts)
      .map((key) => byLikeness.get(key))
      .find((component) => component && !matches.has(component));
    const twin = like ? undefined : twins.get(twinKey(facts));
    const original = twin && matches.get(twin);
    if (!twin || !original) {
      matches.set(like ?? { kind, name: nameOf(facts), facts, isPortable: false }, entry);
      continue;
    }
    // The skill loads if either copy does.
    const isBetter = entry.decision.status === 'loaded' && original.decision.status !== 'loaded';
    const copy = isBetter ? original : entry;
    if (isBetter) matches.set(twin, entry);
    matches.set({ kind, name: `./${folderOf(copy.facts)}`, facts: copy.facts, isPortable: false, isCopy: true }, copy);
  }
  return matches;
}
