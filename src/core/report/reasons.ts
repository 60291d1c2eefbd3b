// Why a client that we ran does not get all of a plugin, in one sentence each.
import { counted } from '../base/text/wording.ts';
import { excuseFor } from '../clients/decision.ts';
import type { LoadDecision } from '../clients/decision.ts';
import * as rules from '../clients/rules.ts';
import type { Survey } from '../clients/survey.ts';
import type { Fact } from '../load/rules/inspection.ts';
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

/** For each client that loses something: its first reason, and how many parts it loses for others. */
export function reasonsIn({ counted: results, components }: Survey): Reason[] {
  const specified = results.find(({ client }) => !client.basis);
  const isFault = (decision: LoadDecision | undefined): boolean =>
    decision?.status === 'failed' || decision?.status === 'unreached';
  return results.flatMap(({ client, plugin, brokenSource, decisionFor }): Reason | [] => {
    if (!client.basis) return [];
    const whole = lossIn(plugin);
    const parts = (whole ? [] : components).flatMap((component) => {
      const fact = lossIn(decisionFor(component));
      return fact ? { fact, isShared: isFault(specified?.decisionFor(component)) } : [];
    });
    const general = whole ?? (brokenSource && lossIn(brokenSource));
    const first =
      parts.find(({ isShared }) => !isShared) ??
      parts[0] ??
      (general && { fact: general, isShared: isFault(whole ? specified?.plugin : specified?.brokenSource) });
    if (!first) return [];
    const { message } = wordingOf(first.fact);
    const others = parts.filter(({ fact }) => fact.rule !== first.fact.rule).length;
    const reason = [
      message.startsWith(client.label) ? message : `${client.label} cannot use this. ${message}`,
      ...(others > 0 ? [`It loses ${counted(others, 'more part')} for other reasons.`] : []),
    ].join(' ');
    return { client: client.id, reason, isShared: first.isShared };
  });
}
