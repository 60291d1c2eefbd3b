// Problems from many places, grouped by their rule. Losses are also grouped by client.
import { compareNames } from '../../base/files/tree.ts';
import { groupBy } from '../../base/group-by.ts';
import { counted, listed } from '../../base/text/wording.ts';
import type { ChoiceId } from '../../load/fixes/fix.ts';
import type { RuleId } from '../catalogue.ts';
import { isOfMarketplace } from '../places.ts';
import type { Problem } from './summary.ts';

export interface Place {
  /** The folder of the plugin or stray skill. The problem's path starts there. */
  root: string;
  problem: Problem;
}

/** A fix that can be made in many places at once. Without `choice`, it is the safe ones. */
export interface BulkFix {
  choice: ChoiceId | undefined;
  roots: string[];
  /** One for each place that it fixes. */
  labels: string[];
}

const LEVELS = ['error', 'loss', 'warning', 'note'] as const;
export type Level = (typeof LEVELS)[number];

export interface Cause {
  key: string;
  rule: RuleId;
  severity: Level;
  title: string;
  /** The values that it was found with, the commonest first. */
  values: string[];
  /** In the order of their values. */
  places: Place[];
  fixes: BulkFix[];
}

function bulkFixesIn(places: readonly Place[]): BulkFix[] {
  const offers = places.flatMap(({ root, problem }) =>
    problem.fixes.flatMap(({ label, safe, choice }) =>
      safe || choice ? { root, label, choice: safe ? undefined : choice } : [],
    ),
  );
  return Array.from(
    groupBy(offers, ({ choice }) => choice),
    ([choice, own]) => ({
      choice,
      roots: [...new Set(own.map(({ root }) => root))],
      labels: own.map(({ label }) => label),
    }),
  ).toSorted((a, b) => compareNames(a.choice ?? '', b.choice ?? ''));
}

/** What stops an install comes first, since nothing loads without one. */
function urgencyOf({ rule, severity, places }: Cause): number {
  const stopsInstall = rule === 'marketplace/plugin-fails' || places.every(isInMarketplace);
  return stopsInstall && severity !== 'note' ? -1 : LEVELS.indexOf(severity);
}

function isInMarketplace({ problem }: Place): boolean {
  return isOfMarketplace(problem.rule, problem.location);
}

/** Such as "9 commands and 1 hook". */
function partsInWords(places: readonly Place[]): string {
  const byKind = groupBy(places, ({ problem }) => problem.part.kind);
  return listed(Array.from(byKind, ([kind, own]) => counted(own.length, kind)));
}

/** Sorted by urgency, and then by number of places. */
export function causesOf(places: readonly Place[]): Cause[] {
  const byRule = groupBy(
    places,
    ({ problem: { rule, severity, title, client } }) => `${rule} ${client ? title : severity}`,
  );
  return [...byRule]
    .flatMap(([key, own]): Cause | [] => {
      if (!own[0]) return [];
      const { rule, severity, title, client } = own[0].problem;
      const byValue = [...groupBy(own, ({ problem }) => problem.value)].toSorted(([, a], [, b]) => b.length - a.length);
      return {
        key,
        rule,
        severity: client ? 'loss' : severity,
        title: client ? `${title} ${partsInWords(own)}` : title,
        values: byValue.flatMap(([value]) => value ?? []),
        places: byValue.flatMap(([, alike]) => alike),
        fixes: bulkFixesIn(own),
      };
    })
    .toSorted((a, b) => urgencyOf(a) - urgencyOf(b) || b.places.length - a.places.length || compareNames(a.key, b.key));
}

/** How far a cause reaches, such as "9 skills in 2 plugins". */
export function reachOf({ severity, places }: Cause, holder: 'plugin' | 'skill'): string {
  const roots = new Set(places.map(({ root }) => root)).size;
  // Its title counts the parts.
  if (severity === 'loss') return counted(roots, holder);
  if (places.every(isInMarketplace)) return counted(places.length, 'place');
  const [kind, another] = new Set(places.map(({ problem }) => problem.part.kind));
  const isOfEntries = !another && (kind === 'skill' || kind === 'server');
  if (isOfEntries && kind === holder) return counted(roots, holder);
  const parts = new Set(places.map(({ root, problem }) => `${root}\0${problem.part.id}`)).size;
  if (isOfEntries) return `${counted(parts, kind)} in ${counted(roots, holder)}`;
  return `${places.length > roots ? `${counted(places.length, 'place')} in ` : ''}${counted(roots, holder)}`;
}
