// As much of CommonMark's block structure as it takes to tell prose from code.
import { findFences } from '../../core/base/syntax/frontmatter.ts';
import type { Span } from '../../core/base/text/document.ts';

interface Block extends Span {
  isCode: boolean;
}

/** A block quote, or a list item by the width of its indent. */
type Container = '>' | number;

const DEEPEST = 50;
const QUOTE = /^ {0,3}> ?/;
const ITEM = /^ {0,3}(?:[-+*]|\d{1,9}[.)])(?: {1,4}(?! )| |$)/;

/** What is left of a line inside the containers that it continues, and how many those are. */
function continued(line: string, containers: readonly Container[]): { rest: string; depth: number } {
  let rest = line;
  for (const [depth, container] of containers.entries()) {
    // The end of a line continues every list item, and no quote.
    if (rest === '')
      return { rest, depth: containers.includes('>', depth) ? containers.indexOf('>', depth) : containers.length };
    const width = container === '>' ? QUOTE.exec(rest)?.[0].length : container;
    if (width === undefined || (container !== '>' && rest.slice(0, width).trim() !== '')) return { rest, depth };
    rest = rest.slice(width);
  }
  return { rest, depth: containers.length };
}

/** For a line that starts a block which may hold blank lines. `closesItself` is true when it also ends there. */
function runFrom(line: string, indent: string): { end: RegExp; isCode: boolean; closesItself: boolean } | undefined {
  const fence = /^(?:`{3,}(?=[^`]*$)|~{3,})/.exec(line.slice(0, 1000))?.[0];
  if (fence)
    return { end: new RegExp(`^${indent}${fence[0]}{${fence.length},} *$`), isCode: true, closesItself: false };
  const tag = /^<(pre|script|style|textarea)(?=[\s>]|$)/i.exec(line)?.[1];
  const end = tag ? new RegExp(`</${tag}>`, 'i') : line.startsWith('<!--') ? /-->/ : line.startsWith('{/*') && /\*\//;
  return end ? { end, isCode: tag !== undefined, closesItself: end.test(line) } : undefined;
}

/** The blocks after any frontmatter, in order. In MDX, an indent does not make code. */
export function blocksOf(text: string, isMdx: boolean): Block[] {
  const blocks: Block[] = [];
  const indent = isMdx ? ' *' : ' {0,3}';
  let containers: Container[] = [];
  let runEnd: RegExp | undefined;
  let isInParagraph = false;

  const fences = findFences(text);
  const lines = /([^\r\n]*)(?:\r\n?|\n|$)/y;
  lines.lastIndex = fences.kind === 'closed' ? fences.bodyStart : 0;
  while (lines.lastIndex < text.length) {
    const start = lines.lastIndex;
    const line = lines.exec(text)?.[1] ?? '';
    const end = start + line.length;
    const last = blocks.at(-1);
    let { rest, depth } = continued(line.replaceAll('\t', '    '), containers);
    if (last && runEnd && depth === containers.length) {
      last.end = end;
      if (runEnd.test(rest)) runEnd = undefined;
      continue;
    }

    const inner = containers.slice(0, depth);
    for (let mark; inner.length < DEEPEST && (mark = (QUOTE.exec(rest) ?? ITEM.exec(rest))?.[0]);) {
      inner.push(mark.includes('>') ? '>' : mark.length);
      rest = rest.slice(mark.length);
    }
    const content = rest.trimStart();
    const isIndented = !isMdx && rest.startsWith('    ');
    const run = isIndented ? undefined : runFrom(content, indent);
    // A heading, a rule or a table's row.
    const isOneLine = !isIndented && /^(?:#{1,6}(?: |$)|\||[-=*_]{3,} *$)/.test(content.slice(0, 1000));
    const isText = content !== '' && !run && !isOneLine;
    if (last && isInParagraph && isText && inner.length === depth) {
      last.end = end;
      continue;
    }
    containers = inner;
    runEnd = run?.closesItself ? undefined : run?.end;
    isInParagraph = isText && !isIndented;
    if (content !== '') blocks.push({ start, end, isCode: run?.isCode ?? isIndented });
  }
  return blocks;
}
