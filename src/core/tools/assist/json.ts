import { resolvePath } from '../../base/files/resolve.ts';
import { sortedChildren } from '../../base/files/tree.ts';
import type { FolderNode } from '../../base/files/tree.ts';
import { membersOf } from '../../base/syntax/json-nodes.ts';
import type { Span } from '../../base/text/document.ts';
import { pluginsIn } from '../../layouts/roots.ts';
import { DATA_PLACEHOLDER, ROOT_PLACEHOLDER } from '../../spec/placeholders.ts';
import { fieldsOf, schemaOf } from '../../spec/schemas.ts';
import type { Schema } from '../../spec/schemas.ts';
import { SECTIONS } from '../../spec/sections.ts';
import type { JsonPlace } from './json-place.ts';
import { helpFor } from './types.ts';
import type { Completion, Help, Hover } from './types.ts';

const PLACEHOLDER_HELP: [string, Help][] = [
  [
    ROOT_PLACEHOLDER,
    {
      text: 'The folder that the plugin is installed in. Updating the plugin replaces this folder.',
      section: SECTIONS['9.1'],
    },
  ],
  [
    DATA_PLACEHOLDER,
    { text: 'A writable folder for this plugin. It is kept when the plugin is updated.', section: SECTIONS['9.1'] },
  ],
];

export function hoverInJson({ keys, token, parentSchema }: JsonPlace): Hover | undefined {
  const help = helpFor(schemaOf(parentSchema, keys.at(-1) ?? ''));
  return token && help && { ...help, span: token };
}

export function completeJson(place: JsonPlace, text: string, offset: number, root: FolderNode): Completion[] {
  const { keys, token, parentSchema } = place;
  if (place.isKey) return completeKey(place, text, offset);
  const schema = schemaOf(parentSchema, keys.at(-1) ?? '');
  const choices =
    schema?.type === 'boolean' ? [true, false] : (schema?.enum ?? (schema?.const === undefined ? [] : [schema.const]));
  if (choices.length > 0) {
    const span = wordAt(text, offset, token);
    return choices.map((choice) => ({ kind: 'value', label: String(choice), insert: JSON.stringify(choice), span }));
  }
  if (!token || text[token.start] !== '"' || offset === token.start) return [];
  const typed = text.slice(token.start + 1, offset);
  const rest = text.slice(offset, Math.min(token.end, offset + 300));
  // A field that holds a path may hold a list of them.
  const holder = typeof keys.at(-1) === 'number' ? parentSchema : schema;
  if (schema?.['x-plugin']) return completePlugin(root, typed, rest, offset);
  if (holder?.['x-path']) return completePath(root, 'command', typed, rest, offset);
  if (holder?.['x-root']) return completeCommand(root, holder['x-root'], typed, rest, offset);
  if (!holder?.['x-section'] && !parentSchema?.['x-section']) return [];
  // The field of a server or of a handler that the cursor is in.
  const field = keys[0] === 'mcpServers' ? keys[2] : keys[0] === 'hooks' ? keys[3] : undefined;
  const isExpanded = field === 'args' || field === 'env' || field === 'cwd';
  return [
    ...(isExpanded ? completePlaceholder(PLACEHOLDER_HELP, typed, rest, offset) : []),
    ...(isExpanded || field === 'command' ? completePath(root, field, typed, rest, offset) : []),
  ];
}

/** The whole key or value at the cursor. A string with no closing quote ends with its word, not with its line. */
function wordAt(text: string, offset: number, token: Span | undefined): Span {
  const typed = /[\w$-]*$/.exec(text.slice(Math.max(0, offset - 100), offset))?.[0] ?? '';
  const end = offset + lengthOf(/^[\w$-]*/, text.slice(offset, offset + 100));
  if (!token) return { start: offset - typed.length, end };
  const isUnclosed = text[token.start] === '"' && (token.end === token.start + 1 || text[token.end - 1] !== '"');
  return isUnclosed && offset > token.start ? { start: token.start, end } : token;
}

function lengthOf(pattern: RegExp, text: string): number {
  return pattern.exec(text)?.[0].length ?? 0;
}

const EMPTY_VALUES: Partial<Record<string, string>> = { object: '{}', array: '[]', number: '', boolean: '' };

function emptyValue(schema: Schema | undefined): string {
  if (schema?.const !== undefined) return JSON.stringify(schema.const);
  return EMPTY_VALUES[schema?.type ?? ''] ?? '""';
}

function completeKey({ keys, token, parent, parentSchema }: JsonPlace, text: string, offset: number): Completion[] {
  const span = wordAt(text, offset, token);
  const after = text.slice(span.end, span.end + 200).trimStart();
  const hasValue = after.startsWith(':');
  return fieldsOf(parentSchema)
    .filter((field) => !schemaOf(parentSchema, field)?.['x-foreign'])
    .filter((field) => !membersOf(parent).has(field) || (hasValue && field === keys.at(-1)))
    .map((field) => {
      const schema = schemaOf(parentSchema, field);
      const member = hasValue ? `"${field}"` : `"${field}": ${emptyValue(schema)}`;
      const cursor = hasValue || schema?.const !== undefined ? undefined : member.replace(/["\]}]$/, '').length;
      return {
        kind: 'field',
        label: field,
        insert: after.startsWith('"') ? `${member},` : member,
        span,
        cursor,
        help: helpFor(schema),
      };
    });
}

/** `typed` and `rest` are the string before and after the cursor. */
function completePlaceholder(known: [string, Help][], typed: string, rest: string, offset: number): Completion[] {
  const begun = /(\$\{?\w*)$/.exec(typed.slice(-40))?.[0] ?? (typed === '' ? '' : undefined);
  if (begun === undefined) return [];
  const start = offset - begun.length;
  // A `$` may have been typed in front of an ordinary word, which must stay.
  const whole = lengthOf(/^\$(\{\w*\}|\{?([A-Z]+_)?PLUGIN\w*)/, begun + rest);
  const span = { start, end: Math.max(offset, start + whole) };
  return known.map(([label, help]) => ({ kind: 'value', label, insert: label, span, help }));
}

/** Shell text, in which a path may follow the placeholder anywhere. */
function completeCommand(
  root: FolderNode,
  placeholder: string,
  typed: string,
  rest: string,
  offset: number,
): Completion[] {
  const help = {
    text: 'The folder that the plugin is installed in. Put it in double quotes, since it may have spaces.',
  };
  const [, ...after] = typed.split(`${placeholder}/`);
  return [
    ...completePlaceholder([[placeholder, help]], typed, rest, offset),
    ...after
      .slice(-1)
      .flatMap((path) => (/["\s]/.test(path) ? [] : completePath(root, 'command', `./${path}`, rest, offset))),
  ];
}

/** The whole path of each plugin. A folder with no manifest is reached step by step. */
function completePlugin(root: FolderNode, typed: string, rest: string, offset: number): Completion[] {
  const span = { start: offset - typed.length, end: offset + lengthOf(/^[^"\n]*(?="\s*([,}\n]|$))/, rest) };
  const plugins = Array.from(pluginsIn(root), (folder): Completion => {
    const label = `./${folder}`;
    return { kind: 'folder', label, insert: JSON.stringify(label).slice(1, -1), span };
  });
  const steps = typed.startsWith('./') ? completePath(root, 'cwd', typed, rest, offset) : [];
  const parent = typed.slice(2, typed.lastIndexOf('/') + 1);
  return [...plugins, ...steps.filter(({ label }) => !pluginsIn(root).has(parent + label.slice(0, -1)))];
}

function completePath(root: FolderNode, field: string, typed: string, rest: string, offset: number): Completion[] {
  const takesRelative = field === 'command' || field === 'cwd';
  if (takesRelative && /^\.?$/.test(typed)) {
    const start = offset - typed.length;
    const end = (typed + rest).startsWith('./') ? start + 2 : offset;
    return [{ kind: 'folder', label: './', insert: './', cursor: 2, span: { start, end } }];
  }
  const isRooted = field !== 'command' && typed.startsWith(`${ROOT_PLACEHOLDER}/`);
  if (!isRooted && !(takesRelative && typed.startsWith('./'))) return [];
  const path = isRooted ? `.${typed.slice(ROOT_PLACEHOLDER.length)}` : typed;
  const nameStart = path.lastIndexOf('/') + 1;
  const folder = resolvePath(root, path.slice(0, nameStart));
  if (folder.kind !== 'folder') return [];
  const begun = path.slice(nameStart);
  // A space or a colon ends the name, unless the folder has a name that holds it.
  const toSlash = rest.slice(0, lengthOf(/^[^"\\/]*/, rest));
  const left = folder.node.children.has(begun + toSlash) ? toSlash.length : lengthOf(/^[^\s,:;\]}]*/, toSlash);
  const span = { start: offset - begun.length, end: offset + left };
  const withSlash = rest[left] === '/' ? { ...span, end: span.end + 1 } : span;
  return sortedChildren(folder.node).flatMap(([name]): Completion[] => {
    const isFolder = resolvePath(root, `${path.slice(0, nameStart)}${name}`).kind === 'folder';
    const insert = JSON.stringify(isFolder ? `${name}/` : name).slice(1, -1);
    if (isFolder) return [{ kind: 'folder', label: `${name}/`, insert, span: withSlash, cursor: insert.length }];
    return field === 'cwd' ? [] : [{ kind: 'file', label: name, insert, span }];
  });
}
