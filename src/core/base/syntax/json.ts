import { createScanner, parseTree, printParseErrorCode } from 'jsonc-parser';
import type { Node, ParseError } from 'jsonc-parser';
import { LIMITS } from '../limits.ts';
import { code } from '../masking/quoting.ts';
import type { Span } from '../text/document.ts';

export type JsonFault = { span: Span } & (
  | { kind: 'comment' | 'trailing-comma' | 'too-deep' }
  | { kind: 'syntax'; problem: string; hint: string }
);

export interface ParsedJson {
  /** After a syntax fault, this is only the parser's guess. */
  root: Node | undefined;
  faults: JsonFault[];
}

export function parseJson(text: string): ParsedJson {
  const { faults, tooDeep } = scan(text);
  if (tooDeep) return { root: undefined, faults: [{ kind: 'too-deep', span: tooDeep }] };
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  // Every error after the first is an echo of it.
  const [first] = errors;
  return { root, faults: first ? [explain(first, text)] : faults };
}

/** Finds the faults that leave the rest readable, and nesting that would overflow the parser's stack. */
function scan(text: string): { faults: JsonFault[]; tooDeep?: Span } {
  const scanner = createScanner(text);
  const faults: JsonFault[] = [];
  const closers: string[] = [];
  let comma: Span | undefined;
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const start = scanner.getTokenOffset();
    const span = { start, end: Math.min(text.length, start + scanner.getTokenLength()) };
    const first = text.charAt(start);
    if (first === '/') faults.push({ kind: 'comment', span });
    if (first === '/' || first.trim() === '') continue;
    if (first === '{' || first === '[') closers.push(first === '{' ? '}' : ']');
    if (closers.length > LIMITS.nesting) return { faults, tooDeep: span };
    if (first === closers.at(-1)) {
      closers.pop();
      if (comma) faults.push({ kind: 'trailing-comma', span: comma });
    }
    comma = first === ',' ? span : undefined;
  }
  return { faults };
}

type Explanation = [problem: string, hint: string];

const BY_ERROR: Partial<Record<ReturnType<typeof printParseErrorCode>, Explanation>> = {
  InvalidNumberFormat: ['this is not a number', 'Write a plain number, or put it in double quotes.'],
  UnexpectedEndOfNumber: ['this number is cut short', 'Write a plain number, or put it in double quotes.'],
  PropertyNameExpected: ['a field name is due here', 'Write a name in double quotes, or remove the comma before it.'],
  ValueExpected: ['a value is missing here', 'Add text in double quotes, a number, a list or an object.'],
  ColonExpected: ['a colon is missing before this', 'Put `:` between the name and its value.'],
  CommaExpected: ['a comma is missing before this', 'Put `,` after the value that comes before it.'],
  CloseBraceExpected: ['an object is never closed', 'Add the missing `}`.'],
  CloseBracketExpected: ['a list is never closed', 'Add the missing `]`.'],
  EndOfFileExpected: ['there is more after the end of the top value', 'Look for a `}` too many, or a `{` too few.'],
  UnexpectedEndOfComment: ['a comment starts here, and never ends', 'Remove it. JSON has no comments.'],
  UnexpectedEndOfString: ['this text has no closing quote', 'End it with `"` on the same line.'],
  InvalidUnicode: ['a `\\u` in this text lacks its four hex digits', 'For a backslash, write `\\\\`.'],
  InvalidEscapeCharacter: [
    'this text has a backslash that starts no escape',
    'For a backslash, write `\\\\`. In a path, use `/`.',
  ],
  InvalidCharacter: ['this text holds a raw tab or control character', 'Remove it, or write an escape such as `\\t`.'],
};

// The token itself is never quoted, since it may be a secret that lost its quotes.
function explainToken(token: string, text: string): Explanation {
  const first = String.fromCodePoint(token.codePointAt(0) ?? 0);
  if (/[“”‘’„]/.test(token)) return ['these are curly quotes', 'Use straight double quotes: `"`.'];
  if (first === "'") return ['this is in single quotes', 'Use double quotes: `"`.'];
  if (first === '#') return ['this looks like a comment', 'Remove it. JSON has no comments.'];
  if (text.startsWith('```')) return ['it starts with a Markdown code fence', 'Remove the first and the last line.'];
  if (/^(<{7}|={7}|>{7})/.test(token)) return ['this is a marker of a merge conflict', 'Finish the merge.'];
  if (/^(True|False|None|NULL|undefined)$/.test(token))
    return [`${code(token)} is not a JSON value`, 'Use `true`, `false` or `null`.'];
  if (/[\p{L}\p{N}$_]/u.test(first)) return ['this word has no quotes', 'Put names and text in double quotes.'];
  if (/[\p{Z}\p{C}]/u.test(first)) {
    const point = (first.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
    return [`there is an invisible character here (U+${point})`, 'Replace it with an ordinary space.'];
  }
  return [`${code(first)} does not belong here`, 'Remove it, or put it inside double quotes.'];
}

function explain({ error, offset, length }: ParseError, text: string): JsonFault {
  const end = Math.min(text.length, offset + length);
  // An error at the very end would have nothing to underline.
  const last = text.trimEnd().length;
  const span = end > offset ? { start: offset, end } : { start: Math.max(0, last - 1), end: last };
  const [problem, hint]: Explanation =
    last === 0
      ? ['it is empty', 'Start with an object: `{}`.']
      : (BY_ERROR[printParseErrorCode(error)] ?? explainToken(text.slice(offset, end), text));
  return { kind: 'syntax', span, problem, hint };
}
