// To YAML, every ` #` in an unquoted value starts a comment. The author may have meant it as text.
import type { Span, TextDocument } from '../../base/text/document.ts';
import type { Fix } from '../fixes/fix.ts';
import { quote } from './fixes.ts';

/** The author's text reaches at least to `surely`, and at most to `possibly`. */
interface TextEnd {
  surely: number;
  possibly: number;
}

/** `value` ends before its first ` #`, and the rest of that line is searched. */
export function endOfText({ text }: TextDocument, value: Span, isProse: boolean): TextEnd {
  const line = /[^\r\n]*/y;
  line.lastIndex = value.end;
  const rest = line.exec(text)?.[0].trimEnd() ?? '';
  if (!/^[ \t]*#/.test(rest)) return { surely: value.end, possibly: value.end };
  let doubt: number | undefined;
  for (const { 0: mark, index } of rest.matchAll(/(?:^[ \t]*|(?<![ \t])[ \t]+)#/g)) {
    const end = value.end + index;
    // A comment has a space after its `#`. In prose it also follows a finished sentence, or a wide gap.
    const hasSpaceAfter = /^\s?$/.test(rest.charAt(index + mark.length));
    const isSetOff = mark !== ' #' || end === value.start || /[.!?]/.test(text.charAt(end - 1));
    if (hasSpaceAfter && (isSetOff || !isProse)) return { surely: doubt ?? end, possibly: end };
    if (hasSpaceAfter || isSetOff) doubt ??= end;
  }
  return { surely: doubt ?? value.end + rest.length, possibly: value.end + rest.length };
}

/** Where a `#` may be text or a comment, the author chooses. */
export function quoteText(document: TextDocument, start: number, { surely, possibly }: TextEnd, safe: boolean): Fix[] {
  if (surely === possibly) return [quote(document, { start, end: surely }, safe)];
  return [
    { ...quote(document, { start, end: possibly }, false), label: 'Put it in quotes, with the text after `#`' },
    { ...quote(document, { start, end: surely }, false), label: 'Put it in quotes, and keep `#` as a comment' },
  ];
}
