import type { Location } from '../../base/text/location.ts';
import type { Fix } from '../../load/fixes/fix.ts';
import { draftVersion } from '../../load/manifest/rules.ts';
import { escapes } from '../../load/reading/path-rules.ts';
import { isFactOf } from '../../load/rules/inspection.ts';
import type { Fact, Facts } from '../../load/rules/inspection.ts';
import { doubted, LOADS, noteOf, stoppedBy } from '../decision.ts';
import type { LoadDecision } from '../decision.ts';
import type { Hit, Judge, Quirk, Spot } from '../models/model.ts';
import type { ClientProfile } from '../profile.ts';
import * as rules from '../rules.ts';

const RULE_OF_OUTCOME = {
  refuses: rules.refuses,
  'cannot-start': rules.cannotStart,
  'cuts-short': rules.cutsShort,
  needs: rules.needs,
  remark: rules.remark,
};

function withSlowFix(note: Fact, plan: () => Fix | undefined): Fact {
  let fixes: Fix[] | undefined;
  return {
    ...note,
    get fixes() {
      return (fixes ??= [plan()].filter((fix) => fix !== undefined));
    },
  };
}

const isHit = (hit: Hit): boolean => hit !== undefined && hit !== false;

/** The note of each quirk that applies, given each one's answer. */
export function quirkNotes<Part>(
  client: ClientProfile,
  quirks: readonly Quirk<Part, unknown>[],
  hits: readonly Hit[],
  part: Part,
  place: Location,
): Fact[] {
  if (!hits.some(isHit)) return [];
  return quirks.flatMap((trait, index) => {
    const hit = hits[index];
    if (!isHit(hit)) return [];
    const spot: Spot | undefined = typeof hit === 'object' ? hit : undefined;
    const data = { client, trait, detail: typeof hit === 'string' ? hit : spot?.detail };
    const location = spot?.location ?? place;
    const fixes = trait.fix ? [trait.fix(part)] : spot?.fixes;
    if (trait.outcome === 'unknown') return noteOf(rules.unknown, location, { doubt: 'trait', ...data }, fixes);
    const note = noteOf(RULE_OF_OUTCOME[trait.outcome ?? 'refuses'], location, data, fixes);
    return spot?.slowFix ? withSlowFix(note, spot.slowFix) : note;
  });
}

/** What a client would have read there, we did not. A server's command that escapes is a plain fault. */
function blindSpot({ subject, found }: Facts, staysInside = false): Fact | undefined {
  return found.find(({ rule }) => rule.limit || (rule === escapes && !staysInside && subject.kind !== 'server'));
}

/** A quirk must not parse what the loader found too large. */
function quirksFor<Part extends { facts: Facts }, Answer>(
  judge: Judge<Part, Answer>,
  { facts }: Part,
): readonly Quirk<Part, Answer>[] {
  return blindSpot(facts, judge.staysInside) ? [] : (judge.quirks ?? []);
}

function decisionOn(
  client: ClientProfile,
  { tolerates, evidence, staysInside }: Omit<Judge<never>, 'quirks'>,
  facts: Facts,
  notes: readonly Fact[],
): LoadDecision {
  if (facts.found.length === 0 && notes.length === 0) return LOADS;
  const unseen = blindSpot(facts, staysInside);
  if (unseen) {
    const doubt = unseen.rule.limit ? 'limit' : 'outside';
    return doubted({ status: 'failed', cause: unseen, notes: [] }, client, unseen.location, { doubt });
  }
  const refusal = notes.find(({ rule }) => rule === rules.refuses);
  if (refusal) return stoppedBy(refusal);
  const errors = facts.found.filter(({ severity }) => severity === 'error');
  const cause = errors.find((error) => !tolerates?.(error));
  if (cause?.rule === draftVersion)
    return stoppedBy(noteOf(rules.refusesDraft, cause.location, { client }, cause.fixes));
  if (cause) return { status: 'failed', cause, notes: notes.filter(({ rule }) => rule === rules.unknown) };
  if (notes.some((note) => isFactOf(note, rules.needs) && note.data.trait.isAwaited)) {
    const fault = notes.find(({ rule }) => rule === rules.cannotStart);
    return fault ? stoppedBy(fault) : { status: 'ignored', notes };
  }
  const tolerated = errors.map((error) => noteOf(rules.tolerates, error.location, { client, error, evidence }));
  return { status: 'loaded', notes: [...notes, ...tolerated] };
}

/** `ifLoaded` are asked only about a part that the judge's own quirks let through. */
export function judgeEntry<Part extends { facts: Facts }>(
  client: ClientProfile,
  judge: Judge<Part>,
  part: Part,
  ifLoaded: readonly Quirk<Part>[] = [],
): LoadDecision {
  const notesOf = (quirks: readonly Quirk<Part>[]): Fact[] =>
    quirkNotes(
      client,
      quirks,
      quirks.map(({ when }) => when(part)),
      part,
      part.facts.location,
    );
  const notes = notesOf(quirksFor(judge, part));
  const own = decisionOn(client, judge, part.facts, notes);
  const more = own.status === 'loaded' ? notesOf(ifLoaded) : [];
  return more.length > 0 ? decisionOn(client, judge, part.facts, [...notes, ...more]) : own;
}

export async function judgeFile<Part extends { facts: Facts }>(
  client: ClientProfile,
  judge: Judge<Part, Hit | Promise<Hit>>,
  part: Part,
): Promise<LoadDecision> {
  const quirks = quirksFor(judge, part);
  const hits = await Promise.all(quirks.map(async ({ when }) => when(part)));
  return decisionOn(client, judge, part.facts, quirkNotes(client, quirks, hits, part, part.facts.location));
}
