import { cannotStart, excuseFor, isCutShort, isUncertain } from '../clients/decision.ts';
import type { ClientResult } from '../clients/result.ts';
import type { Survey } from '../clients/survey.ts';
import { wordingOf } from './messages/index.ts';
import type { ClientCount } from './types.ts';

export function countOf(
  { client, plugin, listed, brokenSource, decisionFor, extras }: ClientResult,
  { components: known, unpredicted }: Survey,
): ClientCount {
  // A client that we did not run may find what no other does.
  const components = extras.size === 0 ? known : [...new Set([...known, ...extras])].filter(({ isCopy }) => !isCopy);
  const count = { client: client.id, total: components.length, loaded: 0, cannotStart: 0, cutShort: 0, uncertain: 0 };
  const excused: ClientCount['excused'] = [];
  for (const component of components) {
    const { kind } = component;
    const decision = decisionFor(component);
    const excuse = excuseFor(decision);
    if (isUncertain(decision)) count.uncertain++;
    else if (excuse) {
      const same = excused.find((one) => one.kind === kind && one.excuse === excuse);
      if (same) same.count++;
      else excused.push({ kind, excuse, count: 1 });
    } else if (decision.status === 'loaded') {
      count.loaded++;
      if (cannotStart(decision)) count.cannotStart++;
      else if (isCutShort(decision)) count.cutShort++;
    }
  }
  const state = isUncertain(plugin) ? 'unknown' : plugin.status === 'loaded' ? 'accepted' : 'rejected';
  const unchecked = client.basis && state === 'accepted' ? unpredicted : [];
  const reason = client.basis && state === 'rejected' && plugin.cause && wordingOf(plugin.cause).message;
  return {
    ...count,
    ...(listed && {
      marketplace: {
        path: listed.verdict?.file.path,
        entry: listed.offers[0]?.entry.name,
        ...(listed.verdict?.decision.status === 'failed' && { refused: true }),
      },
    }),
    excused,
    unchecked,
    plugin: state,
    ...(reason && { reason }),
    ...(brokenSource && { isIncomplete: true }),
  };
}
