// A client can accept a plugin and still load nothing from it. That must not look like success.
import { typeOfEntry } from '../spec/components.ts';
import { isType, isUnchecked } from './outcomes.ts';
import type { Finding, Outcome } from './types.ts';

/** Stops at the first match, so a large healthy plugin costs no more than a small one. */
function anyBelow({ children }: Outcome, test: (outcome: Outcome) => boolean): boolean {
  return children.some((child) => test(child) || anyBelow(child, test));
}

function isContainer(outcome: Outcome): boolean {
  return outcome.kind === 'plugin' || isType(outcome) || outcome.children.length > 0;
}

function isWorkingComponent(outcome: Outcome): boolean {
  const { kind, status, uncertain, cannotStart } = outcome;
  return status === 'loaded' && !uncertain && !cannotStart && !isContainer(outcome) && typeOfEntry(kind) !== undefined;
}

/** True for a plugin, component type or hook event that the client accepts, but in which no component is known to work. */
export function isAcceptedOnly(outcome: Outcome): boolean {
  return (
    outcome.status === 'loaded' && !outcome.uncertain && isContainer(outcome) && !anyBelow(outcome, isWorkingComponent)
  );
}

/** What to show in place of "Loads" when `isAcceptedOnly` is true. An empty plugin is valid, so it has no problem. */
export function acceptedOnlyLabel(outcome: Outcome): { word: string; hasProblem: boolean } {
  // "Nothing loads" would be false if a result is unknown, or if the client lists a server or reads files of its own.
  const mayLoadSome = anyBelow(
    outcome,
    (one) => one.uncertain === true || isUnchecked(one) || (one.status === 'loaded' && !isContainer(one)),
  );
  const isEmpty = outcome.children.every(({ status }) => status === 'absent');
  return {
    word: mayLoadSome ? 'Accepted' : isEmpty ? 'Nothing to load' : 'Nothing loads',
    hasProblem: anyBelow(outcome, ({ status, cannotStart }) => status === 'failed' || cannotStart === true),
  };
}

const HAMPERING = ['client/cannot-start', 'client/cuts-short'];

/** The problems of something that loads anyway, worst first: why it does not work in full, then errors, then warnings. */
export function warningsOf({ findings, status }: Outcome): Finding[] {
  return [
    ...findings.filter(({ rule }) => status === 'loaded' && HAMPERING.includes(rule)),
    ...findings.filter(({ severity }) => severity === 'error'),
    ...findings.filter(({ severity }) => severity === 'warning'),
  ];
}
