import type { Fact } from '../../load/rules/inspection.ts';
import type { Rule } from '../../load/rules/rule.ts';
import type { AnyRule } from '../catalogue.ts';

/** Backticks mark code. Whatever a plugin wrote goes through `code`, which masks it. */
export interface Wording {
  message: string;
  hint?: string;
}

type DataOf<Declared> = Declared extends Rule<infer Data> ? Data : never;

/** The compiler demands a message for each rule of these families. */
export type Messages<Family extends string> = {
  [Declared in AnyRule as Extract<Declared['id'], `${Family}/${string}`>]: (
    data: DataOf<Declared>,
    word: (other: Fact) => Wording,
  ) => Wording;
};
