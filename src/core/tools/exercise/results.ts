import { capitalised } from '../../base/text/wording.ts';
import type { GoalResult } from './types.ts';

export const MET: GoalResult = { state: 'met' };

export function open(reason: string): GoalResult {
  return { state: 'open', reason: `${capitalised(reason)}.` };
}

export function notChecked(reason: string): GoalResult {
  return { state: 'not-checked', reason: `${capitalised(reason)}.` };
}

/** One that is open settles it, whatever could not be checked. */
export async function allOf<Item>(
  items: Iterable<Item>,
  judge: (item: Item) => Promise<GoalResult>,
): Promise<GoalResult> {
  let worst = MET;
  for (const item of items) {
    const result = await judge(item);
    if (result.state === 'open') return result;
    if (worst.state === 'met') worst = result;
  }
  return worst;
}

export async function anyOf<Item>(
  items: Iterable<Item>,
  judge: (item: Item) => Promise<GoalResult>,
): Promise<GoalResult | undefined> {
  let best: GoalResult | undefined;
  for (const item of items) {
    const result = await judge(item);
    if (result.state === 'met') return result;
    if (!best || (best.state === 'open' && result.state === 'not-checked')) best = result;
  }
  return best;
}
