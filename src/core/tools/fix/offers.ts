import type { Fix } from '../../load/fixes/fix.ts';
import type { Fact, Facts } from '../../load/rules/inspection.ts';
import { fixId } from '../../report/ids.ts';

export interface OfferedFix {
  id: string;
  fix: Fix;
  fact: Fact;
}

/** Every fix below these facts, with the id that the report gives it. */
export function* offeredFixes(facts: Facts): Generator<OfferedFix> {
  for (const [factIndex, fact] of facts.found.entries()) {
    for (const [index, fix] of fact.fixes.entries()) yield { id: fixId(facts, factIndex, index), fix, fact };
  }
  for (const child of facts.children) yield* offeredFixes(child);
}

export function findFix(facts: Facts, id: string): Fix | undefined {
  for (const offered of offeredFixes(facts)) if (offered.id === id) return offered.fix;
  return undefined;
}
