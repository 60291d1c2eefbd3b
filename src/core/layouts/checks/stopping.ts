// The faults with which a hook loads, and cannot run at all.
import { memoised } from '../../base/memoised.ts';
import type { JsonNode } from '../../base/syntax/json-nodes.ts';
import type { TextDocument } from '../../base/text/document.ts';
import { isFactOf } from '../../load/rules/inspection.ts';
import type { Fact } from '../../load/rules/inspection.ts';
import { crlfScript, missingScript, notExecutable } from './rules.ts';
import type { ScriptFault } from './rules.ts';

function stopsHook(fact: Fact): fact is Fact<ScriptFault> {
  return isFactOf(fact, missingScript) || isFactOf(fact, notExecutable) || isFactOf(fact, crlfScript);
}

/** Of a plugin's own facts, the first that stops each handler. */
export const stoppingFaults = memoised((found: readonly Fact[]): ReadonlyMap<string, Fact<ScriptFault>> => {
  const uses = found
    .filter(stopsHook)
    .flatMap((fact) => fact.data.uses.map(({ file, offset }) => [`${offset} ${file}`, fact] as const));
  return new Map(uses.toReversed());
});

export function faultThatStops(
  found: readonly Fact[],
  document: TextDocument,
  handler: JsonNode,
): Fact<ScriptFault> | undefined {
  return stoppingFaults(found).get(`${handler.offset} ${document.file}`);
}
