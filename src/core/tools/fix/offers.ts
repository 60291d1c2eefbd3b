import { lastOfEach } from '../../base/group-by.ts';
import type { DecisionTree } from '../../clients/apply.ts';
import type { Survey } from '../../clients/survey.ts';
import type { ChoiceId, Fix } from '../../load/fixes/fix.ts';
import type { Fact, Facts } from '../../load/rules/inspection.ts';
import { factsShown, fixId } from '../../report/ids.ts';

/** Every fix that the specification's findings have. */
export function* offeredFixes(facts: Facts): Generator<{ fix: Fix; fact: Fact }> {
  for (const fact of facts.found) for (const fix of fact.fixes) yield { fix, fact };
  for (const child of facts.children) yield* offeredFixes(child);
}

/** Every fix in a client's result, its notes' too, with the id that the report gives it. */
export function* shownFixes(node: DecisionTree): Generator<{ id: string; fix: Fix; fact: Fact }> {
  for (const [index, fact] of factsShown(node).entries()) {
    for (const [position, fix] of fact.fixes.entries()) yield { id: fixId(node.facts, index, position), fix, fact };
  }
  for (const child of node.children) yield* shownFixes(child);
}

export function findFix(node: DecisionTree, id: string): Fix | undefined {
  for (const shown of shownFixes(node)) if (shown.id === id) return shown.fix;
  return undefined;
}

/** Only a client's notes have these. They change the plugin for every client, so it does not matter which one is chosen. */
export const CHOICES_OF_CLIENTS: ReadonlySet<ChoiceId | undefined> = new Set([
  'command-to-skill',
  'split-skill',
] as const);

/** The fixes in the notes on each component, of every client that we ran. Clients may share one, which is given once. */
export function fixesOfNotes({ components, counted }: Survey): { fix: Fix; fact: Fact }[] {
  const notes = counted.flatMap(({ decisionFor }) => components.flatMap((one) => decisionFor(one).notes));
  const offers = notes.flatMap((fact) => fact.fixes.map((fix) => ({ fix, fact })));
  return lastOfEach(offers, ({ fix }) => fix);
}
