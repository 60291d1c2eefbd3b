// Small changes to JSON text that keep its layout and comments. jsonc-parser's `modify` would reformat the lines
// around a change, and takes the first of two equal keys where the last one counts.

import { spanOf } from '../../base/syntax/json-nodes.ts';
import type { JsonNode, Member } from '../../base/syntax/json-nodes.ts';
import type { Span, TextDocument } from '../../base/text/document.ts';
import { insertAt, splice } from './fix.ts';
import type { Splice } from './fix.ts';

export function sourceOf(document: TextDocument, node: JsonNode): string {
  return document.text.slice(node.offset, node.offset + node.length);
}

/** Replaces a value or a key with a text. */
export function setText(document: TextDocument, node: JsonNode, text: string): Splice {
  return splice(document, spanOf(node), JSON.stringify(text));
}

export function memberSource(name: string, valueSource: string): string {
  return `${JSON.stringify(name)}: ${valueSource}`;
}

function startsItsLine(document: TextDocument, offset: number): boolean {
  return document.indentAt(offset).length === document.position(offset).column - 1;
}

/** The whitespace to put between a comma and a sibling of this node. */
function gapBefore(document: TextDocument, node: JsonNode): string {
  return startsItsLine(document, node.offset) ? document.lineEnd + document.indentAt(node.offset) : ' ';
}

export function indentUnit(document: TextDocument): string {
  return /^[ \t]+(?=")/m.exec(document.text)?.[0] ?? '  ';
}

/** Moves every line but the first to a new indentation. Lines in `source` may end in any way. */
function indented(document: TextDocument, source: string, indent: string): string {
  return source.replaceAll(/\r\n?|\n/g, document.lineEnd + indent);
}

/** A node's source as if it started at the left margin. */
export function outdentedSource(document: TextDocument, node: JsonNode): string {
  return sourceOf(document, node).replaceAll(new RegExp(`(\\r\\n?|\\n)${document.indentAt(node.offset)}`, 'g'), '$1');
}

/** Wraps members, written from the left margin, in an object of their own. */
export function objectSource(document: TextDocument, members: readonly string[]): string {
  const unit = indentUnit(document);
  return `{\n${members.map((member) => unit + indented(document, member, unit)).join(',\n')}\n}`;
}

export function insertAfter(document: TextDocument, sibling: JsonNode, source: string): Splice {
  const text = indented(document, source, document.indentAt(sibling.offset));
  return insertAt(document, spanOf(sibling).end, `,${gapBefore(document, sibling)}${text}`);
}

/** Adds a member to an object, or an item to a list. `source` is written from the left margin. */
export function insertInto(document: TextDocument, parent: JsonNode, source: string, place: 'first' | 'last'): Splice {
  const sibling = parent.children?.at(place === 'first' ? 0 : -1);
  if (sibling && place === 'last') return insertAfter(document, sibling, source);
  if (sibling) {
    const text = indented(document, source, document.indentAt(sibling.offset));
    return insertAt(document, sibling.offset, `${text},${gapBefore(document, sibling)}`);
  }
  const inside = { start: parent.offset + 1, end: spanOf(parent).end - 1 };
  if (parent.type === 'array') return insertAt(document, inside.start, source);
  const outer = document.indentAt(parent.offset);
  const text = indented(document, `\n${source}`, outer + indentUnit(document));
  const isBlank = document.text.slice(inside.start, inside.end).trim() === '';
  return isBlank ? splice(document, inside, text + document.lineEnd + outer) : insertAt(document, inside.start, text);
}

export function replaceNode(document: TextDocument, node: JsonNode, source: string): Splice {
  return splice(document, spanOf(node), indented(document, source, document.indentAt(node.offset)));
}

/** Takes the blanks before it too, and the whole line when nothing else is on it. */
export function removeSpan(document: TextDocument, { start, end }: Span): Splice {
  const before = document.lineAround(start).start;
  const after = document.lineAround(end).end;
  const lead = document.text.slice(before, start);
  if (lead.trim() === '' && document.text.slice(end, after).trim() === '') {
    const lineEnd = document.text.startsWith('\r\n', after) ? 2 : 1;
    return splice(document, { start: before, end: Math.min(after + lineEnd, document.text.length) }, '');
  }
  if (lead.trim() === '') return splice(document, { start, end: document.text[end] === ' ' ? end + 1 : end }, '');
  return splice(document, { start: before + lead.trimEnd().length, end }, '');
}

function commaAfter(document: TextDocument, node: JsonNode): number | undefined {
  const blanksAndComments = /\s+|\/\/[^\r\n]*|\/\*[^]*?\*\//y;
  let offset = spanOf(node).end;
  for (blanksAndComments.lastIndex = offset; blanksAndComments.test(document.text);)
    offset = blanksAndComments.lastIndex;
  return document.text[offset] === ',' ? offset : undefined;
}

/** Removes a member, or an item of a list, with one comma. Comments beside it stay. */
export function removeMember(document: TextDocument, { property }: Pick<Member, 'property'>): Splice[] {
  const { start, end } = spanOf(property);
  const own = commaAfter(document, property);
  if (own === end) return [removeSpan(document, { start, end: end + 1 })];
  const siblings = property.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(property) - 1];
  const comma = own ?? (previous && commaAfter(document, previous));
  const removal = removeSpan(document, { start, end });
  return comma === undefined ? [removal] : [removal, splice(document, { start: comma, end: comma + 1 }, '')];
}

/** In the file's own indentation. */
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
