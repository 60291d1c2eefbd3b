import type { Component } from '../clients/components.ts';
import { cannotStart, isUncertain } from '../clients/ruling.ts';
import type { Standing } from '../clients/standing.ts';
import type { ClientCount } from './types.ts';

export function countOf(
  { client, plugin, brokenSource, fateOf }: Standing,
  components: readonly Component[],
): ClientCount {
  const count = { client: client.id, total: components.length, loaded: 0, cannotStart: 0, uncertain: 0 };
  for (const component of components) {
    const fate = fateOf(component);
    if (isUncertain(fate)) count.uncertain++;
    else if (fate.status === 'loaded') count.loaded++;
    if (cannotStart(fate) && !isUncertain(fate)) count.cannotStart++;
  }
  const state = isUncertain(plugin) ? 'unknown' : plugin.status === 'loaded' ? 'accepted' : 'rejected';
  return { ...count, plugin: state, ...(brokenSource && { isIncomplete: true }) };
}
