import type { Decision } from '../../clients/apply.ts';
import type { Fix } from '../../load/fixes/fix.ts';
import type { Fact, Facts } from '../../load/rules/inspection.ts';
import { factsShown, fixId } from '../../report/ids.ts';

/** Every fix that the specification's findings have. */
export function* offeredFixes(facts: Facts): Generator<{ fix: Fix; fact: Fact }> {
  for (const fact of facts.found) for (const fix of fact.fixes) yield { fix, fact };
  for (const child of facts.children) yield* offeredFixes(child);
}

/** By the id that the report gives it. */
export function findFix(decision: Decision, id: string): Fix | undefined {
  for (const [index, { fixes }] of factsShown(decision).entries()) {
    const fix = fixes.find((_fix, position) => fixId(decision.facts, index, position) === id);
    if (fix) return fix;
  }
  for (const child of decision.children) {
    const fix = findFix(child, id);
    if (fix) return fix;
  }
  return undefined;
}
