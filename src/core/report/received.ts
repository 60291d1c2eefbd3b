// What a user of one client gets from a plugin, part by part. Two of these give the effect of a change.
import { cannotStart, isCutShort, isUncertain, LOADS } from '../clients/decision.ts';
import type { LoadDecision } from '../clients/decision.ts';
import { KINDS } from '../clients/kinds.ts';
import type { ComponentKind } from '../clients/kinds.ts';
import type { ClientResult } from '../clients/result.ts';
import type { Survey } from '../clients/survey.ts';
import type { Fact, Facts } from '../load/rules/inspection.ts';
import { countOf } from './counts.ts';
import { resultsByEntry } from './installs.ts';
import type { InstallRow } from './installs.ts';
import { isOtherFormat } from './other-format.ts';
import type { ClientCount } from './types.ts';

/** From worst to best. */
export const CONDITIONS = ['dropped', 'cannot-start', 'unknown', 'cut-short', 'works'] as const;
export type Condition = (typeof CONDITIONS)[number];

export interface Part {
  /** `plugin` stands for the install. */
  kind: ComponentKind | 'plugin';
  name: string;
  /** What its users call it. Empty for the plugin. */
  identity: string;
  path: string;
}

export interface ReceivedPart extends Part {
  condition: Condition;
  decision: LoadDecision;
}

export interface Parts {
  client: string;
  plugin: ReceivedPart;
  components: ReceivedPart[];
}

/** Whether the plugin conforms, which is the same for every client. `unknown`: it is past a limit of this tool. */
export type Standing = 'conforms' | 'fails' | 'other-format' | 'unknown';

export interface Received extends Parts {
  standing: Standing;
  /** The marketplace's entry that it is installed as. Left out for an install from the folder. */
  entry?: string;
  count: ClientCount;
}

export function conditionOf(decision: LoadDecision): Condition {
  if (isUncertain(decision)) return 'unknown';
  if (decision.status !== 'loaded') return 'dropped';
  return cannotStart(decision) ? 'cannot-start' : isCutShort(decision) ? 'cut-short' : 'works';
}

function errorsIn({ found, children }: Facts): Fact[] {
  return [...found.filter(({ severity }) => severity === 'error'), ...children.flatMap(errorsIn)];
}

function standingOf({ facts }: Survey, counts: readonly ClientCount[]): Standing {
  if (isOtherFormat(facts.subject, counts)) return 'other-format';
  const errors = errorsIn(facts);
  return errors.length === 0 ? 'conforms' : errors.every(({ rule }) => rule.limit) ? 'unknown' : 'fails';
}

function receivedFrom(survey: Survey, result: ClientResult, entry?: string): Omit<Received, 'standing'> {
  const { client, plugin, decisionFor } = result;
  const name = entry ?? survey.facts.subject.name;
  return {
    client: client.id,
    entry,
    count: countOf(result, survey),
    plugin: { kind: 'plugin', name, path: '', identity: '', condition: conditionOf(plugin), decision: plugin },
    components: survey.components.map((component) => {
      const [{ kind, facts }, decision] = [component, decisionFor(component)];
      const identity = KINDS[kind].identityOf(facts);
      return {
        kind,
        name: component.name,
        path: facts.location.path,
        identity,
        condition: conditionOf(decision),
        decision,
      };
    }),
  };
}

/** For the specification, and then each client that we ran: one for each entry that lists the plugin, or else one for its folder. */
export async function receivedIn(survey: Survey): Promise<Received[]> {
  const listed = await resultsByEntry(survey);
  const all = survey.counted.flatMap((own) => {
    const entries = listed.filter(({ result }) => result.client === own.client);
    return entries.length > 0
      ? entries.map((one) => receivedFrom(one.survey, one.result, one.name))
      : receivedFrom(survey, own);
  });
  const standing = standingOf(
    survey,
    all.map(({ count }) => count),
  );
  return all.map((one) => ({ ...one, standing }));
}

/** For an entry whose components we cannot see, because it fails or lies in another repository. */
export function installAlone({ client, name, status, uncertain }: InstallRow): Parts {
  const condition = status !== 'fails' ? 'works' : uncertain ? 'unknown' : 'dropped';
  return {
    client,
    plugin: { kind: 'plugin', name, path: '', identity: '', condition, decision: LOADS },
    components: [],
  };
}
