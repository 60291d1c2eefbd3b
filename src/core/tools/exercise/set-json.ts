import { Refusal } from '../../base/limits.ts';
import { itemsOf, membersOf, valueOf } from '../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../base/syntax/json-nodes.ts';
import { parseJson } from '../../base/syntax/json.ts';
import { BOM, spliced, TextDocument } from '../../base/text/document.ts';
import type { Splice } from '../../load/fixes/fix.ts';
import { appendMembers, insertInto, removeMember, replaceNode, sourceFor } from '../../load/fixes/json-changes.ts';
import { code } from '../../masking/quoting.ts';

function splicesFor(
  document: TextDocument,
  node: JsonNode,
  [key, ...rest]: readonly string[],
  value: unknown,
): Splice[] {
  if (key === undefined) return [replaceNode(document, node, sourceFor(document, value))];
  const items = itemsOf(node);
  const index = /^\d+$/.test(key) ? Number(key) : -1;
  const child = valueOf(node, key) ?? items[index];
  if (child && (value !== undefined || rest.length > 0)) return splicesFor(document, child, rest, value);
  // An item of a list goes with its comma, just as a member does.
  if (child)
    return removeMember(document, membersOf(node).get(key) ?? { name: key, key: child, value: child, property: child });
  const nested = rest.reduceRight((inner, name) => ({ [name]: inner }), value);
  if (node.type === 'object') return [appendMembers(document, node, [[key, nested]])];
  if (node.type === 'array' && index === items.length)
    return [insertInto(document, node, sourceFor(document, nested), 'last')];
  throw new Refusal(`${code(key)} cannot be set at that place in the JSON.`);
}

/** Sets a value in valid JSON and keeps the layout. `undefined` deletes a value that is there. */
export function withValue(saved: string, keys: readonly string[], value: unknown): string {
  const document = new TextDocument({ path: '' }, saved);
  const { root } = parseJson(document.text);
  if (!root) throw new Refusal('The file contains no JSON.');
  return (document.hasBom ? BOM : '') + spliced(document.text, splicesFor(document, root, keys, value));
}
