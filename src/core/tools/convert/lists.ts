import { groupBy } from '../../base/group-by.ts';
import { visible } from '../../base/text/wording.ts';
import { maskSentence } from '../../masking/sent.ts';
import type { Item } from './plan.ts';

interface Group {
  subjects: string[];
  explanation: string;
}

/** Items with the same explanation share it. */
export function groupsOf(items: readonly Item[]): Group[] {
  const groups = groupBy(items, ({ why, todo }) => [why, todo].filter(Boolean).join(' '));
  return [...groups].map(([explanation, own]) => ({ subjects: own.map(({ subject }) => subject), explanation }));
}

/** One masked line for each item, to print or copy. */
export function linesOf(items: readonly Item[]): string[] {
  return items.map(({ subject, why, todo }) =>
    visible(maskSentence([why ? `${subject}:` : subject, why, todo].filter(Boolean).join(' '))),
  );
}
