import type { Fact } from '../load/rules/inspection.ts';
import { isFactOf } from '../load/rules/inspection.ts';
import type { Rule, RuleInfo } from '../load/rules/rule.ts';
import type { Transport, TypeKind } from '../spec/components.ts';

/** Picks out some facts. */
export interface FactTest {
  rule: RuleInfo;
  matches: (fact: Fact) => boolean;
}

/** The facts of a rule: all of them, or those whose data passes a test. */
export function factsOf<Data extends object>(rule: Rule<Data>, test: (data: Data) => boolean = () => true): FactTest {
  return { rule, matches: (fact) => isFactOf(fact, rule) && test(fact.data) };
}

/** Where a client or a reading departs from the default, in which every error stops its part and nothing else does. */
export interface Quirks {
  /** Errors that it loads a part in spite of. */
  tolerates?: readonly FactTest[];
  /** Warnings and notes that stop a part all the same. */
  refuses?: readonly FactTest[];
}

export interface ClientProfile extends Quirks {
  /** Links and saved workspaces hold it, so it is permanent. */
  id: string;
  label: string;
  components: readonly TypeKind[];
  transports: readonly Transport[];
  /** The extension namespace that it reads. */
  namespace?: string;
  /** The namespace is known only from third parties. */
  isHearsay?: true;
  /** For a named client: its page on plugins. */
  setup?: string;
  /** It is known to refuse a plugin that declares the draft. */
  refusesDraft?: true;
}
