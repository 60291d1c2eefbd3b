import type { JsonNode } from '../../../base/syntax/json-nodes.ts';
import { textAt } from '../../../base/syntax/json-nodes.ts';
import type { JsonPart } from '../../../layouts/parts.ts';
import { byteOrderMark } from '../../../load/reading/path-rules.ts';
import { factsOf } from '../../fact-tests.ts';
import { hasFact, UNREADABLE } from '../common.ts';
import type { Quirk } from '../model.ts';

export const BYTE_ORDER_MARK: Quirk<JsonPart> = {
  evidence: 'github-copilot/byte-order-mark',
  about: 'byte-order mark',
  says: 'cannot read JSON that starts with a byte-order mark.',
  when: hasFact(factsOf(byteOrderMark)),
};

export function isStrictJson(part: JsonPart | undefined): boolean {
  if (!part?.json || part.json.document.hasBom) return false;
  return !part.facts.found.some((fact) => fact.severity === 'error' && UNREADABLE(fact));
}

/** Whatever is in the version's place in a portable `$schema`, even if it is no version. */
export function versionOf(top: JsonNode | undefined, file: 'plugin' | 'mcp' = 'plugin'): string | undefined {
  const schema = textAt(top, '$schema') ?? '';
  const [, version, name] = /^https:\/\/agent-plugins\.org\/schemas\/([^/]+)\/(\w+)\.schema\.json$/.exec(schema) ?? [];
  return name === file ? version : undefined;
}
