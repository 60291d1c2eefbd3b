// What several models share.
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
