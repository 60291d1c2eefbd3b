import { isMap, isScalar, isSeq } from 'yaml';
import { hasMoreBytes } from '../../base/files/content.ts';
import { baseName, parentPath } from '../../base/files/tree.ts';
import { LIMITS } from '../../base/limits.ts';
import type { Field } from '../../base/syntax/field.ts';
import { findFences, yamlOf } from '../../base/syntax/frontmatter.ts';
import { COLON_MASK, maskColons } from '../../base/syntax/yaml-colons.ts';
import { isNoStringSomewhere, parseFrontmatter, parseYaml, spanOfYaml } from '../../base/syntax/yaml.ts';
import type { ParsedYaml, YamlNode, YamlScalar } from '../../base/syntax/yaml.ts';
import type { Span, TextDocument } from '../../base/text/document.ts';
import type { Fix } from '../fixes/fix.ts';
import { splice } from '../fixes/fix.ts';
import type { Inspection } from '../rules/inspection.ts';
import { endOfText, quoteText } from './comments.ts';
import { quote } from './fixes.ts';
import { addFrontmatter } from './frontmatter-fixes.ts';
import * as rules from './frontmatter-rules.ts';
import { reportYamlFault } from './yaml-faults.ts';

export interface Frontmatter {
  document: TextDocument;
  fields: ReadonlyMap<string, Field>;
  fieldsOf: (map: YamlNode | null) => Field[];
  bodyStart: number;
}

/** Reads the fields of a `SKILL.md`, or reports why there are none. */
export function readFrontmatter(inspection: Inspection, document: TextDocument): Frontmatter | undefined {
  const fences = findFences(document.text);
  if (fences.kind !== 'closed') {
    const firstLine = document.at(document.lineAround(0));
    if (fences.kind === 'late') reportLate(inspection, document, fences.opening);
    else if (fences.kind === 'unclosed') inspection.report(rules.unclosedFrontmatter, firstLine, {});
    else {
      const fixes = [addFrontmatter(document, baseName(parentPath(document.location.path)))];
      inspection.report(rules.noFrontmatter, firstLine, {}, { fixes });
    }
    return undefined;
  }

  reportCrLineEnds(inspection, document, fences.bodyStart);
  const yaml = yamlOf(document.text, fences.yamlEnd);
  if (hasMoreBytes(yaml, LIMITS.frontmatterBytes)) {
    inspection.report(rules.tooLarge, document.at(document.lineAround(0)), {});
    return undefined;
  }
  const parsed = parseForgivingColons(document, yaml);
  if (parsed.fault) {
    reportYamlFault(inspection, document, yaml, parsed.fault);
    return undefined;
  }
  const { root } = parsed;
  if (root && !isMap(root) && !(isScalar(root) && root.value === null)) {
    inspection.report(rules.notAMap, document.at(spanOfYaml(root)), { found: isSeq(root) ? 'list' : 'text' });
    return undefined;
  }

  const fieldsOf = (map: YamlNode | null): Field[] =>
    isMap(map) ? map.items.map(({ key, value }) => fieldOf(parsed, yaml, key, value)) : [];
  const fields = new Map(fieldsOf(root).map((field) => [field.name, field]));
  const prose = [fields.get('description')?.value, fields.get('compatibility')?.value];
  for (const scalar of parsed.plainScalars) {
    // No name can hold a `#` or a space, so what follows one is a real comment.
    const isWholeName = scalar === fields.get('name')?.value && /^[\w-]*$/.test(scalar.source);
    // A description that is all comment has a finding of its own.
    const isBlank = scalar === prose[0] && scalar.source === '';
    if (!isWholeName && !isBlank) reportLostText(inspection, document, scalar, prose.includes(scalar));
  }
  return { document, fields, fieldsOf, bodyStart: fences.bodyStart };
}

function reportLate(inspection: Inspection, document: TextDocument, opening: Span): void {
  const before = { start: 0, end: document.text.indexOf('---', opening.start) };
  const isAfterBlanks = document.text.slice(0, before.end).trim() === '';
  const fix: Fix = { label: 'Remove the blank space', safe: true, changes: () => [splice(document, before, '')] };
  inspection.report(
    rules.lateFrontmatter,
    document.at(opening),
    { isAfterBlanks },
    { fixes: isAfterBlanks ? [fix] : [] },
  );
}

/** A client that splits lines at LF misses a `---` with a lone CR beside it. */
function reportCrLineEnds(inspection: Inspection, document: TextDocument, bodyStart: number): void {
  const { text } = document;
  if (!/\r---|---\r(?!\n)/.test(text.slice(0, bodyStart))) return;
  const fix: Fix = {
    label: 'Use LF line ends',
    safe: true,
    changes: () => [splice(document, { start: 0, end: text.length }, text.replaceAll(/\r\n?/g, '\n'))],
  };
  inspection.report(rules.crLineEnds, document.at(document.lineAround(0)), {}, { fixes: [fix] });
}

function parseForgivingColons(document: TextDocument, yaml: string): ParsedYaml {
  const parsed = parseFrontmatter(document);
  if (!parsed.fault) return parsed;
  const masked = maskColons(yaml);
  return masked === yaml ? parsed : parseYaml(masked);
}

function reportLostText(inspection: Inspection, document: TextDocument, scalar: YamlScalar, isProse: boolean): void {
  const span = spanOfYaml(scalar);
  const textEnd = endOfText(document, span, isProse);
  const whole = { start: span.start, end: textEnd.possibly };
  const colon = scalar.source.includes(COLON_MASK) ? document.text.slice(span.start, span.end).search(/:(\s|$)/) : -1;
  if (colon >= 0) {
    inspection.report(
      rules.unquotedColon,
      document.at({ start: span.start + colon, end: span.start + colon + 1 }),
      {},
      { fixes: quoteText(document, span.start, textEnd, true) },
    );
  } else if (whole.end > span.end) {
    inspection.report(
      rules.cutByComment,
      document.at({ start: document.text.indexOf('#', span.end), end: whole.end }),
      {},
      { fixes: [quote(document, whole, false)] },
    );
  }
}

function fieldOf({ aliases }: ParsedYaml, yaml: string, key: YamlNode, written: YamlNode | null): Field {
  const value = written && (aliases.get(written) ?? written);
  const keySpan = spanOfYaml(key);
  const { start, end } = written ? spanOfYaml(written) : { start: keySpan.end, end: keySpan.end };
  const shape = shapeOf(value);
  return {
    name: isScalar(key) ? key.source : yaml.slice(keySpan.start, keySpan.end),
    keySpan,
    valueSpan: { start, end: start + yaml.slice(start, end).trimEnd().length },
    value,
    shape,
    text: isScalar(value) && shape !== 'empty' ? value.source.replaceAll(COLON_MASK, ':') : undefined,
    keyIsUnquoted: shapeOf(key) === 'unquoted',
  };
}

function shapeOf(node: YamlNode | null): Field['shape'] {
  if (isSeq(node)) return 'list';
  if (isMap(node)) return 'map';
  if (!isScalar(node) || node.value === null) return 'empty';
  return isNoStringSomewhere(node) ? 'unquoted' : 'text';
}
