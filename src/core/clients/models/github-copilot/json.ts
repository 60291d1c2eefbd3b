import type { JsonNode } from '../../../base/syntax/json-nodes.ts';
import { textAt } from '../../../base/syntax/json-nodes.ts';
import type { JsonPart } from '../../../layouts/parts.ts';
import { byteOrderMark, escapes } from '../../../load/reading/path-rules.ts';
import { notAnObject } from '../../../load/reading/syntax-rules.ts';
import { anyOf, factsOf } from '../../fact-tests.ts';
import { hasFact, UNREADABLE } from '../common.ts';
import type { Opened, Quirk } from '../model.ts';

export const NOT_AN_OBJECT = factsOf(notAnObject, ({ found }) => found !== 'null');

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

/** From a marketplace, it takes a manifest that it cannot parse for one that is not there. */
export function isPassedOver({ entry }: Opened, manifest: JsonPart | undefined): boolean {
  if (!entry || !manifest || isStrictJson(manifest)) return false;
  return !manifest.facts.found.some(anyOf(NOT_AN_OBJECT, ({ rule }) => rule.limit === true || rule === escapes));
}

/** Whatever is in the version's place in a portable `$schema`, even if it is no version. */
export function versionOf(top: JsonNode | undefined, file: 'plugin' | 'mcp' = 'plugin'): string | undefined {
  const schema = textAt(top, '$schema') ?? '';
  const [, version, name] = /^https:\/\/agent-plugins\.org\/schemas\/([^/]+)\/(\w+)\.schema\.json$/.exec(schema) ?? [];
  return name === file ? version : undefined;
}
