import type { PluginFacts } from '../load/load.ts';
import type { Fact, Facts } from '../load/rules/inspection.ts';
import { factOf } from '../load/rules/inspection.ts';
import type { Rule } from '../load/rules/rule.ts';
import type { ClientProfile, FactTest, Quirks } from './profile.ts';
import { QUIRKS_OF_READING, READINGS } from './readings.ts';
import type { Reading } from './readings.ts';
import * as rules from './rules.ts';

export type Status = 'loaded' | 'failed' | 'ignored' | 'absent' | 'unreached';

/** What one client does with one part of a plugin. */
export interface Decision {
  facts: Facts;
  status: Status;
  /** What stops the part, or would if the client came to it. */
  cause: Fact | undefined;
  /** What this client has to say of the part, beyond what every client would. */
  note: Fact | undefined;
  /** Set when the readings of skills disagree about it: the ones that find no fault in it. */
  loadsIn: Reading[] | undefined;
  children: Decision[];
}

/** Turns facts into statuses. It never adds or drops an error or a warning. */
export function applyClient(plugin: PluginFacts, client: ClientProfile, reading: Reading): Decision {
  const isDraft = plugin.version?.draft !== undefined;
  const own = stopsOf([client, QUIRKS_OF_READING[reading]]);
  const byReading = READINGS.map((one) => ({ one, stops: stopsOf([client, QUIRKS_OF_READING[one]]) }));

  function decide(facts: Facts, parent: Status): Decision {
    const { subject, found } = facts;
    const cause = causeAmong(found.filter(own));
    const note = parent === 'loaded' ? clientNote(facts, cause, client, isDraft) : undefined;
    const status = statusOf(facts, parent, cause, note);
    const sparing =
      subject.kind === 'skill' && found.length > 0 ? byReading.filter(({ stops }) => !found.some(stops)) : [];
    const loadsIn = sparing.length > 0 && sparing.length < READINGS.length ? sparing.map(({ one }) => one) : undefined;
    return { facts, status, cause, note, loadsIn, children: facts.children.map((child) => decide(child, status)) };
  }

  return decide(plugin, 'loaded');
}

/** Whether a fact stops its part, given all of these quirks. */
function stopsOf(quirks: readonly Quirks[]): (fact: Fact) => boolean {
  const tolerated = quirks.flatMap(({ tolerates = [] }) => tolerates);
  const refused = quirks.flatMap(({ refuses = [] }) => refuses);
  return (fact) => {
    const fits = ({ rule, matches }: FactTest): boolean => rule === fact.rule && matches(fact);
    return fact.severity === 'error' ? !tolerated.some(fits) : refused.some(fits);
  };
}

const noReadingTolerates = stopsOf(Object.values(QUIRKS_OF_READING));

/** A fault that stops every reading is a better reason than one that stops some. */
function causeAmong(stops: readonly Fact[]): Fact | undefined {
  const errors = stops.filter(({ severity }) => severity === 'error');
  return errors.find(noReadingTolerates) ?? errors[0] ?? stops[0];
}

function clientNote(
  { subject, location }: Facts,
  cause: Fact | undefined,
  client: ClientProfile,
  isDraft: boolean,
): Fact | undefined {
  function note<Data extends object>(rule: Rule<Data>, data: NoInfer<Data>): Fact {
    return factOf('client/support', rule, location, data);
  }
  if (subject.kind === 'plugin')
    return isDraft && client.refusesDraft ? note(rules.refusesDraft, { client }) : undefined;
  if (subject.kind === 'extension')
    return subject.name === client.namespace ? note(rules.ownNamespace, { client }) : undefined;
  if ('present' in subject) {
    const isLacking = subject.present && !client.components.includes(subject.kind);
    return isLacking ? note(rules.lacksType, { client, type: subject.kind }) : undefined;
  }
  // §7.2.2: only a server that is otherwise valid is skipped for its transport.
  const transport = subject.kind === 'server' && !cause ? subject.launch?.transport : undefined;
  return transport && !client.transports.includes(transport)
    ? note(rules.lacksTransport, { client, transport })
    : undefined;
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
