// Colours for the plain editor, after Monaco's. They only decorate, so broken text gets a best guess and no parser.
import { findFences } from '../../core/base/syntax/frontmatter.ts';
import type { Span } from '../../core/base/text/document.ts';

const COLOURS = ['key', 'string', 'literal', 'comment'] as const;

export interface Token extends Span {
  colour: (typeof COLOURS)[number];
}

/** Each pattern is one alternative. Its groups are named by colour, with a digit where a name repeats. */
function grammar(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), 'dgm');
}

const JSON_GRAMMAR = grammar(
  /(?<key>"(?:[^"\\\n]|\\.)*")(?=\s*:)/,
  /(?<string>"(?:[^"\\\n]|\\.)*"?)/,
  /(?<literal>-?\b\d[\d.eE+-]*|\b(?:true|false|null)\b)/,
  /(?<comment>\/\/.*|\/\*[^]*?(?:\*\/|(?![^])))/,
);

const YAML_GRAMMAR = grammar(
  /(?<comment>^---[ \t]*$|#.*)/,
  // A block of text, which may hold anything.
  /^(?<indent> *)(?<key1>[\w-]+): +[|>][+-]?$(?<string1>(?:\n(?:\k<indent> .*|$))*)/,
  /^[ \t-]*(?<key>[^\s#:-][^\n:]*):(?=\s|$)/,
  /(?<literal>(?:-?\d+(?:\.\d+)?|true|false|null|~)(?= *$| +#))/,
  /(?<string>"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|(?!- )[^\s[\]{},](?:(?! #).)*?(?=[\]}]?$| #))/,
);

const MARKDOWN_GRAMMAR = grammar(
  /^ *(?<string>(?<fence>```+|~~~+).*)[^]*?(?:^ *(?<string1>\k<fence>)|(?![^]))/,
  /`[^`\n]+`/,
  /(?<key>^ {0,3}#{1,6} .*|^ *(?:[-+*]|\d+\.)(?= ))/,
  /(?<key1>!?\[)[^[\]\n]*(?<key2>\]\([^()\n]*\))/,
  /(?<comment>^ *>+|<!--[^]*?(?:-->|(?![^])))/,
);

function tokensBy(pattern: RegExp, text: string, offset = 0): Token[] {
  return [...text.matchAll(pattern)].flatMap(({ indices }) =>
    Object.entries(indices?.groups ?? {}).flatMap(([name, span]) => {
      const colour = COLOURS.find((one) => name.startsWith(one));
      return colour && span ? { start: offset + span[0], end: offset + span[1], colour } : [];
    }),
  );
}

/** They do not overlap. `text` has only `\n` for line ends. */
export function tokensOf(path: string, text: string): Token[] {
  if (/\.jsonc?$/i.test(path)) return tokensBy(JSON_GRAMMAR, text);
  if (/\.ya?ml$/i.test(path)) return tokensBy(YAML_GRAMMAR, text);
  if (!/\.(md|markdown)$/i.test(path)) return [];
  const fences = findFences(text);
  const body = fences.kind === 'closed' ? fences.bodyStart : fences.kind === 'unclosed' ? text.length : 0;
  return [...tokensBy(YAML_GRAMMAR, text.slice(0, body)), ...tokensBy(MARKDOWN_GRAMMAR, text.slice(body), body)];
}
