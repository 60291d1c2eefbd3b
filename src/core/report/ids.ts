import type { DecisionTree } from '../clients/apply.ts';
import type { Fact, Facts } from '../load/rules/inspection.ts';

export function outcomeId({ subject }: Facts): string {
  return subject.kind === 'plugin' || 'present' in subject ? subject.kind : `${subject.kind}:${subject.name}`;
}

export function fixId(facts: Facts, fact: number, fix: number): string {
  return `${outcomeId(facts)}#${fact}.${fix}`;
}

/** In the order that a fix's id counts them. */
export function factsShown({ facts, decision, isExplainedAbove }: DecisionTree): readonly Fact[] {
  return decision.notes.length === 0 || isExplainedAbove ? facts.found : [...facts.found, ...decision.notes];
}
