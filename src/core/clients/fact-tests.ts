import type { Fact } from '../load/rules/inspection.ts';
import { isFactOf } from '../load/rules/inspection.ts';
import type { Rule } from '../load/rules/rule.ts';

/** Picks out some facts. */
export type FactTest = (fact: Fact) => boolean;

/** The facts of a rule: all of them, or those whose data passes a test. */
export function factsOf<Data extends object>(rule: Rule<Data>, test: (data: Data) => boolean = () => true): FactTest {
  return (fact) => isFactOf(fact, rule) && test(fact.data);
}

export function anyOf(...tests: FactTest[]): FactTest {
  return (fact) => tests.some((test) => test(fact));
}

/** For a client's `tolerates`, which is asked only about errors. */
export const EVERY_ERROR: FactTest = () => true;

export function allBut(...tests: FactTest[]): FactTest {
  return (fact) => !tests.some((test) => test(fact));
}
