// The faults with which a hook loads, and cannot run at all.
import type { JsonNode } from '../../base/syntax/json-nodes.ts';
import type { TextDocument } from '../../base/text/document.ts';
import { isFactOf } from '../../load/rules/inspection.ts';
import type { Fact } from '../../load/rules/inspection.ts';
import { crlfScript, missingScript, notExecutable } from './rules.ts';
import type { ScriptFault } from './rules.ts';

function stopsHook(fact: Fact): fact is Fact<ScriptFault> {
  return isFactOf(fact, missingScript) || isFactOf(fact, notExecutable) || isFactOf(fact, crlfScript);
}

/** The one of a plugin's own facts that keeps this handler from running. */
export function faultThatStops(
  found: readonly Fact[],
  document: TextDocument,
  handler: JsonNode,
): Fact<ScriptFault> | undefined {
  return found
    .filter(stopsHook)
    .find(({ data }) => data.uses.some(({ file, offset }) => file === document.file && offset === handler.offset));
}
