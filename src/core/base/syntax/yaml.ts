import { Composer, isAlias, isMap, isScalar, isSeq, Lexer, Parser, Schema } from 'yaml';
import type { CST, ParsedNode, Scalar } from 'yaml';
import { LIMITS } from '../limits.ts';
import { memoised } from '../memoised.ts';
import type { Span, TextDocument } from '../text/document.ts';
import { findFences, yamlOf } from './frontmatter.ts';

export type YamlNode = ParsedNode;
export type YamlScalar = Scalar.Parsed;

export interface YamlFault {
  span: Span;
  /** The parser's error code, or one of `TOO_DEEP`, `ALIAS_BOMB`, `UNKNOWN_ALIAS`, `CONTROL_CHARACTER` and `DUPLICATE_KEY`. */
  code: string;
}

export interface ParsedYaml {
  root: YamlNode | null;
  /** The first one only: the rest are usually its echoes. */
  fault?: YamlFault;
  /** What each alias stands for. Aliases are followed one at a time, and never expanded. */
  aliases: Map<YamlNode, YamlNode>;
  plainScalars: YamlScalar[];
}

export function spanOfYaml(node: YamlNode): Span {
  return { start: node.range[0], end: node.range[1] };
}

// Many clients' parsers follow YAML 1.1. Like them, this leaves out `y`, `n` and an exponent with no number before it.
const OLD_TYPES = new RegExp(
  new Schema({ schema: 'yaml-1.1' }).tags
    .flatMap(({ test, default: isDefault }) => (isDefault === true && test ? test.source : []))
    .join('|'),
);

export function isNoStringSomewhere({ value, source, type, tag }: YamlScalar): boolean {
  if (typeof value === 'number' || typeof value === 'boolean') return true;
  const mayBeOld = type === 'PLAIN' && tag === undefined && source.length < 50 && !/^([yn.]|e[-+]?\d+)$/i.test(source);
  return mayBeOld && OLD_TYPES.test(source);
}

// YAML 1.2, section 5.1. The library lets these through.
const UNPRINTABLE = /[^\t\n\r -~\u0085\u00A0-\uFFFD]/;

export function parseYaml(text: string): ParsedYaml {
  const parsed: ParsedYaml = { root: null, aliases: new Map(), plainScalars: [] };
  const control = text.search(UNPRINTABLE);
  if (control >= 0)
    return { ...parsed, fault: { code: 'CONTROL_CHARACTER', span: { start: control, end: control + 1 } } };
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    // Composing is recursive, and deep enough input aborts the process. The stack also holds the document and a leaf.
    if (parser.stack.length > LIMITS.nesting + 2) {
      return { ...parsed, fault: { code: 'TOO_DEEP', span: { start: parser.offset - 1, end: parser.offset } } };
    }
  }
  tokens.push(...parser.end());

  // The library's own check for duplicate keys takes quadratic time.
  const [document, second] = new Composer({ uniqueKeys: false, version: '1.2' }).compose(tokens, true, text.length);
  const error = document?.errors[0] ?? document?.warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED');
  parsed.root = document?.contents ?? null;
  if (error) parsed.fault = { code: error.code, span: { start: error.pos[0], end: error.pos[1] } };
  else if (second) parsed.fault = { code: 'MULTIPLE_DOCS', span: { start: second.range[0], end: second.range[0] + 1 } };
  else survey(parsed);
  return parsed;
}

/** Parsed once, for the specification and for each client that finds the same fences. */
export const parseFrontmatter = memoised(({ text }: TextDocument): ParsedYaml => {
  const fences = findFences(text);
  return parseYaml(fences.kind === 'closed' ? yamlOf(text, fences.yamlEnd) : '');
});

/** Resolves aliases, lists plain scalars, and finds the faults that the library leaves to its caller. */
function survey(parsed: ParsedYaml): void {
  const anchors = new Map<string, YamlNode>();
  const sizes = new Map<YamlNode, number>();
  /** How many levels of collections each node has, with its aliases expanded. */
  const heights = new Map<YamlNode | null, number>();
  let aliased = 0;

  function heightOf(node: YamlNode | null): number {
    const inner = isMap(node) ? node.items.flatMap(({ key, value }) => [key, value]) : isSeq(node) ? node.items : [];
    const levelsOf = (item: YamlNode | null): number => heightOf((item && parsed.aliases.get(item)) ?? item);
    const height = heights.get(node) ?? inner.reduce((most, item) => Math.max(most, 1 + levelsOf(item)), 0);
    heights.set(node, height);
    return height;
  }

  function fail(code: string, node: YamlNode): void {
    parsed.fault ??= { code, span: spanOfYaml(node) };
  }

  /** Gives the number of values that the node would expand to. */
  function visit(node: YamlNode | null, depth: number): number {
    if (!node) return 0;
    if (isAlias(node)) {
      const target = anchors.get(node.source);
      if (target) parsed.aliases.set(node, target);
      else fail('UNKNOWN_ALIAS', node);
      // A target with no size yet holds this very alias.
      const size = target ? (sizes.get(target) ?? Infinity) : 1;
      aliased += size;
      if (aliased > LIMITS.aliasedValues) fail('ALIAS_BOMB', node);
      // A chain of aliases can nest far deeper than the text does.
      if (target && !parsed.fault && depth - 1 + heightOf(target) > LIMITS.nesting) fail('TOO_DEEP', node);
      return size;
    }
    if (node.anchor) anchors.set(node.anchor, node);
    let size = 1;
    if (isScalar(node)) {
      if (node.type === 'PLAIN') parsed.plainScalars.push(node);
    } else if (depth > LIMITS.nesting) {
      fail('TOO_DEEP', node);
    } else if (isMap(node)) {
      const seen = new Set<unknown>();
      for (const { key, value } of node.items) {
        const name = isScalar(key) ? key.source : key;
        if (seen.has(name)) fail('DUPLICATE_KEY', key);
        seen.add(name);
        size += visit(key, depth + 1) + visit(value, depth + 1);
      }
    } else if (isSeq(node)) {
      for (const item of node.items) size += visit(item, depth + 1);
    }
    if (node.anchor) sizes.set(node, size);
    return size;
  }

  visit(parsed.root, 1);
}
