// A client's way through a plugin. It is read off the report's own record of checks, and decides nothing itself.

import { code } from '../base/masking/quoting.ts';
import { counted, formatCount, listed } from '../base/text/wording.ts';
import { isModelled } from '../clients/profile.ts';
import type { ClientProfile } from '../clients/profile.ts';
import { findClient } from '../clients/profiles.ts';
import type { CheckId } from '../spec/checks.ts';
import { CHECKS } from '../spec/checks.ts';
import { COMPONENT_TYPES } from '../spec/components.ts';
import { inDraft, SECTIONS } from '../spec/sections.ts';
import { causeOf, componentsIn, isClientNote, isType } from './outcomes.ts';
import { focusOf } from './places.ts';
import type { Finding, Location, Outcome, PluginReport, Section } from './types.ts';
import { verdictOf, versionName } from './verdict.ts';
import { consequenceOf, statusWord } from './words.ts';

export interface Step {
  question: string;
  answer: string;
  status: 'loaded' | 'failed' | 'ignored';
  /** For an entry: each check that it went through. */
  checks: { question: string; passed: boolean }[];
  location: Location;
  section: Section;
  /** The ids of the outcomes that it is about. */
  lit: string[];
}

const MOST_UNFOLDED = 4;

function namesOf(outcomes: readonly Outcome[]): string {
  const names = outcomes.slice(0, MOST_UNFOLDED).map(({ name }) => code(name));
  return listed(
    outcomes.length > names.length ? [...names, `${formatCount(outcomes.length - names.length)} more`] : names,
  );
}

/** The finding at which the client leaves this outcome. */
function stopOf(outcome: Outcome): Finding | undefined {
  if (outcome.uncertain) return outcome.findings.find(({ rule }) => rule === 'client/unknown');
  return causeOf(outcome) ?? (outcome.status === 'ignored' ? outcome.findings.find(isClientNote) : undefined);
}

function checksMade(outcome: Outcome): CheckId[] {
  const stop = stopOf(outcome)?.check;
  // A client that lacks a component type never opens its files.
  if (stop === 'client/support' && isType(outcome)) return [stop];
  const checks: CheckId[] = outcome.checks.filter((check) => check !== 'package/rest');
  return stop === undefined
    ? checks
    : [...checks.slice(0, checks.includes(stop) ? checks.indexOf(stop) : undefined), stop];
}

function answerOnPassing(report: PluginReport, outcome: Outcome, check: CheckId): string {
  if (outcome.status === 'absent') return 'No. That is not an error, and the client goes on.';
  if (check === 'manifest/version')
    return `Its \`$schema\` names ${versionName(report)}, so the client uses those rules.`;
  const passedOver = outcome.children.filter(({ kind }) => kind === (check === 'manifest/fields' ? 'field' : 'path'));
  if (check === 'manifest/fields') {
    return `Yes${passedOver.length > 0 ? `, apart from ${namesOf(passedOver)}, which the client reports and ignores` : ''}. The plugin is accepted.`;
  }
  if (!isType(outcome) || check !== outcome.checks.at(-1)) return 'Yes.';
  const entries = outcome.children.filter(({ kind }) => kind !== 'path');
  const found =
    entries.length === 0 ? 'Yes, and there is nothing in it to load.' : `Yes. It finds ${namesOf(entries)}.`;
  return passedOver.length > 0 ? `${found} It does not find ${namesOf(passedOver)}.` : found;
}

function stoppedAt(outcome: Outcome, stop: Finding): Pick<Step, 'answer' | 'status' | 'location' | 'section'> {
  const answer = `${stop.message} ${consequenceOf(outcome) ?? ''}`.trim();
  return { answer, status: outcome.status === 'failed' ? 'failed' : 'ignored', location: stop, section: stop.section };
}

/** For the plugin and each component type: a step for each check. */
function checkSteps(report: PluginReport, outcome: Outcome): Step[] {
  const stop = stopOf(outcome);
  return checksMade(outcome).map((check) => {
    const { question, section } = CHECKS[check];
    const common = { question, checks: [], lit: [outcome.id] };
    if (stop?.check === check) return { ...common, ...stoppedAt(outcome, stop) };
    const status = outcome.status === 'absent' ? 'ignored' : 'loaded';
    return {
      ...common,
      answer: answerOnPassing(report, outcome, check),
      status,
      location: outcome.location,
      section: SECTIONS[section],
    };
  });
}

/** A step for each entry, or for each group that fares alike when there are many. */
function entrySteps(parent: Outcome): Step[] {
  const entries = parent.status === 'loaded' ? parent.children.filter(({ kind }) => kind !== 'path') : [];
  const groups = new Map<string, Outcome[]>();
  for (const entry of entries) {
    const key = entries.length > MOST_UNFOLDED ? `${statusWord(entry)} ${entry.cause}` : entry.id;
    const group = groups.get(key) ?? [];
    group.push(entry);
    groups.set(key, group);
  }
  return [...groups.values()].flatMap((group) => {
    const [first] = group;
    if (!first) return [];
    const stop = stopOf(first);
    const isOne = group.length === 1;
    const step: Step = {
      question: isOne
        ? `Does the ${first.kind} ${code(first.name)} load?`
        : `Do ${counted(group.length, first.kind)} like ${code(first.name)} load?`,
      checks: checksMade(first).map((check) => ({ question: CHECKS[check].question, passed: check !== stop?.check })),
      lit: group.map(({ id }) => id),
      ...(stop
        ? stoppedAt(first, stop)
        : {
            answer: `Yes${isOne ? '' : `: ${namesOf(group)}`}${first.cannotStart ? ', but the client cannot start it' : ''}.`,
            status: 'loaded',
            location: focusOf(first),
            section: first.section,
          }),
    };
    if (stop && !isOne)
      step.answer = `${first.uncertain ? `For ${namesOf(group)}` : `None of ${namesOf(group)} does`}: ${stop.title}.`;
    return [step, ...(isOne ? entrySteps(first) : [])];
  });
}

/** A real client does not make the specification's checks, so each box is one step, told by its own notes. */
function clientStep({ label }: ClientProfile, outcome: Outcome): Step {
  const stop = stopOf(outcome);
  const notes = outcome.findings.filter((finding) => isClientNote(finding) && finding !== stop);
  const lead = outcome.uncertain
    ? ''
    : outcome.status === 'loaded'
      ? 'Yes.'
      : stop
        ? 'No.'
        : 'No. That is not an error.';
  const passedOver = outcome.children.filter(({ kind }) => kind === 'path' && isType(outcome));
  const missed = passedOver.length > 0 ? `It does not find ${namesOf(passedOver)}.` : '';
  const what = isType(outcome) ? `find ${COMPONENT_TYPES[outcome.kind].plural}` : 'accept the plugin';
  return {
    question: `Does ${label} ${what}?`,
    answer: [lead, ...[...notes, ...(stop ? [stop] : [])].map(({ message }) => message), missed].join(' ').trim(),
    status: outcome.status === 'loaded' || outcome.status === 'failed' ? outcome.status : 'ignored',
    checks: [],
    location: stop ?? notes[0] ?? outcome.location,
    section: outcome.section,
    lit: [outcome.id],
  };
}

export function stepsOf(report: PluginReport): Step[] {
  const { outcome: plugin } = report;
  const client = findClient(report.client);
  const real = client && isModelled(client) ? client : undefined;
  const boxSteps = (box: Outcome): Step[] => (real ? [clientStep(real, box)] : checkSteps(report, box));
  const innerSteps = (type: Outcome): Step[] => entrySteps(type).map((step) => (real ? { ...step, checks: [] } : step));
  const steps = boxSteps(plugin);
  const common = { checks: [], section: SECTIONS['11.3'] };
  if (plugin.status === 'loaded') {
    for (const type of plugin.children.filter(isType)) steps.push(...boxSteps(type), ...innerSteps(type));
    const rest = plugin.children.filter((child) => !isType(child) && child.kind !== 'field');
    const ignored = rest.filter(({ status, uncertain }) => status === 'ignored' && !uncertain);
    const read = rest.filter(({ status }) => status === 'loaded');
    const answer = [
      ...(read.length > 0 ? [`It reads ${namesOf(read)} for itself.`] : []),
      ...(ignored.length > 0 ? [`It passes over ${namesOf(ignored)}.`] : []),
    ].join(' ');
    if (rest[0] && answer)
      steps.push({
        ...common,
        question: CHECKS['package/rest'].question,
        answer,
        status: 'ignored',
        location: rest[0].location,
        lit: rest.map(({ id }) => id),
      });
  }
  const { headline, detail, kind } = verdictOf(report);
  const lit = [
    plugin.id,
    ...componentsIn(plugin)
      .filter(({ status }) => status === 'loaded')
      .map(({ id }) => id),
  ];
  const status = kind === 'rejected' ? 'failed' : 'loaded';
  steps.push({
    ...common,
    question: 'What is the result?',
    answer: `${headline}. ${detail}`,
    status,
    location: plugin.location,
    lit,
  });
  return report.draft ? steps.map((step) => ({ ...step, section: inDraft(step.section) })) : steps;
}
