import { applyEdits } from '../../base/files/edits.ts';
import type { Edit } from '../../base/files/edits.ts';
import { isWithin } from '../../base/files/tree.ts';
import type { Files } from '../../base/files/tree.ts';
import type { Span } from '../../base/text/document.ts';
import type { LoadOptions } from '../../clients/options.ts';
import { inspectEveryLayout } from '../../layouts/inspect.ts';
import type { SkillCache } from '../../load/context/skill-cache.ts';
import { editsOf } from '../../load/fixes/fix.ts';
import type { Change, ChoiceId, Fix } from '../../load/fixes/fix.ts';
import type { Fact } from '../../load/rules/inspection.ts';
import { offeredFixes } from './offers.ts';
import { followMoves } from './references/follow.ts';
import type { Stuck, TextCache } from './references/follow.ts';

export interface FixAll {
  edits: Edit[];
  applied: { label: string; path: string }[];
  /** The moves that would break a reference. */
  leftOut: { label: string; path: string; stuck: Stuck[] }[];
}

// One repair can uncover the next: a file that now parses shows its fields.
const MOST_ROUNDS = 20;

/** Applies every safe fix, or else every fix of one choice. */
export function fixAll(start: Files, options: LoadOptions = {}, choice?: ChoiceId): Promise<FixAll> {
  const skills: SkillCache = new WeakMap();
  return applyFixes(start, async (files) =>
    [...offeredFixes(await inspectEveryLayout(files, options, skills))].filter(({ fix }) =>
      choice === undefined ? fix.safe : fix.choice === choice,
    ),
  );
}

/**
 * Fixes that touch the same text or path wait for the next round, and are then worked out afresh. A move is made only
 * if every reference can follow it.
 */
export async function applyFixes(
  start: Files,
  fixesFor: (files: Files) => Promise<{ fix: Fix; fact: Fact }[]>,
): Promise<FixAll> {
  const result: FixAll = { edits: [], applied: [], leftOut: [] };
  const texts: TextCache = new WeakMap();
  let files = start;

  for (let round = 0; round < MOST_ROUNDS; round++) {
    const claims = new Claims();
    const batch: { label: string; path: string; changes: Change[]; sources: string[] }[] = [];
    const refused = new Set(result.leftOut.flatMap(({ stuck }) => stuck.map(({ moved }) => moved)));
    for (const { fix, fact } of await fixesFor(files)) {
      const changes = fix.changes();
      const sources = changes.flatMap((change) => ('from' in change ? change.from : []));
      if (changes.length === 0 || sources.some((from) => refused.has(from)) || !claims.take(changes, fix.takes))
        continue;
      batch.push({ label: fix.label, path: fact.location.path, changes, sources });
    }
    if (batch.length === 0) break;
    const { edits, stuck } = await followMoves(files, editsOf(batch.flatMap(({ changes }) => changes)), texts);
    for (const { label, path, sources } of batch) {
      const own = stuck.filter(({ moved }) => sources.includes(moved));
      if (own.length > 0) result.leftOut.push({ label, path, stuck: own });
      else if (stuck.length === 0) result.applied.push({ label, path });
    }
    if (stuck.length > 0) continue;
    result.edits = result.edits.concat(edits);
    files = { ...files, root: applyEdits(files.root, edits) };
  }
  return result;
}

class Claims {
  readonly #spans = new Map<string, Span[]>();
  readonly #paths: string[] = [];
  readonly #names = new Set<string>();

  take(changes: readonly Change[], name: string | undefined): boolean {
    if (name !== undefined && this.#names.has(name)) return false;
    const splices = changes.filter((change) => change.op === 'splice');
    const paths = changes.flatMap((change) =>
      'from' in change
        ? [...(change.op === 'move' ? [change.from] : []), change.to]
        : 'path' in change
          ? [change.path]
          : [],
    );
    const isTaken =
      splices.some(({ document, start, end }) =>
        this.#spans.get(document.file)?.some((span) => start <= span.end && span.start <= end),
      ) || paths.some((path) => this.#paths.some((other) => isWithin(path, other) || isWithin(other, path)));
    if (isTaken) return false;
    for (const splice of splices) {
      const spans = this.#spans.get(splice.document.file) ?? [];
      spans.push(splice);
      this.#spans.set(splice.document.file, spans);
    }
    this.#paths.push(...paths);
    if (name !== undefined) this.#names.add(name);
    return true;
  }
}
