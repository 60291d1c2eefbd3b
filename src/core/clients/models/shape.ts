// The forms that a JSON value may take, written as small functions.
import { itemsOf, membersOf, textOf } from '../../base/syntax/json-nodes.ts';
import type { JsonNode, JsonType } from '../../base/syntax/json-nodes.ts';

/** `field` is the way to it from where the check began. For a field that is missing, `node` is its object. */
export interface Misfit {
  node: JsonNode;
  field: string[];
}

/** Gives the first thing that does not fit. */
export type Shape = (node: JsonNode) => Misfit | undefined;

export function where(fits: (node: JsonNode) => boolean): Shape {
  return (node) => (fits(node) ? undefined : { node, field: [] });
}

export function ofType(...types: JsonType[]): Shape {
  return where(({ type }) => types.includes(type));
}

export function matching(pattern: RegExp): Shape {
  return where((node) => node.type === 'string' && pattern.test(textOf(node) ?? ''));
}

export function firstOf<Item, Result>(
  items: Iterable<Item>,
  find: (item: Item) => Result | undefined,
): Result | undefined {
  for (const item of items) {
    const result = find(item);
    if (result) return result;
  }
  return undefined;
}

export function all(...shapes: Shape[]): Shape {
  return (node) => firstOf(shapes, (shape) => shape(node));
}

export const ANY = all();
export const NEVER = ofType();
export const STRING = ofType('string');
export const NUMBER = ofType('number');
export const BOOLEAN = ofType('boolean');
export const OBJECT = ofType('object');

export function listOf(item: Shape): Shape {
  return all(ofType('array'), (node) => firstOf(itemsOf(node), item));
}

export function oneOrList(item: Shape): Shape {
  return (node) => (node.type === 'array' ? listOf(item) : item)(node);
}

/** An object, whose members each have the shape that their name calls for. */
export function mapOf(shapeOf: (name: string) => Shape): Shape {
  return all(OBJECT, (node) =>
    firstOf(membersOf(node).values(), ({ name, value }) => {
      const misfit = shapeOf(name)(value);
      return misfit && { node: misfit.node, field: [name, ...misfit.field] };
    }),
  );
}

export function fields(required: Record<string, Shape>, optional: Record<string, Shape> = {}, others = ANY): Shape {
  const known = new Map(Object.entries({ ...required, ...optional }));
  return all(
    mapOf((name) => known.get(name) ?? others),
    (node) =>
      firstOf(Object.keys(required), (name) => (membersOf(node).has(name) ? undefined : { node, field: [name] })),
  );
}

export const STRINGS = listOf(STRING);
export const STRING_MAP = mapOf(() => STRING);
