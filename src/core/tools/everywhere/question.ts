// What the author is asked. It is plain data, and the page can use this file.
import { groupBy, lastOfEach } from '../../base/group-by.ts';
import { listed, plural } from '../../base/text/wording.ts';
import { labelOf } from '../../clients/profiles.ts';
import { CHOICES } from '../../load/fixes/fix.ts';
import type { ChoiceId } from '../../load/fixes/fix.ts';
import { lostPartsInWords } from '../../report/effect-words.ts';
import type { Loss } from '../../report/effect.ts';

const ACCEPT = 'Accept the loss';

/** Backticks mark code. */
export interface Question {
  id: string;
  /** For a loss, who would lose what. Otherwise the finding, or the first of many. */
  text: string;
  path: string;
  count: number;
  /** For a loss, the last is `ACCEPT`. Any other question may stay unanswered. */
  options: string[];
  /** What the first options are, if each can be made for many findings at once. */
  choices: ChoiceId[];
  /** Set for a loss: each part and client that it concerns. */
  losses?: (Loss & { client: string; root: string })[];
}

/** By the question's id: the index of the chosen option. */
export type Answers = Readonly<Record<string, number | undefined>>;

export function lossQuestionId(cause: string): string {
  return `loss:${cause}`;
}

/** `label` is that of the fix, for when it concerns one part only. */
export function questionOnLosses(
  id: string,
  losses: NonNullable<Question['losses']>,
  choices: ChoiceId[],
  label?: string,
): Question {
  const parts = lastOfEach(losses, ({ root, kind, path, name }) => JSON.stringify([root, kind, path, name]));
  const clients = listed([...new Set(losses.map(({ client }) => labelOf(client)))]);
  const mends = choices.map((choice) => (parts.length === 1 && label ? label : CHOICES[choice]));
  return {
    id,
    text: `${clients} ${lostPartsInWords(parts)}`,
    path: parts[0]?.path ?? '',
    count: parts.length,
    options: [...mends, plural(parts.length, ACCEPT, `${ACCEPT}es`)],
    choices,
    losses,
  };
}

/** Those with one id become one. Losses come first. */
export function mergeQuestions(questions: readonly Question[]): Question[] {
  const merged = [...groupBy(questions, ({ id }) => id).values()].map((alike): Question => {
    const [first, second] = alike;
    if (!second) return first;
    const { id, choices, options } = first;
    if (first.losses)
      return questionOnLosses(
        id,
        alike.flatMap(({ losses = [] }) => losses),
        choices,
      );
    return {
      ...first,
      count: alike.reduce((sum, { count }) => sum + count, 0),
      options: choices.length > 0 ? choices.map((choice) => CHOICES[choice]) : options,
    };
  });
  return merged.toSorted((a, b) => Number(!a.losses) - Number(!b.losses));
}
