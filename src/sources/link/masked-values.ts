// The list of masked values that the sender sees.
import { groupBy } from '../../core/base/group-by.ts';
import { TextDocument } from '../../core/base/text/document.ts';
import type { Secret } from '../../core/masking/secret.ts';
import type { ExerciseDamage } from '../../core/tools/exercise/sharing.ts';
import type { MaskedPlace, MaskedValue } from './choice.ts';

/** One value in one place. */
export interface Occurrence {
  value: string;
  place: Omit<MaskedPlace, 'path'>;
  isLikely: boolean;
  /** What is masked of it. The punctuation between these stays. */
  parts: Secret[];
}

const CONTEXT = 60;

/** `secrets` are in order. Those with only a mark between them, as in `user:password`, are one value. */
export function valuesIn(text: string, secrets: readonly Secret[]): Occurrence[] {
  const groups: Secret[][] = [];
  for (const secret of secrets) {
    const last = groups.at(-1)?.at(-1);
    if (last && /^[^\p{L}\p{N}\s"',]{1,3}$/u.test(text.slice(last.end, secret.start))) groups.at(-1)?.push(secret);
    else groups.push([secret]);
  }
  const document = new TextDocument({ path: '' }, text);
  return groups.map((parts) => {
    const [start, end] = [parts[0]?.start ?? 0, parts.at(-1)?.end ?? 0];
    const lead = text.slice(Math.max(0, start - CONTEXT), start);
    return {
      value: text.slice(start, end),
      isLikely: parts.some(({ isLikely }) => isLikely),
      parts,
      place: {
        line: document.position(start - Number(document.hasBom)).line,
        key: parts.find(({ key }) => key)?.key ?? /([\w.-]+)["'*`]* ?[:=][ "'*`]*$/.exec(lead)?.[1] ?? '',
        before: /[^\s"'`]*$/.exec(lead)?.[0] ?? '',
        after: /^[^\s"'`]*/.exec(text.slice(end, end + CONTEXT))?.[0] ?? '',
      },
    };
  });
}

export function maskedValuesIn(files: readonly { path: string; values: Occurrence[] }[]): MaskedValue[] {
  const all = files.flatMap(({ path, values }) => values.map((one) => ({ ...one, place: { path, ...one.place } })));
  return [...groupBy(all, ({ value }) => value)].map(([value, [first, ...others]]) => ({
    value,
    isLikely: [first, ...others].some(({ isLikely }) => isLikely),
    places: [first.place, ...others.map(({ place }) => place)],
  }));
}

const MOST_TRIED = 50;

/** Masks each value by itself, to see which of them do more damage than a link that masks nothing. */
export async function neededByExercise(
  { changedGoals, changesExercise }: ExerciseDamage,
  masked: readonly MaskedValue[],
  damageWith: (unmasked: readonly string[]) => Promise<ExerciseDamage>,
): Promise<string[]> {
  if (changedGoals.length === 0 && !changesExercise) return [];
  const all = masked.map(({ value }) => value);
  const least = JSON.stringify(await damageWith(all));
  const needed: string[] = [];
  for (const value of all.slice(0, MOST_TRIED))
    if (JSON.stringify(await damageWith(all.filter((other) => other !== value))) !== least) needed.push(value);
  return needed;
}
