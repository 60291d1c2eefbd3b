import { Refusal } from '../base/limits.ts';
import { code } from '../base/masking/quoting.ts';
import type { Fix } from '../load/fixes/fix.ts';
import type { PluginFacts } from '../load/load.ts';
import type { Fact, Facts } from '../load/rules/inspection.ts';
import type { Rule } from '../load/rules/rule.ts';
import { CURRENT } from '../load/versions.ts';
import type { Finding, Outcome, PluginReport, Status } from '../report/types.ts';
import { SECTIONS } from '../spec/sections.ts';
import type { LoadOptions } from './options.ts';
import { findClient, READINGS } from './profiles.ts';
import type { ClientProfile, Reading } from './profiles.ts';
import * as rules from './rules.ts';

const LINKS_UNSEEN =
  'Browsers leave symlinks out of a dropped folder: if this is one, open a zip of the folder instead.';

/** Turns facts into statuses. It never adds or drops an error or a warning. */
export function applyClient(plugin: PluginFacts, { client: clientId, reading = 'spec' }: LoadOptions): PluginReport {
  const client = findClient(clientId);
  if (!client) throw new Refusal(`There is no client profile ${code(clientId ?? '')}.`);
  if (!READINGS.includes(reading)) throw new Refusal(`There is no reading ${code(reading)}.`);
  const { locate, draft } = plugin.version ?? CURRENT;
  let conforms = true;

  function findingOf(facts: Facts, fact: Fact, factIndex: number): Finding {
    const { rule, message, location, check } = fact;
    const fixes = fixesOf(fact).map((fix, index) => ({
      id: fixId(facts, factIndex, index),
      label: fix.label,
      safe: fix.safe,
      forAll: fix.forAll,
    }));
    if (rule.severity === 'error') conforms = false;
    return {
      rule: rule.id,
      severity: fact.severity ?? rule.severity,
      title: rule.title,
      message,
      hint: plugin.linksUnseen && rule.missesPath ? `${fact.hint} ${LINKS_UNSEEN}` : fact.hint,
      ...location,
      section: locate(SECTIONS[fact.section ?? rule.section]),
      check,
      ...(rule.disputed && { disputed: true }),
      ...(rule.limit && { limit: true }),
      ...(fixes.length > 0 && { fixes }),
    };
  }

  const outcomeOf = (facts: Facts, parent: Status): Outcome => {
    const { subject, found } = facts;
    const cause = causeOf(found, reading);
    const note = parent === 'loaded' ? clientNote(facts, client, draft !== undefined) : undefined;
    const status = statusOf(facts, parent, cause, note);
    const loadsIn =
      subject.kind === 'skill' && found.length > 0 ? READINGS.filter((other) => !causeOf(found, other)) : [];
    // Spreading `subject` into a literal is many times slower, and this runs for each entry on every keystroke.
    const outcome: Outcome = Object.assign({}, subject, {
      id: outcomeId(facts),
      status,
      section: locate(SECTIONS[facts.section]),
      location: facts.location,
      checks: facts.checks,
      findings: (note ? [...found, note] : found).map((fact, index) => findingOf(facts, fact, index)),
      children: facts.children.map((child) => outcomeOf(child, status)),
    });
    if (status === 'failed') outcome.cause = cause?.rule.id;
    if (loadsIn.length > 0 && loadsIn.length < READINGS.length) outcome.loadsIn = loadsIn;
    return outcome;
  };

  const outcome = { ...outcomeOf(plugin, 'loaded'), ...plugin.subject };
  return {
    specVersion: plugin.version?.id ?? null,
    ...(draft && { draft }),
    ...(plugin.linksUnseen && { linksUnseen: true }),
    client: client.id,
    reading,
    conforms,
    outcome,
  };
}

/** What this client has to say of a part, beyond what every client would. */
function clientNote({ subject, location }: Facts, client: ClientProfile, isDraft: boolean): Fact | undefined {
  function note<Args extends unknown[]>(rule: Rule<Args>, ...args: NoInfer<Args>): Fact {
    return { ...rule.describe(...args), rule, location, check: 'client/support' };
  }
  if (subject.kind === 'plugin') return isDraft && client.refusesDraft ? note(rules.refusesDraft, client) : undefined;
  if (subject.kind === 'extension')
    return subject.name === client.namespace ? note(rules.ownNamespace, client) : undefined;
  if ('present' in subject) {
    return subject.present && client.lacks.includes(subject.kind)
      ? note(rules.lacksType, client, subject.kind === 'mcp' ? 'MCP servers' : subject.kind)
      : undefined;
  }
  // §7.2.2: only a server that is otherwise valid, and so has a launch, is skipped for its transport.
  const transport = subject.kind === 'server' ? subject.launch?.transport : undefined;
  return transport && client.lacks.includes(transport) ? note(rules.lacksTransport, client, transport) : undefined;
}

export function fixId(facts: Facts, fact: number, fix: number): string {
  return `${outcomeId(facts)}#${fact}.${fix}`;
}

function outcomeId({ subject }: Facts): string {
  return subject.kind === 'plugin' || 'present' in subject ? subject.kind : `${subject.kind}:${subject.name}`;
}

/** A fault that stops every client is a better reason than one that stops some. */
function causeOf(found: readonly Fact[], reading: Reading): Fact | undefined {
  return (
    found.find(({ rule }) => rule.severity === 'error' && !rule.stops) ??
    found.find(({ rule }) => rule.severity === 'error' && rule.stops?.includes(reading)) ??
    found.find(({ rule }) => rule.stops?.includes(reading))
  );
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

export function fixesOf(fact: Fact): Fix[] {
  return fact.fixes?.filter((fix) => fix !== undefined) ?? [];
}
