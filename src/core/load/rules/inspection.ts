import type { Location, Subject } from '../../report/types.ts';
import type { CheckId } from '../../spec/checks.ts';
import type { SectionId } from '../../spec/sections.ts';
import type { Rule, RuleInfo, Wording } from './rule.ts';

/** One thing that was found, before any client has decided what follows from it. */
export interface Fact extends Wording {
  rule: RuleInfo;
  location: Location;
  check: CheckId;
}

/** All that is true of one part of a plugin, for every client. */
export interface Facts {
  subject: Subject;
  section: SectionId;
  location: Location;
  checks: CheckId[];
  found: Fact[];
  children: Facts[];
}

/** Records the checks made on one part, and what each of them found. */
export class Inspection {
  readonly checks: CheckId[];
  readonly found: Fact[] = [];
  #current: CheckId;

  constructor(first: CheckId) {
    this.checks = [first];
    this.#current = first;
  }

  begin(check: CheckId): void {
    if (!this.checks.includes(check)) this.checks.push(check);
    this.#current = check;
  }

  report<Args extends unknown[]>(rule: Rule<Args>, location: Location, ...args: NoInfer<Args>): void {
    this.found.push({ ...rule.describe(...args), rule, location, check: this.#current });
  }

  get hasError(): boolean {
    return this.found.some(({ rule }) => rule.severity === 'error');
  }

  facts(subject: Subject, section: SectionId, location: Location, children: Facts[] = []): Facts {
    return { subject, section, location, checks: this.checks, found: this.found, children };
  }
}

/** Something that no client loads, with the one finding that says why. */
export function ignoredFacts<Args extends unknown[]>(
  subject: Extract<Subject, { kind: 'path' | 'field' }>,
  check: CheckId,
  rule: Rule<Args>,
  location: Location,
  ...args: NoInfer<Args>
): Facts {
  const inspection = new Inspection(check);
  inspection.report(rule, location, ...args);
  return inspection.facts(subject, inspection.found[0]?.section ?? rule.section, location);
}
