// Clients find different things in one plugin. To count them alike, each skill and server is known once.
import type { PluginFacts } from '../load/load.ts';
import type { Facts } from '../load/rules/inspection.ts';
import type { Entry, Loading } from './run/loading.ts';

export interface Component {
  kind: 'skill' | 'server';
  name: string;
  /** The specification's, or else those of the first client that finds it. */
  facts: Facts;
  /** The specification finds it. */
  isPortable: boolean;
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

function nameOf({ subject, location }: Facts): string {
  if (subject.kind === 'server') return subject.name;
  const folder = location.path.replace(/(^|\/)[^/]*\.md$/i, '');
  return folder.startsWith('skills/') ? folder.slice('skills/'.length) : `./${folder}`;
}

/** Pairs each entry with a known component, or with a new one. */
export function matchEntries(known: readonly Component[], { skills, mcp }: Loading): Map<Component, Entry> {
  const matches = new Map<Component, Entry>();
  const byKey = new Map(known.map((component) => [exactKey(component.facts), component]));
  const others = [...skills.entries, ...mcp.entries].filter((entry) => {
    const component = byKey.get(exactKey(entry.facts));
    if (component) matches.set(component, entry);
    return !component;
  });
  if (others.length === 0) return matches;

  const unmatched = known.filter((component) => !matches.has(component));
  const byLikeness = new Map(unmatched.flatMap((one) => likenesses(one.facts).map((key) => [key, one] as const)));
  for (const entry of others) {
    const { facts } = entry;
    const like = likenesses(facts)
      .map((key) => byLikeness.get(key))
      .find((component) => component && !matches.has(component));
    const kind = facts.subject.kind === 'server' ? 'server' : 'skill';
    matches.set(like ?? { kind, name: nameOf(facts), facts, isPortable: false }, entry);
  }
  return matches;
}
