import type { Facts } from '../load/rules/inspection.ts';

export function outcomeId({ subject }: Facts): string {
  return subject.kind === 'plugin' || 'present' in subject ? subject.kind : `${subject.kind}:${subject.name}`;
}

export function fixId(facts: Facts, fact: number, fix: number): string {
  return `${outcomeId(facts)}#${fact}.${fix}`;
}
