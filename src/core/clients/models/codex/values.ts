import type { FolderNode } from '../../../base/files/tree.ts';
import type { JsonNode } from '../../../base/syntax/json-nodes.ts';
import type { TextDocument } from '../../../base/text/document.ts';
import { locate } from '../../../load/reading/json-file.ts';
import { copyFromOutside, replaceWithCopy } from '../../../load/reading/symlinks.ts';
import type { Fact, Facts } from '../../../load/rules/inspection.ts';
import type { Spot } from '../model.ts';
import type { Shape } from '../shape.ts';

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

export function lostSymlinkAt(root: FolderNode, path: string): Spot {
  return { location: { path }, detail: path, fixes: [replaceWithCopy(root, path) ?? copyFromOutside(root, [path])] };
}
