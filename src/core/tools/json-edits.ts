// Writes values into JSON files, in each file's own indentation.
import type { JsonNode } from '../base/syntax/json-nodes.ts';
import type { TextDocument } from '../base/text/document.ts';
import type { Splice } from '../load/fixes/fix.ts';
import { indentUnit, insertInto, memberSource } from '../load/fixes/json-changes.ts';

export function sourceFor(document: TextDocument, value: unknown): string {
  return JSON.stringify(value, null, indentUnit(document));
}

export function appendMembers(
  document: TextDocument,
  object: JsonNode,
  members: Iterable<readonly [name: string, value: unknown]>,
): Splice {
  const sources = Array.from(members, ([name, value]) => memberSource(name, sourceFor(document, value)));
  return insertInto(document, object, sources.join(',\n'), 'last');
}
