import type { Node } from 'jsonc-parser';
import { memoised } from '../memoised.ts';
import type { Span } from '../text/document.ts';

export type JsonNode = Node;
export type JsonType = Node['type'];

export interface Member {
  name: string;
  key: Node;
  value: Node;
  /** Key and value together. */
  property: Node;
}

export function spanOf(node: Node): Span {
  return { start: node.offset, end: node.offset + node.length };
}

function allMembersOf(object: Node | undefined): Member[] {
  if (object?.type !== 'object') return [];
  return (object.children ?? []).flatMap((property) => {
    const [key, value] = property.children ?? [];
    return key && value ? [{ name: textOf(key) ?? '', key, value, property }] : [];
  });
}

const memberMapOf = memoised((object: Node) => new Map(allMembersOf(object).map((member) => [member.name, member])));

/** Of two members with one name the last counts, as it does for `JSON.parse`. */
export function membersOf(object: Node | undefined): ReadonlyMap<string, Member> {
  return object ? memberMapOf(object) : new Map();
}

export function valueOf(object: Node | undefined, name: string): Node | undefined {
  return membersOf(object).get(name)?.value;
}

export function itemsOf(array: Node | undefined): Node[] {
  return array?.type === 'array' ? (array.children ?? []) : [];
}

export function textOf(node: Node | undefined): string | undefined {
  const value: unknown = node?.value;
  return node?.type === 'string' && typeof value === 'string' ? value : undefined;
}

export function textAt(object: Node | undefined, name: string): string | undefined {
  return textOf(valueOf(object, name));
}

/** The members that replace an earlier one of the same name, at any depth up to `levels`. */
export function repeatedMembers(node: Node, levels = Infinity): Member[] {
  if (levels < 1) return [];
  const members = membersOf(node);
  const repeated = new Set(
    allMembersOf(node).flatMap(({ name, key }) => (members.get(name)?.key === key ? [] : [name])),
  );
  return [
    ...[...members.values()].flatMap((member) => [
      ...(repeated.has(member.name) ? [member] : []),
      ...repeatedMembers(member.value, levels - 1),
    ]),
    ...itemsOf(node).flatMap((item) => repeatedMembers(item, levels - 1)),
  ];
}

/** A manifest's field may hold one value or a list of them. */
export function oneOrMany(node: JsonNode | undefined): JsonNode[] {
  return node?.type === 'array' ? itemsOf(node) : node ? [node] : [];
}

export function textsIn(node: JsonNode | undefined): string[] {
  return oneOrMany(node).flatMap((item) => textOf(item) ?? []);
}

/** The values of an object, the items of a list, or else the value itself. */
export function valuesIn(node: JsonNode | undefined): JsonNode[] {
  return node?.type === 'object' ? Array.from(membersOf(node).values(), ({ value }) => value) : oneOrMany(node);
}

/** The strings in a field, which may hold one, a list or an object of them. */
export function textsAt(object: JsonNode, name: string): string[] {
  return valuesIn(valueOf(object, name)).flatMap((node) => textOf(node) ?? []);
}
