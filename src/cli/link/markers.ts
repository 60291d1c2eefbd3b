// Finds the markers in Markdown, and the address that each one comes before.
import { blanked } from '../../core/base/text/document.ts';
import type { Span } from '../../core/base/text/document.ts';
import { blocksOf } from './blocks.ts';

export const MARKER = 'playground-link';

interface Address extends Span {
  isAttribute: boolean;
}

interface Marker {
  start: number;
  /** The folder and the options, as they are written. */
  words: string;
  address: Address | undefined;
}

const CLOSERS: Record<string, string> = { '<!--': '-->', '{/*': '*/}', '<code>': '</code>' };
const COMMENT = new RegExp(String.raw`^(?:<!--|\{/\*)\s*${MARKER}(?::|(?![\w-]))(.*)...$`, 's');

function isEscaped(text: string, offset: number): boolean {
  let start = offset;
  while (text[start - 1] === '\\') start--;
  return (offset - start) % 2 === 1;
}

/** The code spans and comments of a block. Whichever starts first wins. */
function asidesIn(block: string): Span[] {
  const tokens = [...block.matchAll(/`+|<!--|-->|\{\/\*|\*\/\}|<\/?code>/g)];
  const lastOf = new Map(tokens.map((token) => [token[0], token.index]));
  const spans: Span[] = [];
  let open: { start: number; closer: string } | undefined;
  for (const { 0: token, index } of tokens) {
    if (open) {
      if (token !== open.closer) continue;
      spans.push({ start: open.start, end: index + token.length });
      open = undefined;
    } else {
      const opener = isEscaped(block, index) ? token.slice(1) : token;
      const closer = opener.startsWith('`') ? opener : CLOSERS[opener];
      if (closer && (lastOf.get(closer) ?? 0) > index) open = { start: index, closer };
    }
  }
  return spans;
}

const ADDRESSES = new RegExp(
  [
    // A picture is matched so that it can be skipped.
    String.raw`!\[[^[\]]*\]\([^\s()]*|<img\s[^<>]*`,
    String.raw`\s(?:src|href)=(?:"(?<double>[^"\s]*)"|'(?<single>[^'\s]*)')`,
    String.raw`\](?:\(|:)[ \t]*<(?<angled>[^\s<>]*)>`,
    String.raw`\]\([ \t]*(?<inline>[^\s()<]*)(?=[\s)])`,
    String.raw`\]:[ \t]*(?<defined>[^\s<]+)`,
    String.raw`<(?<automatic>https?:[^\s<>]+)>`,
  ].join('|'),
  'dg',
);

/** Only an address that is empty, ends in `#` or holds a plugin is ours. So a marker that lost its link takes no other. */
function addressIn(prose: string, offset: number): Address | undefined {
  for (const { indices } of prose.matchAll(ADDRESSES)) {
    const [form, span] = Object.entries(indices?.groups ?? {}).find(([, one]) => one !== undefined) ?? [];
    if (span && /^$|^[^#]*#(?:v\d+\/[^#]*)?$/.test(prose.slice(...span)))
      return { start: offset + span[0], end: offset + span[1], isAttribute: form === 'double' || form === 'single' };
  }
  return undefined;
}

/** A marker's link is in the first paragraph that follows it, and before any other marker. */
export function markersIn(text: string, isMdx: boolean): Marker[] {
  const markers: Marker[] = [];
  let waiting: Marker | undefined;
  for (const { start, end, isCode } of blocksOf(text, isMdx)) {
    const block = isCode ? '' : text.slice(start, end);
    const asides = asidesIn(block);
    const prose = blanked(block, asides);
    let from = 0;
    const searchUpTo = (to: number): void => {
      if (waiting) waiting.address ??= addressIn(prose.slice(from, to), start + from);
    };
    for (const aside of asides) {
      const words = COMMENT.exec(block.slice(aside.start, aside.end))?.[1];
      if (words === undefined) continue;
      searchUpTo(aside.start);
      waiting = { start: start + aside.start, words, address: undefined };
      markers.push(waiting);
      from = aside.end;
    }
    searchUpTo(block.length);
    // Another comment, such as one for a formatter, may come between.
    if (isCode || prose.slice(from).trim() !== '') waiting = undefined;
  }
  return markers;
}
