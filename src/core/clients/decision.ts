import type { Location } from '../base/text/location.ts';
import type { Fix } from '../load/fixes/fix.ts';
import { factOf } from '../load/rules/inspection.ts';
import type { Fact } from '../load/rules/inspection.ts';
import type { Rule } from '../load/rules/rule.ts';
import { KINDS } from './kinds.ts';
import type { ComponentKind } from './kinds.ts';
import type { ClientProfile } from './profile.ts';
import * as rules from './rules.ts';

export type Status = 'loaded' | 'failed' | 'ignored' | 'absent' | 'unreached';

/** What one client does with one part of a plugin. */
export interface LoadDecision {
  status: Status;
  /** What stops the part, or would if the client came to it. For one that is not reached, it may lie above. */
  cause?: Fact;
  /** What this client has to say of the part, beyond what every client would. */
  notes: readonly Fact[];
}

export const LOADS: LoadDecision = { status: 'loaded', notes: [] };

export function noteOf<Data extends object>(
  rule: Rule<Data>,
  location: Location,
  data: NoInfer<Data>,
  fixes: readonly (Fix | undefined)[] = [],
): Fact {
  return factOf('client/support', rule, location, data, { fixes });
}

export function stoppedBy(note: Fact): LoadDecision {
  return { status: 'failed', cause: note, notes: [note] };
}

export function ignoredFor(note: Fact): LoadDecision {
  return { status: 'ignored', notes: [note] };
}

export function unsupported(client: ClientProfile, kind: ComponentKind, location: Location): LoadDecision {
  return ignoredFor(noteOf(rules.lacksType, location, { client, type: KINDS[kind].type }));
}

/** For a command, an agent or a hook, in a client that we did not run. */
export function notRun(client: ClientProfile, location: Location): LoadDecision {
  return ignoredFor(noteOf(rules.unknown, location, { client, doubt: 'not-run' }));
}

export function withNote(decision: LoadDecision, note: Fact): LoadDecision {
  return { ...decision, notes: [note, ...decision.notes] };
}

export function doubted(
  decision: LoadDecision,
  client: ClientProfile,
  location: Location,
  doubt: rules.Doubt,
): LoadDecision {
  return withNote(decision, noteOf(rules.unknown, location, { client, ...doubt }));
}

/** Its status is then only the specification's, or our best reading. */
export function isUncertain({ notes }: LoadDecision): boolean {
  return notes.some(({ rule }) => rule === rules.unknown);
}

export function cannotStart({ status, notes }: LoadDecision): boolean {
  return status === 'loaded' && notes.some(({ rule }) => rule === rules.cannotStart);
}

export function isCutShort({ status, notes }: LoadDecision): boolean {
  return status === 'loaded' && notes.some(({ rule }) => rule === rules.cutsShort);
}

/** Why a part that does not load is no loss: the client has no such kind, the author turned it off there, or it awaits the user's setting. */
export type Excuse = 'unsupported' | 'turned-off' | 'needs-setting';

export function excuseFor(decision: LoadDecision): Excuse | undefined {
  const { status, notes } = decision;
  if (status !== 'ignored' || isUncertain(decision)) return undefined;
  if (notes.some(({ rule }) => rule === rules.lacksType)) return 'unsupported';
  if (notes.some(({ rule }) => rule === rules.needs)) return 'needs-setting';
  return notes.some(({ rule }) => rule === rules.turnedOff) ? 'turned-off' : undefined;
}

export function surelyWorks(decision: LoadDecision): boolean {
  return decision.status === 'loaded' && !cannotStart(decision) && !isCutShort(decision) && !isUncertain(decision);
}

/** A part inside a file or a plugin shares its holder's failure, and any doubt about it. */
export function below(holder: LoadDecision, own: LoadDecision): LoadDecision {
  if (holder.status !== 'loaded') return { ...holder, status: 'unreached' };
  const doubt = holder.notes.find(({ rule }) => rule === rules.unknown);
  return doubt && !isUncertain(own) ? withNote(own, doubt) : own;
}
