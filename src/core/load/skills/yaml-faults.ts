import { maskColons, PROSE_KEY } from '../../base/syntax/yaml-colons.ts';
import { parseYaml } from '../../base/syntax/yaml.ts';
import type { YamlFault } from '../../base/syntax/yaml.ts';
import { spliced } from '../../base/text/document.ts';
import type { Span, TextDocument } from '../../base/text/document.ts';
import type { Fix } from '../fixes/fix.ts';
import { splice } from '../fixes/fix.ts';
import { tooDeep } from '../reading/syntax-rules.ts';
import type { Inspection } from '../rules/inspection.ts';
import { endOfText, quoteText } from './comments.ts';
import { quoted } from './fixes.ts';
import { indentContinuation } from './frontmatter-fixes.ts';
import * as rules from './frontmatter-rules.ts';
import type { YamlProblem } from './frontmatter-rules.ts';

export function reportYamlFault(inspection: Inspection, document: TextDocument, yaml: string, fault: YamlFault): void {
  const start = Math.min(fault.span.start, yaml.trimEnd().length - 1);
  const span = { start, end: Math.max(start + 1, Math.min(fault.span.end, document.lineAround(start).end)) };
  const location = document.at(span);
  if (fault.code === 'TOO_DEEP') return inspection.report(tooDeep, location, {}, { section: 'skills/frontmatter' });
  if (fault.code === 'ALIAS_BOMB') return inspection.report(rules.aliasBomb, location, {});
  if (fault.code === 'DUPLICATE_KEY')
    return inspection.report(rules.duplicateKey, location, { key: yaml.slice(span.start, span.end) });

  function report(place: Span, problem: YamlProblem, ...fixes: (Fix | undefined)[]): void {
    inspection.report(rules.invalidYaml, document.at(place), problem, { fixes });
  }

  if (fault.code === 'CONTROL_CHARACTER') {
    const character = yaml.slice(fault.span.start, fault.span.end);
    const fix: Fix = { label: 'Remove it', safe: false, changes: () => [splice(document, fault.span, '')] };
    return report(fault.span, { problem: 'control-character', character }, fix);
  }

  const line = document.lineAround(start);
  if (/^ *([\w.-]+:)?\u00A0/.test(yaml.slice(line.start, line.end))) return report(span, { problem: 'no-break-space' });

  const continued = indentContinuation(document, yaml);
  if (continued && continued.span.start <= line.end + '\r\n'.length)
    return report(continued.span, { problem: 'unindented-description' }, continued.fix);
  const value = valueToQuote(document, yaml, start);
  const misplaced = value ? undefined : misplacedLine(document, yaml, line, fault.code);
  if (misplaced) return report(misplaced.span, misplaced.why, misplaced.fix);
  const unexplained: YamlProblem = { problem: 'parser', code: fault.code };
  if (!value) return report(span, unexplained);
  const character = yaml.charAt(value.start);
  // A value that opens a quote may only have lost the closing one, so quoting all of it is a choice.
  if (/["']/.test(character)) return report(value, unexplained, ...quoteValue(document, value, false));
  return report(value, { problem: 'special-start', character }, ...quoteValue(document, value, true));
}

/** `value` reaches to the end of its line, over any comment. */
function quoteValue(document: TextDocument, { start, end }: Span, safe: boolean): Fix[] {
  const length = document.text.slice(start, end).search(/(?<![ \t])[ \t]+#|$/);
  const isProse = PROSE_KEY.test(document.text.slice(document.lineAround(start).start, start));
  return quoteText(document, start, endOfText(document, { start, end: start + length }, isProse), safe);
}

/** The parser blames a stray indent on the line before it, and a missing one on a missing colon. */
function misplacedLine(
  document: TextDocument,
  yaml: string,
  line: Span,
  faultCode: string,
): { span: Span; why: YamlProblem; fix?: Fix } | undefined {
  const indent = document.indentAt(line.end);
  const stray = /(?<=[\r\n])( +)[\w.-]+(?=:(\s|$))/.exec(yaml.slice(line.end));
  if (faultCode === 'BLOCK_AS_IMPLICIT_KEY' && stray?.[1] && stray[1].length > indent.length) {
    const start = line.end + stray.index;
    const blanks = { start, end: start + stray[1].length };
    return {
      span: { start, end: start + stray[0].length },
      why: { problem: 'over-indented' },
      fix: { label: 'Fix the indentation', safe: false, changes: () => [splice(document, blanks, indent)] },
    };
  }
  if (!/^[\p{L}\p{N}](?![^\s:]*:)/u.test(yaml.slice(line.start, line.end))) return undefined;
  const followsGap = /\n[ \t]*\r?\n(#.*\r?\n)*$/.test(yaml.slice(Math.max(0, line.start - 500), line.start));
  return { span: line, why: { problem: followsGap ? 'body-before-fence' : 'not-a-field' } };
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
