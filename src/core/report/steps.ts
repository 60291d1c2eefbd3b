// The steps that a client takes to load a plugin. They only retell the checks that the report recorded.

import { counted, formatCount, listed, plural } from '../base/text/wording.ts';
import { isModelled } from '../clients/profile.ts';
import { findClient } from '../clients/profiles.ts';
import { code } from '../masking/quoting.ts';
import type { CheckId } from '../spec/checks.ts';
import { CHECKS } from '../spec/checks.ts';
import { COMPONENT_TYPES } from '../spec/components.ts';
import { inDraft, SECTIONS } from '../spec/sections.ts';
import { causeOf, componentsIn, flatten, isClientNote, isHampered, isType, isUnchecked } from './outcomes.ts';
import { focusOf, markOf } from './places.ts';
import type { Mark } from './places.ts';
import type { Finding, Location, Outcome, PluginReport, Section } from './types.ts';
import { isAcceptedOnly, warningsOf } from './usable.ts';
import { verdictOf, versionName } from './verdict.ts';
import { consequenceOf, statusWord } from './words.ts';

interface PassedCheck {
  question: string;
  answer: string;
  section: Section;
}

/** The manifest and each component type are one step each. An entry gets its own step only if it has a problem. */
export interface Step {
  question: string;
  answer: string;
  status: Mark;
  /** The question of the check at which the client stopped. */
  stoppedAt?: string;
  /** Problems that did not stop the client. */
  warnings: string[];
  /** The names of what the client never gets to, as a sentence. */
  unreached?: string;
  passed: PassedCheck[];
  location: Location;
  section: Section;
  /** The ids of the outcomes that it is about. */
  lit: string[];
}

interface Context {
  report: PluginReport;
  /** Set for a real client. It does not make the specification's checks, so its own notes explain each step. */
  realClient: string | undefined;
}

const MOST_NAMED = 4;
const MOST_WARNINGS = 3;

function namesOf(outcomes: readonly Outcome[]): string {
  const names = outcomes.slice(0, MOST_NAMED).map(({ name }) => code(name));
  return listed(
    outcomes.length > names.length ? [...names, `${formatCount(outcomes.length - names.length)} more`] : names,
  );
}

function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

/** The finding that stops the client from loading this outcome. */
function stopOf(outcome: Outcome): Finding | undefined {
  if (outcome.uncertain) return outcome.findings.find(({ rule }) => rule === 'client/unknown');
  if (outcome.status !== 'ignored') return causeOf(outcome);
  return outcome.findings.find(isClientNote) ?? (isType(outcome) ? undefined : outcome.findings[0]);
}

function checksPassedBy(outcome: Outcome): CheckId[] {
  const stop = stopOf(outcome)?.check;
  // A client that lacks a component type never opens its files.
  if (outcome.status === 'absent' || (stop === 'client/support' && isType(outcome))) return [];
  const checks: CheckId[] = outcome.checks.filter((check) => check !== 'package/rest');
  return stop !== undefined && checks.includes(stop) ? checks.slice(0, checks.indexOf(stop)) : checks;
}

/** Each check is listed once, with the names of the entries that passed it. */
function passedChecks({ report, realClient }: Context, outcomes: readonly Outcome[]): PassedCheck[] {
  const passers = new Map<CheckId, Outcome[]>();
  for (const outcome of realClient ? [] : outcomes) {
    for (const check of checksPassedBy(outcome)) {
      if (!passers.has(check)) passers.set(check, []);
      if (outcome.kind !== 'plugin' && !isType(outcome)) passers.get(check)?.push(outcome);
    }
  }
  return Array.from(passers, ([check, entries]) => ({
    question: CHECKS[check].question,
    answer:
      check === 'manifest/version'
        ? `Its \`$schema\` names ${versionName(report)}, so the client uses the rules of that version.`
        : `Yes${entries.length > 0 ? `, for ${namesOf(entries)}` : ''}.`,
    section: SECTIONS[CHECKS[check].section],
  }));
}

/** With `isNamed`, each message starts with the name of what it is about. */
function warningMessages(outcomes: readonly Outcome[], isNamed = false): string[] {
  const all = outcomes.flatMap((outcome) =>
    warningsOf(outcome).map(({ message }) => ({ name: outcome.name, message })),
  );
  const shown = all
    .slice(0, MOST_WARNINGS)
    .map(({ name, message }) => (isNamed ? `${code(name)}: ${message}` : message));
  return all.length > shown.length ? [...shown, `And ${counted(all.length - shown.length, 'more problem')}.`] : shown;
}

/** What the client finds directly inside a component type or a hook event. */
function entriesOf(outcome: Outcome): Outcome[] {
  return outcome.kind === 'plugin' || outcome.status !== 'loaded'
    ? []
    : outcome.children.filter(({ kind }) => kind !== 'path');
}

function isHealthy(entry: Outcome): boolean {
  return markOf(entry) === 'loaded' && entry.children.every(isHealthy);
}

function questionAbout({ realClient }: Context, outcome: Outcome, count: number): string {
  const client = realClient ?? 'the client';
  if (outcome.kind === 'plugin') return `Does ${client} accept the plugin?`;
  if (isType(outcome)) return `Does ${client} find ${COMPONENT_TYPES[outcome.kind].plural}?`;
  return count === 1
    ? `Does the ${outcome.kind} ${code(outcome.name)} load?`
    : `Do ${code(outcome.name)} and ${counted(count - 1, `similar ${outcome.kind}`)} load?`;
}

function whatItFinds(outcome: Outcome, healthy: readonly Outcome[]): string {
  const entries = entriesOf(outcome);
  if (entries.length === 0) return isType(outcome) ? 'No. There is nothing to load.' : 'Yes.';
  if (healthy.length === entries.length) return `Yes. It loads ${namesOf(entries)}.`;
  return sentences(
    `Yes. It finds ${namesOf(entries)}.`,
    healthy.length > 0 && `${namesOf(healthy)} ${plural(healthy.length, 'loads', 'load')} with no problems.`,
  );
}

function hamperingOf({ cannotStart }: Outcome, them: 'it' | 'them'): string {
  return `the client ${cannotStart ? 'cannot start' : 'loses a part of'} ${them}`;
}

function answerFor({ realClient }: Context, outcome: Outcome, healthy: readonly Outcome[]): string {
  const stop = stopOf(outcome);
  const warnings = warningsOf(outcome);
  const notes = outcome.findings
    .filter((finding) => realClient && isClientNote(finding) && finding !== stop && !warnings.includes(finding))
    .map(({ message }) => message);
  if (stop) {
    const isKnown = !outcome.uncertain && !isUnchecked(outcome);
    return sentences(isKnown && 'No.', ...notes, stop.message, consequenceOf(outcome));
  }
  if (outcome.status !== 'loaded') return sentences('No. That is not an error, and the client continues.', ...notes);
  return sentences(
    isHampered(outcome) ? `Yes, but ${hamperingOf(outcome, 'it')}.` : whatItFinds(outcome, healthy),
    ...notes,
  );
}

/** The step for `outcome` and any entries with the same result, then the steps for the problems inside it. */
function stepsFor(context: Context, outcome: Outcome, alike: readonly Outcome[] = [outcome]): Step[] {
  const stop = stopOf(outcome);
  const isOne = alike.length === 1;
  const entries = isOne ? entriesOf(outcome) : [];
  const healthy = entries.filter(isHealthy);
  const covered = [...alike, ...healthy.flatMap((entry) => flatten(entry))];
  const isPlugin = outcome.kind === 'plugin';
  const ignored =
    outcome.status === 'loaded' ? outcome.children.filter(({ kind }) => kind === (isPlugin ? 'field' : 'path')) : [];
  const unreached = outcome.status === 'loaded' ? [] : flatten(outcome).filter(({ status }) => status === 'unreached');
  const lost = unreached.filter((one) => !isType(one) && one.children.length === 0);
  const warnings = stop
    ? []
    : warningMessages([...alike.flatMap((one) => (isOne ? one : flatten(one))), ...ignored], !isOne);
  const isEmpty = isType(outcome) && outcome.status === 'loaded' && entries.length === 0;
  const mark = isUnchecked(outcome) ? 'unknown' : isEmpty ? 'ignored' : (markOf(outcome) ?? 'ignored');
  const groupAnswer = stop
    ? `${mark === 'unknown' ? 'It is not known whether the client loads' : 'No. The client does not load'} ${namesOf(alike)}: ${stop.title}.`
    : `Yes: ${namesOf(alike)}${isHampered(outcome) ? `, but ${hamperingOf(outcome, 'them')}` : ''}.`;
  const step: Step = {
    question: questionAbout(context, outcome, alike.length),
    answer: sentences(
      isOne ? answerFor(context, outcome, healthy) : groupAnswer,
      ignored.length > 0 && `It ${isPlugin ? 'ignores' : 'does not find'} ${namesOf(ignored)}.`,
    ),
    status: warnings.length > 0 || (mark === 'loaded' && !isPlugin && isAcceptedOnly(outcome)) ? 'warning' : mark,
    stoppedAt: stop && !context.realClient ? CHECKS[stop.check].question : undefined,
    warnings,
    unreached: lost.length > 0 ? `Not reached: ${namesOf(lost)}.` : undefined,
    passed: passedChecks(context, covered),
    location: stop ?? warningsOf(outcome)[0] ?? focusOf(outcome),
    section: stop?.section ?? outcome.section,
    lit: [...covered, ...unreached].map(({ id }) => id),
  };
  const troubled = entries.filter((entry) => !isHealthy(entry));
  return [step, ...grouped(troubled).flatMap((group) => (group[0] ? stepsFor(context, group[0], group) : []))];
}

/** When there are many, entries with the same status and cause share a step. */
function grouped(entries: readonly Outcome[]): Outcome[][] {
  const groups = new Map<string, Outcome[]>();
  for (const entry of entries) {
    const key = entries.length > MOST_NAMED ? `${statusWord(entry)} ${entry.cause}` : entry.id;
    const group = groups.get(key) ?? [];
    group.push(entry);
    groups.set(key, group);
  }
  return [...groups.values()];
}

/** For everything that is not a component, such as `commands/` or an extension. */
function otherPartsStep(plugin: Outcome): Step[] {
  const parts = plugin.children.filter((child) => !isType(child) && child.kind !== 'field');
  const ignored = parts.filter(({ status, uncertain }) => status === 'ignored' && !uncertain);
  const read = parts.filter(({ status }) => status === 'loaded');
  const answer = sentences(
    read.length > 0 && `The client reads ${namesOf(read)} for its own features.`,
    ignored.length > 0 && `The client ignores ${namesOf(ignored)}.`,
  );
  if (!parts[0] || !answer) return [];
  const warnings = warningMessages(parts);
  return [
    {
      question: CHECKS['package/rest'].question,
      answer,
      status: warnings.length > 0 ? 'warning' : 'ignored',
      warnings,
      passed: [],
      location: parts[0].location,
      section: SECTIONS['11.3'],
      lit: parts.map(({ id }) => id),
    },
  ];
}

function resultStep(report: PluginReport): Step {
  const { outcome: plugin } = report;
  const { headline, detail, kind } = verdictOf(report);
  const marks = {
    loads: isAcceptedOnly(plugin) ? 'ignored' : 'loaded',
    partial: 'warning',
    rejected: 'failed',
    unchecked: 'unknown',
  } as const;
  return {
    question: 'What is the result?',
    answer: `${headline}. ${detail}`,
    status: marks[kind],
    warnings: [],
    passed: [],
    location: plugin.location,
    section: SECTIONS['11.3'],
    lit: [plugin, ...componentsIn(plugin).filter(({ status }) => status === 'loaded')].map(({ id }) => id),
  };
}

export function stepsOf(report: PluginReport): Step[] {
  const { outcome: plugin } = report;
  const client = findClient(report.client);
  const context = { report, realClient: client && isModelled(client) ? client.label : undefined };
  const inside =
    plugin.status === 'loaded'
      ? [...plugin.children.filter(isType).flatMap((type) => stepsFor(context, type)), ...otherPartsStep(plugin)]
      : [];
  const steps = [...stepsFor(context, plugin), ...inside, resultStep(report)];
  const drafted = <Part extends { section: Section }>(part: Part): Part => ({
    ...part,
    section: inDraft(part.section),
  });
  return report.draft ? steps.map((step) => ({ ...drafted(step), passed: step.passed.map(drafted) })) : steps;
}
