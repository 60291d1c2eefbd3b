// What several models share.
import { itemsOf, textOf } from '../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../base/syntax/json-nodes.ts';
import { crlfScript, symlinkAsText } from '../../load/mcp/install-rules.ts';
import { missingPath, notExecutable } from '../../load/mcp/stdio-rules.ts';
import type { Fact, Facts } from '../../load/rules/inspection.ts';
import { anyOf, factsOf } from '../fact-tests.ts';
import type { FactTest } from '../fact-tests.ts';

/** For a quirk's `when`: the part's first fact that passes. */
export function hasFact(test: FactTest): (part: { facts: Facts }) => Fact | undefined {
  return ({ facts }) => facts.found.find(test);
}

/** The file cannot be read as JSON, whatever its fields are. */
export const UNREADABLE: FactTest = ({ rule }) => /^(json|text|path|limit)\//.test(rule.id);

/** A server's program or working folder is in the plugin, and no system can start it. */
export const BROKEN_PROGRAM = anyOf(
  factsOf(missingPath),
  factsOf(notExecutable),
  factsOf(crlfScript),
  factsOf(symlinkAsText),
);

/** A manifest's field may hold one value or a list of them. */
export function oneOrMany(node: JsonNode | undefined): JsonNode[] {
  return node?.type === 'array' ? itemsOf(node) : node ? [node] : [];
}

export function textsIn(node: JsonNode | undefined): string[] {
  return oneOrMany(node).flatMap((item) => textOf(item) ?? []);
}
