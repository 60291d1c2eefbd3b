import { visible } from '../../base/text/wording.ts';
import { maskSentence } from '../../masking/sent.ts';
import type { Item } from './plan.ts';

interface Group {
  subjects: string[];
  explanation: string;
}

/** Items with the same explanation share it. */
export function groupsOf(items: readonly Item[]): Group[] {
  const groups = new Map<string, Group>();
  for (const { subject, why, todo } of items) {
    const explanation = [why, todo].filter(Boolean).join(' ');
    const group = groups.get(explanation) ?? { subjects: [], explanation };
    group.subjects.push(subject);
    groups.set(explanation, group);
  }
  return [...groups.values()];
}

/** One masked line for each item, to print or copy. */
export function linesOf(items: readonly Item[]): string[] {
  return items.map(({ subject, why, todo }) =>
    visible(maskSentence([why ? `${subject}:` : subject, why, todo].filter(Boolean).join(' '))),
  );
}
