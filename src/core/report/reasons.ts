// Why a client that we ran does not get all of a plugin, in one sentence each.
import { formatCount } from '../base/text/wording.ts';
import type { Component } from '../clients/components.ts';
import { excuseFor } from '../clients/decision.ts';
import type { LoadDecision } from '../clients/decision.ts';
import type { ClientResult } from '../clients/result.ts';
import * as rules from '../clients/rules.ts';
import type { Survey } from '../clients/survey.ts';
import type { Fact } from '../load/rules/inspection.ts';
import { code } from '../masking/quoting.ts';
import { traitIn } from './finding.ts';
import { wordingOf } from './messages/index.ts';
import { conditionOf } from './received.ts';

export interface Reason {
  client: string;
  /** It names the client. Backticks mark code. */
  reason: string;
  /** It loses only what a client that follows the specification loses too, which the findings already explain. */
  isShared: boolean;
}

function lossIn(decision: LoadDecision): Fact | undefined {
  const { cause, notes } = decision;
  const condition = conditionOf(decision);
  if (condition === 'dropped') return excuseFor(decision) ? undefined : (cause ?? notes[0]);
  const rule = condition === 'cannot-start' ? rules.cannotStart : rules.cutsShort;
  return condition === 'unknown' ? undefined : notes.find((note) => note.rule === rule);
}

export const aboutOf = (fact: Fact): string | undefined => traitIn(fact)?.trait.about;

function isFault(decision: LoadDecision | undefined): boolean {
  return decision?.status === 'failed' || decision?.status === 'unreached';
}

export interface Loss {
  /** Left out for the whole plugin, and for a file or folder that the client takes components from. */
  component?: Component;
  fact: Fact;
  isShared: boolean;
}

/** What one of the survey's counted clients loses. If that is the whole plugin, nothing else is listed. */
export function lossesIn(
  { counted, components }: Survey,
  { client, plugin, brokenSource, decisionFor }: ClientResult,
): Loss[] {
  if (!client.basis) return [];
  const specified = counted.find((one) => !one.client.basis);
  const whole = lossIn(plugin);
  if (whole) return [{ fact: whole, isShared: isFault(specified?.plugin) }];
  const parts = components.flatMap((component) => {
    const decision = decisionFor(component);
    const fact = lossIn(decision);
    const isShared = decision.status !== 'loaded' && isFault(specified?.decisionFor(component));
    return fact ? { component, fact, isShared } : [];
  });
  const source = brokenSource && lossIn(brokenSource);
  return parts.length === 0 && source ? [{ fact: source, isShared: isFault(specified?.brokenSource) }] : parts;
}

/** For each client that loses something, one reason. What only this client loses comes first. */
export function reasonsIn(survey: Survey): Reason[] {
  return survey.counted.flatMap((result): Reason | [] => {
    const losses = lossesIn(survey, result);
    const first = losses.find(({ isShared }) => !isShared) ?? losses[0];
    if (!first) return [];
    const { component, fact, isShared } = first;
    const { id, label } = result.client;
    const { message } = wordingOf(fact);
    const sentence = message.startsWith(label) ? message : `${label} cannot use this. ${message}`;
    // Where a client looks is true of all parts, while any other sentence is about "this one".
    if (!component || fact.rule === rules.doesNotLook) return { client: id, reason: sentence, isShared };
    const more = losses.filter((one) => one.fact.rule === fact.rule && aboutOf(one.fact) === aboutOf(fact)).length - 1;
    const subject = `${code(component.name)}${more > 0 ? ` and ${formatCount(more)} more` : ''}`;
    return { client: id, reason: `${subject}: ${sentence}`, isShared };
  });
}
