// Finds the markers in Markdown, and the address that each one comes before.
import { LINK_MARK, readMarkdown } from '../../core/base/syntax/markdown.ts';
import { blanked } from '../../core/base/text/document.ts';
import type { Span } from '../../core/base/text/document.ts';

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

const COMMENT = new RegExp(String.raw`^(?:<!--|\{/\*)\s*${MARKER}(?::|(?![\w-]))(.*)...$`, 's');

/** Only an address that is empty, ends in `#` or holds a plugin is ours. So a marker that lost its link takes no other. */
const OURS = /^$|^[^#\s]*#(?:v\d+\/[^#\s]*)?$/;

function spansBetween(text: string, opener: string, closer: string): Span[] {
  const spans: Span[] = [];
  for (let start = text.indexOf(opener); start >= 0;) {
    const end = text.indexOf(closer, start + opener.length) + closer.length;
    if (end < closer.length) break;
    spans.push({ start, end });
    start = text.indexOf(opener, end);
  }
  return spans;
}

/**
 * A marker's link is in the first paragraph that follows it, and before any other marker. `unreadFrom` is where the parser
 * gave up, if the text from there on may have a marker or its link.
 */
export function markersIn(text: string, isMdx: boolean): { markers: Marker[]; unreadFrom: number | undefined } {
  const { links, code, comments, blocks, unreadFrom } = readMarkdown(text, {
    isMdx,
    isWanted: (piece) => LINK_MARK.test(piece) || /<|\{\/\*/.test(piece),
  });
  // To Markdown, MDX's comments and what is inside `<code>` are ordinary text.
  const body = blanked(text, [{ start: 0, end: blocks[0]?.start ?? 0 }, ...code, ...comments]).slice(0, unreadFrom);
  const examples = spansBetween(body, '<code>', '</code>');
  const mdxComments = spansBetween(blanked(body, examples), '{/*', '*/}');
  const prose = blanked(blanked(body, examples), mdxComments);
  const outsideExamples = blanked(text, examples);
  const codeStarts = new Set(code.map(({ start }) => start));

  const found = [...comments, ...mdxComments]
    .toSorted((a, b) => a.start - b.start)
    .flatMap((span) => {
      const words = COMMENT.exec(text.slice(span.start, span.end))?.[1];
      return words === undefined || outsideExamples[span.start] === '\n' ? [] : { ...span, words };
    });
  const ours = links.filter(
    ({ start, end, isImage }) => !isImage && prose[start] !== '\n' && OURS.test(text.slice(start, end)),
  );
  let [blockAt, linkAt] = [0, 0];
  const markers = found.map(({ start, end, words }, index): Marker => {
    const next = found[index + 1]?.start ?? text.length;
    // Another comment, such as one for a formatter, may come between.
    const isPassed = (block: Span): boolean =>
      block.end <= end ||
      (block.end <= next &&
        !codeStarts.has(block.start) &&
        prose.slice(Math.max(end, block.start), block.end).trim() === '');
    let block = blocks[blockAt];
    while (block && isPassed(block)) block = blocks[++blockAt];
    let link = ours[linkAt];
    while (link && link.start < end) link = ours[++linkAt];
    const address =
      link && block && link.end <= Math.min(block.end, next)
        ? { start: link.start, end: link.end, isAttribute: link.form === 'attribute' }
        : undefined;
    return { start, words, address };
  });
  const isCut =
    unreadFrom !== undefined && (text.includes(MARKER, unreadFrom) || markers.at(-1)?.address === undefined);
  return { markers, unreadFrom: isCut ? unreadFrom : undefined };
}
