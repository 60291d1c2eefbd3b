import { itemsOf, membersOf, textOf, valueOf } from '../../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../../base/syntax/json-nodes.ts';
import type { TextDocument } from '../../../base/text/document.ts';
import { locate } from '../../../load/reading/json-file.ts';
import type { Fact, Facts } from '../../../load/rules/inspection.ts';
import type { Spot } from '../model.ts';
import type { Shape } from '../shape.ts';

export function textAt(object: JsonNode | undefined, name: string): string | undefined {
  return textOf(valueOf(object, name));
}

/** The strings in a field, which may hold one, a list or an object of them. */
export function textsAt(object: JsonNode, name: string): string[] {
  const field = valueOf(object, name);
  const values = Array.from(membersOf(field).values(), ({ value }) => value);
  return [field, ...itemsOf(field), ...values].flatMap((node) => textOf(node) ?? []);
}

/** Fields of one shape, each of which may be `null`. */
export function optional(names: string, shape: Shape): Record<string, Shape> {
  const orNull: Shape = (node) => (node.type === 'null' ? undefined : shape(node));
  return Object.fromEntries(names.split(' ').map((name) => [name, orNull]));
}

export function misfitIn(document: TextDocument, node: JsonNode, shape: Shape): Spot | undefined {
  const misfit = shape(node);
  return misfit && { location: locate(document, misfit.node), detail: misfit.field.join('.') };
}

/** For a refusal: an error of the specification about the same thing lends its place and its fix. */
export function blame({ found }: Facts, ruleIds: RegExp): Fact | true {
  return found.find(({ rule }) => ruleIds.test(rule.id)) ?? true;
}
