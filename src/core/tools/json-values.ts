// Values of JSON and YAML, as `JSON.parse` gives them. `undefined` is a value that is not there.
import { getNodeValue } from 'jsonc-parser';
import { membersOf } from '../base/syntax/json-nodes.ts';
import type { JsonNode } from '../base/syntax/json-nodes.ts';

export type JsonObject = Record<string, unknown>;

/** Empty for a node that is not an object. */
export function objectOf(node: JsonNode | undefined): JsonObject {
  return Object.fromEntries(
    Array.from(membersOf(node), ([name, { value }]): [string, unknown] => [name, getNodeValue(value)]),
  );
}

export function membersOfValue(value: unknown): Map<string, unknown> {
  return new Map(typeof value === 'object' && value !== null ? Object.entries(value) : []);
}

function memberOf(outer: unknown, key: string): unknown {
  const member = typeof outer === 'object' && outer !== null ? Object.getOwnPropertyDescriptor(outer, key) : undefined;
  // An array's `length` is not one of its members.
  return member?.enumerable ? member.value : undefined;
}

export function valueAt(value: unknown, keys: readonly string[]): unknown {
  return keys.reduce(memberOf, value);
}

export function shapeOf(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (value === null) return '`null`';
  if (typeof value === 'object') return 'an object';
  return typeof value === 'string' ? 'a string' : typeof value === 'number' ? 'a number' : '`true` or `false`';
}

/** The keys that lead to the first difference, if there is one. The order of an object's keys does not count. */
export function firstDifference(a: unknown, b: unknown, except: readonly string[][] = []): string[] | undefined {
  if (except.some((keys) => keys.length === 0)) return undefined;
  if (typeof a !== 'object' || typeof b !== 'object' || shapeOf(a) !== shapeOf(b)) return a === b ? undefined : [];
  const [left, right] = [membersOfValue(a), membersOfValue(b)];
  for (const key of new Set([...left.keys(), ...right.keys()])) {
    const inner = except.filter(([first]) => first === key).map((keys) => keys.slice(1));
    const found = firstDifference(left.get(key), right.get(key), inner);
    if (found) return [key, ...found];
  }
  return undefined;
}

export function isSameJson(a: unknown, b: unknown): boolean {
  return firstDifference(a, b) === undefined;
}

/** About as long as it would be when written out. */
export function lengthOf(value: unknown): number {
  if (typeof value === 'string') return value.length;
  return [...membersOfValue(value)].reduce((sum, [key, inner]) => sum + key.length + lengthOf(inner), 1);
}
