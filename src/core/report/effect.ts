// What each client gains and loses by a change. Every tool that changes or compares plugins asks this, and has no other idea of harm.
import type { Files } from '../base/files/tree.ts';
import { groupBy, lastOfEach } from '../base/group-by.ts';
import { KINDS } from '../clients/kinds.ts';
import { labelOf } from '../clients/profiles.ts';
import * as rules from '../clients/rules.ts';
import { surveyPlugin } from '../clients/survey.ts';
import type { Fact } from '../load/rules/inspection.ts';
import { traitIn } from './finding.ts';
import { wordingOf } from './messages/index.ts';
import { CONDITIONS, receivedIn } from './received.ts';
import type { Condition, Part, Parts, Received, ReceivedPart, Standing } from './received.ts';
import type { ClientCount } from './types.ts';

export interface Loss extends Part {
  how: Exclude<Condition, 'works'>;
  /** A sentence that names the client, and what to do about it. Backticks mark code. */
  why: string;
  hint?: string;
}

/** Plain data. */
export interface Effect {
  client: string;
  before: ClientCount;
  after: ClientCount;
  standing: Record<'before' | 'after', Standing>;
  gained: Part[];
  lost: Loss[];
}

/** A loss, with the fact about the changed plugin that explains it. Its fixes may keep the part. */
export interface ExplainedLoss extends Loss {
  client: string;
  fact: Fact | undefined;
}

/** Where a path of the plugin is after the change. Without it, as between two releases, a renamed part is another part. */
export type PlaceOf = (path: string) => string;

function rankOf({ condition }: ReceivedPart): number {
  return condition === 'cannot-start' ? 0 : CONDITIONS.indexOf(condition);
}

function newCutsIn(part: ReceivedPart, old: ReceivedPart): Fact[] {
  const cutsOf = ({ decision }: ReceivedPart): Fact[] => decision.notes.filter(({ rule }) => rule === rules.cutsShort);
  const known = new Set(cutsOf(old).map((note) => traitIn(note)?.trait.about));
  return cutsOf(part).filter((note) => !known.has(traitIn(note)?.trait.about));
}

function isAsGood(part: ReceivedPart, old: ReceivedPart): boolean {
  return rankOf(part) >= rankOf(old) && (old.condition !== 'cut-short' || newCutsIn(part, old).length === 0);
}

function nameKeyOf({ kind, identity }: ReceivedPart): string {
  return `${kind}:${identity}`;
}

/** Each old part with what became of it. Two parts may have one name, so each new one stands for one only. */
function pairUp(
  before: readonly ReceivedPart[],
  after: readonly ReceivedPart[],
  placeOf: PlaceOf | undefined,
): Map<ReceivedPart, ReceivedPart> {
  type KeyOf = (part: ReceivedPart) => string | undefined;
  const pathOf: KeyOf = ({ kind, path }) => (kind !== 'plugin' && KINDS[kind].hasOwnFile ? path : undefined);
  const oldNames = new Set(before.map(nameKeyOf));
  const ways: [old: KeyOf, next: KeyOf][] = [
    [nameKeyOf, nameKeyOf],
    [(part) => pathOf(part) && placeOf?.(part.path), pathOf],
    // Users call a command and a skill in the same way.
    [
      ({ kind, identity }) => (kind === 'command' ? `skill:${identity}` : undefined),
      (part) => (oldNames.has(nameKeyOf(part)) ? undefined : nameKeyOf(part)),
    ],
  ];
  const pairs = new Map<ReceivedPart, ReceivedPart>();
  const spare = new Set(after);
  const bestFirst = before.toSorted((a, b) => rankOf(b) - rankOf(a));
  for (const fits of [(part: ReceivedPart, old: ReceivedPart) => rankOf(old) > 0 && isAsGood(part, old), () => true])
    for (const [oldKeyOf, keyOf] of ways) {
      const byKey = groupBy([...spare], keyOf);
      byKey.delete(undefined);
      for (const old of bestFirst.filter((one) => !pairs.has(one))) {
        const part = byKey.get(oldKeyOf(old))?.find((one) => spare.has(one) && fits(one, old));
        if (!part) continue;
        spare.delete(part);
        pairs.set(old, part);
      }
    }
  return pairs;
}

function explanationOf(part: ReceivedPart, old: ReceivedPart): Fact | undefined {
  const { cause, notes } = part.decision;
  if (part.condition === 'cut-short') return newCutsIn(part, old)[0];
  if (part.condition === 'dropped') return cause ?? notes[0];
  return notes.find(({ rule }) => rule === (part.condition === 'unknown' ? rules.unknown : rules.cannotStart));
}

function lossOf(client: string, old: ReceivedPart, part: ReceivedPart | undefined): ExplainedLoss {
  const { kind, name, identity, path } = old;
  const fact = part && explanationOf(part, old);
  const gone = kind === 'plugin' ? 'would no longer install it under that name.' : 'would no longer find it.';
  const { message: why, hint } = fact ? wordingOf(fact) : { message: `${labelOf(client)} ${gone}`, hint: undefined };
  const how = part && part.condition !== 'works' ? part.condition : 'dropped';
  return { client, kind, name, identity, path, how, why, hint, fact };
}

/** When the install is lost, its components are not named as well. */
export function compareParts(
  before: Parts,
  after: Parts | undefined,
  placeOf?: PlaceOf,
): { gained: Part[]; lost: ExplainedLoss[] } {
  const { client, plugin } = before;
  if (rankOf(plugin) > 0 && !(after && isAsGood(after.plugin, plugin)))
    return { gained: [], lost: [lossOf(client, plugin, after?.plugin)] };
  const pairs = pairUp(before.components, after?.components ?? [], placeOf).set(plugin, after?.plugin ?? plugin);
  const origins = new Map(Array.from(pairs, ([old, part]) => [part, old]));
  const isGain = (part: ReceivedPart, old: ReceivedPart | undefined): boolean =>
    rankOf(part) > Math.max(CONDITIONS.indexOf('unknown'), old ? rankOf(old) : 0);
  return {
    gained: (after ? [after.plugin, ...after.components] : [])
      .filter((part) => isGain(part, origins.get(part)))
      .map(({ kind, name, identity, path }) => ({ kind, name, identity, path })),
    lost: before.components.flatMap((old) => {
      const part = pairs.get(old);
      return rankOf(old) === 0 || (part && isAsGood(part, old)) ? [] : lossOf(client, old, part);
    }),
  };
}

export interface ExplainedEffect extends Effect {
  lost: ExplainedLoss[];
}

/** A client's counts are for its first entry. What is lost under any entry counts. */
export function effectBetween(
  before: readonly Received[],
  after: readonly Received[],
  placeOf?: PlaceOf,
): ExplainedEffect[] {
  const later = groupBy(after, ({ client }) => client);
  const distinct = <One extends Part>(parts: One[]): One[] =>
    lastOfEach(parts, ({ kind, name, path }) => JSON.stringify([kind, name, path]));
  return Array.from(
    groupBy(before, ({ client }) => client),
    ([client, olds]) => {
      const nexts = later.get(client);
      const changes = olds.map((old) => {
        // An entry that nobody could install has no users, so its name is free to change.
        const isNamed = old.entry !== undefined && rankOf(old.plugin) > 0;
        const next = nexts?.find(({ entry }) => entry === old.entry) ?? (isNamed ? undefined : nexts?.[0]);
        return compareParts(old, next, placeOf);
      });
      return {
        client,
        before: olds[0].count,
        after: (nexts ?? olds)[0].count,
        standing: { before: olds[0].standing, after: (nexts ?? olds)[0].standing },
        gained: distinct(changes.flatMap(({ gained }) => gained)),
        lost: distinct(changes.flatMap(({ lost }) => lost)),
      };
    },
  );
}

export function plainEffect({ lost, ...rest }: ExplainedEffect): Effect {
  return { ...rest, lost: lost.map(({ client: _client, fact: _fact, ...loss }) => loss) };
}

export async function receivedOf(files: Files): Promise<Received[]> {
  return receivedIn(await surveyPlugin(files, {}));
}

/** For the specification, and then each client that we ran. */
export async function effectOf(before: Files, after: Files): Promise<Effect[]> {
  return effectBetween(await receivedOf(before), await receivedOf(after)).map(plainEffect);
}
