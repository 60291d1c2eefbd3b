// What several models share.
import { baseName } from '../../base/files/tree.ts';
import type { JsonNode } from '../../base/syntax/json-nodes.ts';
import { textsAt } from '../../base/syntax/json-nodes.ts';
import { crlfScript, symlinkAsText } from '../../load/mcp/install-rules.ts';
import { launchOf } from '../../load/mcp/script.ts';
import { missingPath, notExecutable } from '../../load/mcp/stdio-rules.ts';
import type { Fact, Facts } from '../../load/rules/inspection.ts';
import { placeholdersIn } from '../../spec/placeholders.ts';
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

export function placeholdersAt(server: JsonNode, ...fields: string[]): string[] {
  return fields.flatMap((name) => textsAt(server, name)).flatMap(placeholdersIn);
}

/** The script that an interpreter is told to run, or the folder that it is told to work in. */
export function startedPathOf(command: string, args: readonly string[]): string | undefined {
  const { folder, target } = launchOf(baseName(command), args);
  return folder?.path ?? (target && !target.isModule ? args[target.index] : undefined);
}
