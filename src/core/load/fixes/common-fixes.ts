import { nodeAt } from '../../base/files/tree.ts';
import type { FolderNode } from '../../base/files/tree.ts';
import { spanOf } from '../../base/syntax/json-nodes.ts';
import type { JsonNode, Member } from '../../base/syntax/json-nodes.ts';
import type { TextDocument } from '../../base/text/document.ts';
import { code } from '../../masking/quoting.ts';
import type { SchemaFile } from '../../spec/identifiers.ts';
import { schemaId } from '../../spec/identifiers.ts';
import type { UnknownField, WrongType } from '../schema/shape.ts';
import { insertAt, splice } from './fix.ts';
import type { Fix } from './fix.ts';
import { indentUnit, insertInto, memberSource, removeMember, setText, sourceOf } from './json-changes.ts';

export function changeTo(document: TextDocument, node: JsonNode, text: string, safe = true): Fix {
  return { label: `Change to ${code(text)}`, safe, changes: () => [setText(document, node, text)] };
}

export function renameField(document: TextDocument, member: Member, name: string): Fix {
  return {
    label: `Rename to ${code(name)}`,
    safe: true,
    takes: `${document.file}:${member.property.parent?.offset}:${name}`,
    changes: () => [setText(document, member.key, name)],
  };
}

export function removeField(document: TextDocument, member: Member): Fix {
  return {
    label: `Remove ${code(member.name)}`,
    safe: false,
    choice: 'remove-field',
    changes: () => removeMember(document, member),
  };
}

export function addTextField(document: TextDocument, object: JsonNode, name: string, text: string, safe: boolean): Fix {
  return {
    label: `Add ${code(name === '$schema' ? name : memberSource(name, JSON.stringify(text)))}`,
    safe,
    changes: () => [insertInto(document, object, memberSource(name, JSON.stringify(text)), 'first')],
  };
}

/** Only when the members are next to each other, so that everything between them can stay as it is. */
export function wrapMembers(document: TextDocument, members: readonly Member[], name: string): Fix | undefined {
  const first = members[0]?.property;
  const last = members.at(-1)?.property;
  const siblings = first?.parent?.children ?? [];
  if (!first || !last || siblings.indexOf(last) - siblings.indexOf(first) !== members.length - 1) return undefined;
  return {
    label: `Wrap in ${code(name)}`,
    safe: true,
    changes: () => {
      const span = { start: first.offset, end: spanOf(last).end };
      const source = document.text.slice(span.start, span.end);
      const indent = document.indentAt(first.offset);
      const unit = indentUnit(document);
      const { lineEnd } = document;
      const inside =
        indent === ''
          ? ` ${source} `
          : `${lineEnd}${indent}${unit}${source.replaceAll(/(\r\n?|\n)(?![\r\n])/g, `$1${unit}`)}${lineEnd}${indent}`;
      return [splice(document, span, memberSource(name, `{${inside}}`))];
    },
  };
}

export function wrapInList(document: TextDocument, node: JsonNode): Fix {
  return {
    label: 'Wrap it in an array',
    safe: true,
    changes: () => [insertAt(document, node.offset, '['), insertAt(document, spanOf(node).end, ']')],
  };
}

/** For a value whose meaning is plain, and whose type alone is wrong. */
export function retype(document: TextDocument, { node, schema }: WrongType): Fix | undefined {
  const source = sourceOf(document, node);
  if (schema?.type === 'string' && (node.type === 'number' || node.type === 'boolean')) {
    return { label: 'Put it in quotes', safe: true, changes: () => [setText(document, node, source)] };
  }
  if (schema?.type === 'array' && node.type === 'string') {
    // Text with spaces or commas may have been meant as several items.
    const safe = !/[\s,]/.test(source);
    return { label: 'Wrap it in an array', safe, changes: () => [splice(document, spanOf(node), `[${source}]`)] };
  }
  return undefined;
}

/** Offered only when nothing is in the way. */
export function movePath(root: FolderNode, from: string, to: string, safe = true): Fix | undefined {
  const parts = to.split('/');
  const isBlocked = parts.some((_part, index) => {
    const node = nodeAt(root, parts.slice(0, index + 1).join('/'));
    return node && (index === parts.length - 1 || node.kind !== 'folder');
  });
  if (isBlocked || !nodeAt(root, from)) return undefined;
  return { label: `Move to ${code(to)}`, safe, changes: () => [{ op: 'move', from, to }] };
}

export function setSchema(
  document: TextDocument,
  node: JsonNode,
  file: SchemaFile,
  version: string,
  safe: boolean,
): Fix {
  return {
    label: `Use the ${version} schema URL`,
    safe,
    choice: safe ? undefined : 'set-schema',
    changes: () => [setText(document, node, schemaId(file, version))],
  };
}

export function renameOrRemove(document: TextDocument, { member, meant }: UnknownField): Fix {
  return meant ? renameField(document, member, meant) : removeField(document, member);
}
