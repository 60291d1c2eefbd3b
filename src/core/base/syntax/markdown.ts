// The links, code and blocks of a Markdown file, with their offsets.
import { parse, postprocess, preprocess } from 'micromark';
import { decodeString } from 'micromark-util-decode-string';
import { blanked } from '../text/document.ts';
import type { Span } from '../text/document.ts';
import { bodyStartOf } from './frontmatter.ts';

/** The span is that of the address, without any quotes or angle brackets. */
export interface Link extends Span {
  /** With its escapes and entities decoded. */
  address: string;
  form: 'plain' | 'angled' | 'attribute';
  isImage: boolean;
}

/** Each list is in the order of the text. */
export interface Markdown {
  /** Inline links, images, reference definitions, autolinks, and HTML's `src` and `href`. */
  links: Link[];
  /** Blocks and spans of code. */
  code: Span[];
  comments: Span[];
  /** Paragraphs, headings and the like, at any depth in lists and quotes. */
  blocks: Span[];
  /** Set if the rest of the text would take too long to parse. Nothing is known of it. */
  unreadFrom?: number;
}

interface Options {
  /** In MDX, an indent does not make code, and a tag does not hide Markdown. */
  isMdx?: boolean;
  /** The parser is slow. A piece of the text that is not wanted may come back as one block, with no links or code. */
  isWanted: (piece: string, start: number) => boolean;
}

/** Every link has one of these, apart from an autolink. */
export const LINK_MARK = /\][(:]|\b(?:src|href)\s*=/i;

const LONG_PIECE = 2000;
const BLOCKS = new Set(['paragraph', 'definition', 'atxHeading', 'setextHeading', 'thematicBreak', 'htmlFlow']);
const CODE_BLOCKS = new Set(['codeFenced', 'codeIndented']);
const CONTAINERS = new Set(['blockQuote', 'listOrdered', 'listUnordered']);
const MAY_OPEN_OR_CLOSE = /```|~~~|^ {0,3}</m;

/**
 * micromark takes quadratic time on many inputs, so it gets the text in pieces. An unindented line after a blank one ends
 * every block but fenced code and raw HTML. A long table or list is also cut between two of its rows.
 */
function* piecesOf(text: string, from: number): Generator<Span> {
  let start = from;
  for (const { index } of text.matchAll(/(?<=[\r\n])[^ \t\r\n]/g)) {
    if (index <= start) continue;
    if (
      index - start < LONG_PIECE &&
      !/(?:\n|\r(?!\n))[ \t]*(?:\r\n?|\n)$/.test(text.slice(Math.max(start, index - 20), index))
    )
      continue;
    yield { start, end: index };
    start = index;
  }
  yield { start, end: text.length };
}

/** At worst, the parser reads the whole piece again at each mark or line. A unit takes up to about 10 ns. */
function workOf(piece: string): number {
  const marks = piece.length - piece.replaceAll(/[\n<>[\]`\\]|\r(?!\n)|[-+*.)][ \t]/g, '').length;
  return (marks + 10) * (piece.length + 1000);
}

// Setting a parser up takes longer than parsing most pieces.
const parsers = new Map<boolean, ReturnType<typeof parse>>();

function tokensOf(piece: string, isMdx: boolean): ReturnType<typeof postprocess> {
  // Emphasis hides no link, and is slow to match.
  const disable = { null: ['attention', ...(isMdx ? ['codeIndented', 'htmlFlow'] : [])] };
  const parser = parsers.get(isMdx) ?? parse({ extensions: [{ disable }] });
  parsers.set(isMdx, parser);
  // This is all that it keeps of a text.
  parser.defined = [];
  parser.lazy = {};
  return postprocess(parser.document().write(preprocess()(piece, undefined, true)));
}

/** Frontmatter is passed over. */
export function readMarkdown(text: string, { isMdx = false, isWanted }: Options): Markdown {
  const found: Markdown = { links: [], code: [], comments: [], blocks: [] };
  const html: Span[] = [];
  let workLeft = Math.min(20_000_000 + 400 * text.length, 200_000_000);
  /** The block that the last piece ended in. Its first line is put before the next piece. */
  let open: { block: Span; firstLine: string } | undefined;

  function addLink(start: number, end: number, form: Link['form'], isImage: boolean): void {
    found.links.push({ start, end, address: decodeString(text.slice(start, end)), form, isImage });
  }

  function read(piece: string, pieceEnd: number): void {
    const shift = pieceEnd - piece.length;
    const owners: string[] = [];
    let continued = open;
    open = undefined;
    for (const [event, token] of tokensOf(piece, isMdx)) {
      const { type } = token;
      if (event === 'exit') {
        owners.pop();
        continue;
      }
      const span = { start: token.start.offset + shift, end: token.end.offset + shift };
      const { start, end } = span;
      if (BLOCKS.has(type) || CODE_BLOCKS.has(type)) {
        const block = continued?.block ?? span;
        block.end = end;
        if (!continued) {
          found.blocks.push(block);
          if (CODE_BLOCKS.has(type) || /^ *<(pre|script|style|textarea)(\s|>|$)/i.test(text.slice(start, start + 20)))
            found.code.push(block);
          else if (type === 'htmlFlow') html.push(block);
        }
        if (end === pieceEnd && /^(codeFenced|htmlFlow)$/.test(type) && !owners.some((one) => CONTAINERS.has(one)))
          open = { block, firstLine: continued?.firstLine ?? `${/.*/.exec(text.slice(start, end))?.[0]}\n` };
        continued = undefined;
      } else if (type === 'codeText') found.code.push(span);
      else if (type === 'htmlText') html.push(span);
      else if (type === 'autolinkProtocol') addLink(start, end, 'angled', false);
      else if (type === 'resource' && /^\(\s*\)$/.test(text.slice(start, end)))
        addLink(start + 1, start + 1, 'plain', owners.at(-1) === 'image');
      // `[^1]: Smith.` is a footnote.
      else if (
        type === 'resourceDestination' ||
        (type === 'definitionDestination' && !isFootnote(found.blocks.at(-1)))
      ) {
        const angle = text[start] === '<' ? 1 : 0;
        addLink(start + angle, end - angle, angle ? 'angled' : 'plain', owners.at(-2) === 'image');
      }
      owners.push(type);
    }
  }

  const isFootnote = (block: Span | undefined): boolean => text.startsWith('[^', block?.start);

  const bodyStart = bodyStartOf(text);
  for (const { start, end } of piecesOf(text, bodyStart)) {
    const own = text.slice(start, end);
    const isInCode = open !== undefined && !open.firstLine.trimStart().startsWith('<');
    if (MAY_OPEN_OR_CLOSE.test(own) || (open ? !isInCode : isWanted(own, start))) {
      const piece = (open?.firstLine ?? '') + own;
      workLeft -= workOf(piece);
      if (workLeft < 0) {
        found.unreadFrom = start;
        break;
      }
      read(piece, end);
    } else if (open) open.block.end = end;
    else found.blocks.push({ start, end });
  }

  // micromark does not look inside HTML. To it, a JSX tag is mere text.
  found.comments = html.flatMap(({ start, end }) =>
    Array.from(text.slice(start, end).matchAll(/<!--[^]*?(?:-->|$)/g), ({ 0: { length }, index }) => ({
      start: start + index,
      end: start + index + length,
    })),
  );
  const prose = blanked(text, [{ start: 0, end: bodyStart }, ...found.code, ...found.comments]).slice(
    0,
    found.unreadFrom,
  );
  for (const { 0: tag, index } of prose.matchAll(/<[a-z][\w.-]*\s[^<>]*/gi)) {
    for (const { indices } of tag.matchAll(/\s(?:src|href)\s*=\s*(?:"([^"]*)"|'([^']*)')/dgi)) {
      const [start = 0, end = 0] = indices?.[1] ?? indices?.[2] ?? [];
      addLink(index + start, index + end, 'attribute', /^<img\s/i.test(tag));
    }
  }
  found.links.sort((a, b) => a.start - b.start);
  return found;
}
