// Why a client that we ran does not get all of a plugin, in one sentence each.
import { formatCount } from '../base/text/wording.ts';
import { excuseFor } from '../clients/decision.ts';
import type { LoadDecision } from '../clients/decision.ts';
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

const aboutOf = (fact: Fact): string | undefined => traitIn(fact)?.trait.about;

function isFault(decision: LoadDecision | undefined): boolean {
  return decision?.status === 'failed' || decision?.status === 'unreached';
}

/** For each client that loses something, one reason. What stops the whole plugin comes first, and then what only this client loses. */
export function reasonsIn({ counted: results, components }: Survey): Reason[] {
  const specified = results.find(({ client }) => !client.basis);
  return results.flatMap(({ client, plugin, brokenSource, decisionFor }): Reason | [] => {
    if (!client.basis) return [];
    const worded = (fact: Fact, isShared: boolean, subject = ''): Reason => {
      const { message } = wordingOf(fact);
      const sentence = message.startsWith(client.label) ? message : `${client.label} cannot use this. ${message}`;
      return { client: client.id, reason: subject + sentence, isShared };
    };
    const whole = lossIn(plugin);
    if (whole) return worded(whole, isFault(specified?.plugin));
    const parts = components.flatMap((component) => {
      const decision = decisionFor(component);
      const fact = lossIn(decision);
      const isShared = decision.status !== 'loaded' && isFault(specified?.decisionFor(component));
      return fact ? { name: component.name, fact, isShared } : [];
    });
    const first = parts.find(({ isShared }) => !isShared) ?? parts[0];
    const source = brokenSource && lossIn(brokenSource);
    if (!first) return source ? worded(source, isFault(specified?.brokenSource)) : [];
    // Where a client looks is true of all parts, while any other sentence is about "this one".
    if (first.fact.rule === rules.doesNotLook) return worded(first.fact, first.isShared);
    const more =
      parts.filter(({ fact }) => fact.rule === first.fact.rule && aboutOf(fact) === aboutOf(first.fact)).length - 1;
    return worded(
      first.fact,
      first.isShared,
      `${code(first.name)}${more > 0 ? ` and ${formatCount(more)} more` : ''}: `,
    );
  });
}
