import type { Fact, Facts } from '../load/rules/inspection.ts';
import { LOADS, noteOf } from './decision.ts';
import type { LoadDecision, Status } from './decision.ts';
import type { ClientProfile } from './profile.ts';
import { STOPS_IN_READING } from './reading-stops.ts';
import { READINGS } from './readings.ts';
import type { Reading } from './readings.ts';
import * as rules from './rules.ts';

/** A tree of facts, with what one client does with each part. */
export interface DecisionTree {
  facts: Facts;
  decision: LoadDecision;
  /** The box above it shows its decision's notes. */
  isExplainedAbove?: true;
  /** Set when the readings of skills disagree about it: the ones that find no fault in it. */
  loadsIn?: Reading[];
  children: DecisionTree[];
}

/** For a client that follows the specification. It never adds or drops an error or a warning. */
export function applyProfile(
  facts: Facts,
  client: ClientProfile,
  reading: Reading,
  parent: Status = 'loaded',
): DecisionTree {
  const { subject, found } = facts;
  const cause = causeAmong(found.filter(STOPS_IN_READING[reading]));
  const note = parent === 'loaded' ? clientNote(facts, cause, client) : undefined;
  const status = statusOf(facts, parent, cause, note);
  const sparing =
    subject.kind === 'skill' && found.length > 0 ? READINGS.filter((one) => !found.some(STOPS_IN_READING[one])) : [];
  return {
    facts,
    decision: status === 'loaded' && !note ? LOADS : { status, cause, notes: note ? [note] : [] },
    loadsIn: sparing.length > 0 && sparing.length < READINGS.length ? sparing : undefined,
    children: facts.children.map((child) => applyProfile(child, client, reading, status)),
  };
}

/** A fault that stops every reading is a better reason than one that stops some. */
function causeAmong(stops: readonly Fact[]): Fact | undefined {
  const errors = stops.filter(({ severity }) => severity === 'error');
  return errors.find(STOPS_IN_READING.lenient) ?? errors[0] ?? stops[0];
}

export function transportNote(client: ClientProfile, { subject, location }: Facts): Fact | undefined {
  const transport = subject.kind === 'server' ? subject.launch?.transport : undefined;
  return transport && !client.transports.includes(transport)
    ? noteOf(rules.lacksTransport, location, { client, transport })
    : undefined;
}

function clientNote(facts: Facts, cause: Fact | undefined, client: ClientProfile): Fact | undefined {
  const { subject, location } = facts;
  if (subject.kind === 'extension')
    return subject.name === client.namespace ? noteOf(rules.ownNamespace, location, { client }) : undefined;
  if ('present' in subject) {
    const isLacking = subject.present && !client.components.includes(subject.kind);
    return isLacking ? noteOf(rules.lacksType, location, { client, type: subject.kind }) : undefined;
  }
  // §7.2.2: only a server that is otherwise valid is skipped for its transport.
  return cause ? undefined : transportNote(client, facts);
}

function statusOf({ subject }: Facts, parent: Status, cause: Fact | undefined, note: Fact | undefined): Status {
  if (subject.kind === 'extension') return note ? 'loaded' : 'ignored';
  if (subject.kind === 'field' || subject.kind === 'path') return 'ignored';
  if (parent === 'failed' || parent === 'unreached') return 'unreached';
  if ('present' in subject && !subject.present) return 'absent';
  // A client does not read what it lacks, so it never meets a fault there.
  if (parent === 'ignored' || note) return 'ignored';
  return cause ? 'failed' : 'loaded';
}
