import { isScalar, isSeq, stringify } from 'yaml';
import type { Field } from '../../base/syntax/field.ts';
import type { Span, TextDocument } from '../../base/text/document.ts';
import { code } from '../../masking/quoting.ts';
import { insertAt, splice } from '../fixes/fix.ts';
import type { Fix, Splice } from '../fixes/fix.ts';

/** Quoted text folds its lines just as plain text does, so the value stays what the author saw. */
export function quoted(source: string): string {
  return /["\\]/.test(source) ? `'${source.replaceAll("'", "''")}'` : `"${source}"`;
}

export function quote(document: TextDocument, span: Span, safe: boolean): Fix {
  return {
    label: 'Put it in quotes',
    safe,
    changes: () => [splice(document, span, quoted(document.text.slice(span.start, span.end)))],
  };
}

/** One line of YAML for a text, quoted only where it would be read as something else. */
export function scalarSource(text: string): string {
  return stringify(text, { compat: 'yaml-1.1', lineWidth: 0, blockQuote: false, doubleQuotedAsJSON: true }).trimEnd();
}

/** Replaces a field's value. A comment before it or after it stays. */
function setValue(document: TextDocument, field: Field, text: string): Splice {
  const { keySpan, valueSpan } = field;
  const written = document.text.slice(keySpan.end, valueSpan.end).trimEnd();
  // A block's `>` or `|` can have a comment behind it too.
  const [header = ''] = /^[>|].*/.exec(document.text.slice(valueSpan.start, valueSpan.end)) ?? [];
  const comments = (document.text.slice(keySpan.end, valueSpan.start) + header).match(/#.*/g) ?? [];
  const indent = document.lineEnd + document.indentAt(keySpan.start);
  const kept = comments.length > 0 ? ` ${comments.join(indent)}` : '';
  const after =
    comments.length > 0 && /^[ \t]+#/.test(document.text.slice(keySpan.end + written.length).slice(0, 200))
      ? indent
      : '';
  return splice(
    document,
    { start: keySpan.end, end: keySpan.end + written.length },
    `: ${scalarSource(text)}${kept}${after}`,
  );
}

export function setName(document: TextDocument, field: Field | undefined, name: string): Splice {
  if (field) return setValue(document, field, name);
  return insertAt(document, document.lineAround(0).end, `${document.lineEnd}name: ${scalarSource(name)}`);
}

export function renameKey(document: TextDocument, field: Field, name: string): Fix {
  return {
    label: `Rename to ${code(name)}`,
    safe: true,
    takes: `${document.file}:${name}`,
    changes: () => [splice(document, field.keySpan, name)],
  };
}

export function joinTools(document: TextDocument, field: Field): Fix | undefined {
  if (!isSeq(field.value)) return undefined;
  const items = field.value.items.flatMap((item) => (isScalar(item) ? [item] : []));
  if (items.length < field.value.items.length) return undefined;
  const tools = items.map(({ source }) => source);
  // A `#` between the items is a comment. Those that `setValue` does not keep move above the field.
  const edges = [field.valueSpan.start, ...items.flatMap((item) => item.range.slice(0, 2)), field.valueSpan.end];
  const comments = edges.flatMap(
    (edge, index) => (index % 2 === 0 && document.text.slice(edge, edges[index + 1]).match(/#.*/g)) || [],
  );
  const { start } = field.keySpan;
  const above = comments.map((comment) => comment + document.lineEnd + document.indentAt(start)).join('');
  const safe = tools.every((tool) => replaceOutsideBrackets(tool, /\s/) === tool);
  return {
    label: 'Join with spaces',
    safe,
    choice: safe ? undefined : 'join-tools',
    changes: () => [insertAt(document, start, above), setValue(document, field, tools.join(' '))],
  };
}

/** A tool's arguments, as in `Bash(git add:*)`, may hold spaces and commas of their own. */
function replaceOutsideBrackets(tools: string, separator: RegExp, by = ''): string {
  let depth = 0;
  return tools.replaceAll(new RegExp(`[()]|${separator.source}`, 'g'), (mark) => {
    if (mark === '(') depth++;
    else if (mark === ')') depth = Math.max(0, depth - 1);
    else if (depth === 0) return by;
    return mark;
  });
}

export function withoutCommas(tools: string): string {
  return replaceOutsideBrackets(tools, /,\s*/, ' ');
}

export function dropCommas(document: TextDocument, field: Field, tools: string): Fix {
  return {
    label: 'Replace the commas with spaces',
    safe: true,
    changes: () => [setValue(document, field, withoutCommas(tools).trim())],
  };
}

export function listedTools({ value }: Field): string[] | undefined {
  return isSeq(value) ? value.items.flatMap((item) => (isScalar(item) ? [item.source] : [])) : undefined;
}

export function quoteBrackets(document: TextDocument, { valueSpan }: Field): Fix | undefined {
  return /^[[{][^\r\n]*$/.test(document.text.slice(valueSpan.start, valueSpan.end))
    ? quote(document, valueSpan, false)
    : undefined;
}
