// Repairs for frontmatter that cannot be read at all.

import { maskColons } from '../../base/syntax/yaml-colons.ts';
import { parseYaml } from '../../base/syntax/yaml.ts';
import { spliced } from '../../base/text/document.ts';
import type { Span, TextDocument } from '../../base/text/document.ts';
import { normaliseName } from '../../spec/names.ts';
import { fieldsOf, SKILL_LENGTHS, SKILL_SCHEMA } from '../../spec/schemas.ts';
import { insertAt } from '../fixes/fix.ts';
import type { Fix } from '../fixes/fix.ts';
import { scalarSource } from './fixes.ts';

/** The description and its indented lines, and then lines at the margin that are no fields. */
const CONTINUED = /^(description:.*\r?\n(?:[ \t].*\r?\n)*)((?:(?![\w.-]+:(?:\s|$)|#)\S.*\r?\n)+)/m;

export function indentContinuation(document: TextDocument, yaml: string): { span: Span; fix: Fix } | undefined {
  const match = CONTINUED.exec(yaml);
  if (!match) return undefined;
  const { 1: own = '', 2: stray = '', index } = match;
  const start = index + own.length;
  const indent = /\n([ \t]+)/.exec(own)?.[1] ?? '  ';
  const lines = [...stray.matchAll(/^.+/gm)];
  const changes = lines.map((line) => insertAt(document, start + line.index, indent));
  const { fault } = parseYaml(maskColons(spliced(yaml, changes)));
  if (fault && fault.span.start <= start + stray.length + indent.length * lines.length) return undefined;
  // `license MIT` is a field that lacks its colon, and must not end up in the description.
  const words = lines.map(([line]) => line.trim().split(/[\s=:]+/));
  if (words.some(([first = '']) => fieldsOf(SKILL_SCHEMA).includes(first))) return undefined;
  const mayBeField = words.some(
    ([first = '', ...others]) =>
      fieldsOf(SKILL_SCHEMA).includes(first.toLowerCase()) ||
      /^[a-z]+([_-][a-z]+)+$/.test(first) ||
      (others.length < 2 && !/[.!?]$/.test(others.at(-1) ?? first)),
  );
  return { span: document.lineAround(start), fix: { label: 'Indent it', safe: !mayBeField, changes: () => changes } };
}

/** The first paragraph says what the skill is for, more often than not. */
function descriptionIn(body: string): string {
  const paragraphs = body
    .slice(0, 10_000)
    .split(/\n\s*\n|^#.*/m)
    .map((text) => text.replaceAll(/\s+/g, ' ').trim());
  const first = paragraphs.find((text) => /^\p{L}/u.test(text) && text.length <= SKILL_LENGTHS.description);
  return first ?? 'Say what this skill does, and when to use it.';
}

/** Where the fields are there already, only the fences are added. */
export function addFrontmatter(document: TextDocument, folder: string): Fix {
  const { text, lineEnd } = document;
  const fence = `---${lineEnd}`;
  const fields = /^(?:name|description):.*(?:\r?\n(?!---)[ \t]*\S.*)*(\r?\n|$)/.exec(text.slice(0, 10_000));
  if (fields) {
    const end = fields[0].length;
    const closing = text.startsWith('---', end) ? [] : [insertAt(document, end, (fields[1] ? '' : lineEnd) + fence)];
    return { label: 'Add the `---` lines', safe: false, changes: () => [insertAt(document, 0, fence), ...closing] };
  }
  return {
    label: 'Add frontmatter',
    // The description is a guess.
    safe: false,
    choice: 'add-frontmatter',
    changes: () => {
      const lines = [
        `name: ${scalarSource(normaliseName(folder, 'skill') || folder)}`,
        `description: ${scalarSource(descriptionIn(text))}`,
      ];
      return [insertAt(document, 0, fence + lines.map((line) => line + lineEnd).join('') + fence + lineEnd)];
    },
  };
}
