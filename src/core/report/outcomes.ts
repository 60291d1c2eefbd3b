import { typeOfEntry } from '../spec/components.ts';
import type { Finding, Outcome, Severity } from './types.ts';

/** An outcome and all below it, parents first. */
export function flatten(outcome: Outcome, into: Outcome[] = []): Outcome[] {
  into.push(outcome);
  for (const child of outcome.children) flatten(child, into);
  return into;
}

export function findingsIn(outcome: Outcome): Finding[] {
  return flatten(outcome).flatMap(({ findings }) => findings);
}

export function has(outcome: Outcome, severity: Severity): boolean {
  return outcome.findings.some((finding) => finding.severity === severity);
}

export type TypeOutcome = Extract<Outcome, { present: boolean }>;

export function isType(outcome: Outcome): outcome is TypeOutcome {
  return 'present' in outcome;
}

/** §3: an entry with none below it, such as a skill or a server. */
function isComponent(outcome: Outcome): boolean {
  return typeOfEntry(outcome.kind) !== undefined && outcome.children.length === 0 && !('isCopy' in outcome);
}

export function componentsIn(outcome: Outcome): Outcome[] {
  return flatten(outcome).filter(isComponent);
}

/** It loads, and does not work in full. */
export function isHampered({ cannotStart, cutShort }: Outcome): boolean {
  return cannotStart === true || cutShort === true;
}

/** The finding that stopped it. */
export function causeOf(outcome: Outcome): Finding | undefined {
  return outcome.findings.find(({ rule }) => rule === outcome.cause);
}

/** It failed only because this tool could not check it. */
export function isUnchecked(outcome: Outcome): boolean {
  return causeOf(outcome)?.limit === true;
}

/** It says what the chosen client does, and is no finding of the specification. */
export function isClientNote({ rule }: Finding): boolean {
  return rule.startsWith('client/');
}
