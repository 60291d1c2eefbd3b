import type { Location } from '../../base/text/location.ts';
import type { CheckId } from '../../spec/checks.ts';
import type { SectionId } from '../../spec/sections.ts';
import type { Fix } from '../fixes/fix.ts';
import type { Rule, RuleInfo, Severity } from './rule.ts';
import type { Subject } from './subject.ts';

/** One thing that was found, before any client has decided what follows from it, and before it is put in words. */
export interface Fact<Data extends object = object> {
  rule: RuleInfo;
  /** Plain values, as the plugin has them: nothing here is masked. */
  data: Data;
  location: Location;
  check: CheckId;
  severity: Severity;
  section: SectionId;
  fixes: readonly Fix[];
  /** The files whose content shows it, besides those that clients load. A share link carries them. */
  restsOn: readonly { path: string; part: 'whole' | 'first-line' }[];
}

/** What only some facts have. */
export interface Particulars {
  /** For a rule that serves several files or fields. */
  section?: SectionId;
  /** For a warning that this source gives less ground for. */
  severity?: 'note';
  /** One that cannot be made here is given as `undefined`. */
  fixes?: readonly (Fix | undefined)[];
  restsOn?: Fact['restsOn'];
}

export function factOf<Data extends object>(
  check: CheckId,
  rule: Rule<Data>,
  location: Location,
  data: NoInfer<Data>,
  { section = rule.section, severity, fixes = [], restsOn = [] }: Particulars = {},
): Fact<Data> {
  return {
    rule,
    data,
    location,
    check,
    severity: severity ?? rule.severity,
    section,
    fixes: fixes.filter((fix) => fix !== undefined),
    restsOn,
  };
}

export function isFactOf<Data extends object>(fact: Fact, rule: Rule<Data>): fact is Fact<Data> {
  return fact.rule === rule;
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

  report<Data extends object>(rule: Rule<Data>, location: Location, data: NoInfer<Data>, more?: Particulars): void {
    this.found.push(factOf(this.#current, rule, location, data, more));
  }

  facts(subject: Subject, section: SectionId, location: Location, children: Facts[] = []): Facts {
    return { subject, section, location, checks: this.checks, found: this.found, children };
  }
}

/** Something that no client loads, with the one finding that says why. */
export function ignoredFacts(subject: Extract<Subject, { kind: 'path' | 'field' }>, fact: Fact): Facts {
  return { subject, section: fact.section, location: fact.location, checks: [fact.check], found: [fact], children: [] };
}
