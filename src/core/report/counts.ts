import type { Component } from '../clients/components.ts';
import { cannotStart, isUncertain } from '../clients/decision.ts';
import type { ClientResult } from '../clients/result.ts';
import type { ClientCount } from './types.ts';

export function countOf(
  { client, plugin, brokenSource, decisionFor, extras }: ClientResult,
  known: readonly Component[],
): ClientCount {
  // A client that we did not run may find what no other does.
  const components = extras.size === 0 ? known : [...new Set([...known, ...extras])].filter(({ isCopy }) => !isCopy);
  const count = { client: client.id, total: components.length, loaded: 0, cannotStart: 0, uncertain: 0 };
  for (const component of components) {
    const decision = decisionFor(component);
    if (isUncertain(decision)) count.uncertain++;
    else if (decision.status === 'loaded') count.loaded++;
    if (cannotStart(decision) && !isUncertain(decision)) count.cannotStart++;
  }
  const state = isUncertain(plugin) ? 'unknown' : plugin.status === 'loaded' ? 'accepted' : 'rejected';
  return { ...count, plugin: state, ...(brokenSource && { isIncomplete: true }) };
}
