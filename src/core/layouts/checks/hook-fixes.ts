import { membersOf, spanOf, textOf } from '../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../base/syntax/json-nodes.ts';
import type { TextDocument } from '../../base/text/document.ts';
import { splice } from '../../load/fixes/fix.ts';
import type { Fix } from '../../load/fixes/fix.ts';
import {
  indentUnit,
  insertInto,
  memberSource,
  objectSource,
  outdentedSource,
  replaceNode,
} from '../../load/fixes/json-changes.ts';

export function addHooks(document: TextDocument, top: JsonNode): Fix {
  return {
    label: 'Add `hooks`',
    safe: false,
    changes: () => [insertInto(document, top, memberSource('hooks', '{}'), 'last')],
  };
}

/** For a number or a boolean that is written as a string. */
export function unquote(document: TextDocument, node: JsonNode, expected: string | undefined): Fix | undefined {
  const text = textOf(node) ?? '';
  const isMeant =
    expected === 'number' ? /^(0|[1-9]\d*)(\.\d+)?$/.test(text) : expected === 'boolean' && /^(true|false)$/.test(text);
  return isMeant
    ? { label: 'Remove the quotes', safe: false, changes: () => [splice(document, spanOf(node), text)] }
    : undefined;
}

/** A handler's `matcher` moves to its group. Left behind, it would no longer limit anything. */
export function wrapInGroups(document: TextDocument, handlers: readonly JsonNode[]): Fix {
  function groupOf(handler: JsonNode): string {
    const members = membersOf(handler);
    const sourcesOf = (isMatcher: boolean): string[] =>
      [...members.values()]
        .filter(({ name }) => (name === 'matcher') === isMatcher)
        .map(({ property }) => outdentedSource(document, property));
    const type = members.has('command') && !members.has('type') ? [memberSource('type', '"command"')] : [];
    const inner = objectSource(document, [...type, ...sourcesOf(false)]).replaceAll(/^(?=.)/gm, indentUnit(document));
    return objectSource(document, [...sourcesOf(true), memberSource('hooks', `[\n${inner}\n]`)]);
  }
  return {
    label: 'Put it in a group',
    safe: false,
    changes: () => handlers.map((handler) => replaceNode(document, handler, groupOf(handler))),
  };
}
