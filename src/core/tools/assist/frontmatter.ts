import { findFences } from '../../base/syntax/frontmatter.ts';
import { fieldsOf, schemaOf, SKILL_SCHEMA } from '../../spec/schemas.ts';
import { helpFor } from './types.ts';
import type { Completion, Hover } from './types.ts';

/** The frontmatter's line at an offset. An unclosed frontmatter is one that is still being written. */
export function lineAt(text: string, offset: number): { start: number; line: string; yaml: string } | undefined {
  const fences = findFences(text);
  const end = fences.kind === 'closed' ? fences.yamlEnd : fences.kind === 'unclosed' ? text.length + 1 : 0;
  const start = text.lastIndexOf('\n', offset - 1) + 1;
  if (start === 0 || offset >= end) return undefined;
  return { start, line: /^.*/.exec(text.slice(start))?.[0] ?? '', yaml: text.slice(0, end) };
}

export function hoverInFrontmatter(text: string, offset: number): Hover | undefined {
  const place = lineAt(text, offset);
  const key = /^[\w-]+(?=:)/.exec(place?.line ?? '')?.[0];
  const help = key === undefined ? undefined : helpFor(schemaOf(SKILL_SCHEMA, key));
  if (!place || key === undefined || !help || offset > place.start + key.length) return undefined;
  return { ...help, span: { start: place.start, end: place.start + key.length } };
}

export function completeFrontmatter(text: string, offset: number, folder: string): Completion[] {
  const place = lineAt(text, offset);
  if (!place) return [];
  const { start, line, yaml } = place;
  const valueStart = start + 'name: '.length;
  if (/^name: [\w-]*$/.test(line) && offset >= valueStart)
    return [{ kind: 'value', label: folder, insert: folder, span: { start: valueStart, end: start + line.length } }];
  const key = /^[\w-]*(?=:|$)/.exec(line)?.[0];
  if (key === undefined || offset > start + key.length) return [];
  const hasValue = key !== line;
  return fieldsOf(SKILL_SCHEMA)
    .filter((field) => (hasValue && field === key) || !yaml.includes(`\n${field}:`))
    .map((field) => {
      const schema = schemaOf(SKILL_SCHEMA, field);
      const insert = hasValue ? field : schema?.type === 'object' ? `${field}:\n  ` : `${field}: `;
      return { kind: 'field', label: field, insert, span: { start, end: start + key.length }, help: helpFor(schema) };
    });
}
