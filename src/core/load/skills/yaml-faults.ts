import { code } from '../../base/masking/quoting.ts';
import { maskColons } from '../../base/syntax/yaml-colons.ts';
import { parseYaml } from '../../base/syntax/yaml.ts';
import type { YamlFault } from '../../base/syntax/yaml.ts';
import { spliced } from '../../base/text/document.ts';
import type { Span, TextDocument } from '../../base/text/document.ts';
import type { Fix } from '../fixes/fix.ts';
import { splice } from '../fixes/fix.ts';
import { tooDeep } from '../reading/syntax-rules.ts';
import type { Inspection } from '../rules/inspection.ts';
import { quote, quoted } from './fixes.ts';
import { indentContinuation } from './frontmatter-fixes.ts';
import * as rules from './frontmatter-rules.ts';

type Explanation = [problem: string, hint: string];

const MISALIGNED: Explanation = [
  'this line is not a `key: value` pair, or is indented wrongly',
  'Start each field at the left margin, and indent the further lines of a long value.',
];

const NOT_INDENTED: Explanation = [
  'this line is not a field',
  'If it continues the description, indent it. A field is written `key: value`.',
];

const NO_BREAK_SPACE: Explanation = [
  'this line has a no-break space where YAML needs a plain one',
  'Type its spaces again. Pasting from a web page often brings these.',
];

const BY_CODE: Record<string, Explanation> = {
  TAB_AS_INDENT: ['this line is indented with a tab', 'Indent with spaces.'],
  MISSING_CHAR: [
    'a closing quote or bracket, a colon or a space is missing here',
    'Close what is open, and write each field as `key: value`.',
  ],
  BAD_DQ_ESCAPE: ['this backslash starts no escape', 'Inside double quotes write `\\\\`, or use single quotes.'],
  UNEXPECTED_TOKEN: [
    'something stands here that YAML does not expect',
    'Check the quotes, brackets and indentation around it.',
  ],
  UNKNOWN_ALIAS: ['the `*` starts an alias, and no anchor has that name', 'Put the text in quotes.'],
  MULTIPLE_DOCS: ['a second YAML document starts here', 'Remove the `...` or `---` before it.'],
  KEY_OVER_1024_CHARS: ['this key is too long', 'If it is a value, put it in quotes.'],
};

export function reportYamlFault(inspection: Inspection, document: TextDocument, yaml: string, fault: YamlFault): void {
  const start = Math.min(fault.span.start, yaml.trimEnd().length - 1);
  const span = { start, end: Math.max(start + 1, Math.min(fault.span.end, document.lineAround(start).end)) };
  const location = document.at(span);
  if (fault.code === 'TOO_DEEP') return inspection.report(tooDeep, location, 'skills/frontmatter');
  if (fault.code === 'ALIAS_BOMB') return inspection.report(rules.aliasBomb, location);
  if (fault.code === 'DUPLICATE_KEY')
    return inspection.report(rules.duplicateKey, location, yaml.slice(span.start, span.end));

  if (fault.code === 'CONTROL_CHARACTER') {
    const problem = `it has the invisible control character ${code(yaml.slice(fault.span.start, fault.span.end))}`;
    const fix: Fix = { label: 'Remove it', safe: false, changes: () => [splice(document, fault.span, '')] };
    return inspection.report(
      rules.invalidYaml,
      document.at(fault.span),
      problem,
      'Remove it. Text copied from a terminal often brings these.',
      fix,
    );
  }

  const line = document.lineAround(start);
  if (/^ *([\w.-]+:)?\u00A0/.test(yaml.slice(line.start, line.end)))
    return inspection.report(rules.invalidYaml, location, ...NO_BREAK_SPACE, undefined);

  const continued = indentContinuation(document, yaml);
  if (continued && continued.span.start <= line.end + '\r\n'.length)
    return inspection.report(rules.invalidYaml, document.at(continued.span), ...NOT_INDENTED, continued.fix);
  const value = valueToQuote(document, yaml, start);
  const misplaced = value ? undefined : misplacedLine(document, yaml, line, fault.code);
  if (misplaced)
    return inspection.report(rules.invalidYaml, document.at(misplaced.span), ...misplaced.why, misplaced.fix);
  if (!value) return inspection.report(rules.invalidYaml, location, ...(BY_CODE[fault.code] ?? MISALIGNED), undefined);
  const first = yaml.charAt(value.start);
  // A value that opens a quote may only have lost the closing one, so quoting all of it is a choice.
  const fix: Fix = quote(document, value, !/["']/.test(first));
  const [problem, hint]: Explanation = /["']/.test(first)
    ? (BY_CODE[fault.code] ?? MISALIGNED)
    : [
        `a value that starts with ${first === '`' ? 'a backtick' : code(first)} has a special meaning`,
        'Put the text in quotes.',
      ];
  return inspection.report(rules.invalidYaml, document.at(value), problem, hint, fix);
}

/** The parser blames a stray indent on the line before it, and a missing one on a missing colon. */
function misplacedLine(
  document: TextDocument,
  yaml: string,
  line: Span,
  faultCode: string,
): { span: Span; why: Explanation; fix?: Fix } | undefined {
  const indent = document.indentAt(line.end);
  const stray = /(?<=[\r\n])( +)[\w.-]+(?=:(\s|$))/.exec(yaml.slice(line.end));
  if (faultCode === 'BLOCK_AS_IMPLICIT_KEY' && stray?.[1] && stray[1].length > indent.length) {
    const start = line.end + stray.index;
    const blanks = { start, end: start + stray[1].length };
    return {
      span: { start, end: start + stray[0].length },
      why: ['this field is indented further than the one above it', 'Line the two up.'],
      fix: { label: 'Line it up', safe: false, changes: () => [splice(document, blanks, indent)] },
    };
  }
  if (!/^[\p{L}\p{N}](?![^\s:]*:)/u.test(yaml.slice(line.start, line.end))) return undefined;
  const followsGap = /\n[ \t]*\r?\n(#.*\r?\n)*$/.test(yaml.slice(Math.max(0, line.start - 500), line.start));
  const hint = followsGap
    ? 'If the body starts here, end the frontmatter above it with a line of `---`.'
    : 'If it continues the value above, indent it. A field is written `key: value`.';
  return { span: line, why: ['this line is not a field', hint] };
}

/** The value at or just before the fault, if putting it in quotes ends that fault. */
function valueToQuote(document: TextDocument, yaml: string, offset: number): Span | undefined {
  const line = document.lineAround(offset);
  // An unclosed bracket or quote is only noticed on the next line.
  const candidates = line.start > 0 ? [line, document.lineAround(yaml.slice(0, line.start).trimEnd().length)] : [];
  for (const { start, end } of candidates) {
    const key = /^[ \t]*[\w.-]+:[ \t]+(?=[^\s\p{L}\p{N}])/u.exec(yaml.slice(start, end))?.[0];
    if (key === undefined) continue;
    const value = { start: start + key.length, end: start + yaml.slice(start, end).trimEnd().length };
    const insert = quoted(yaml.slice(value.start, value.end));
    const { fault } = parseYaml(maskColons(spliced(yaml, [{ ...value, insert }])));
    const grown = insert.length - (value.end - value.start);
    if (!fault || (fault.span.start > line.end + grown && /^\s*\n[\w.-]+:/.test(yaml.slice(end)))) return value;
  }
  return undefined;
}
