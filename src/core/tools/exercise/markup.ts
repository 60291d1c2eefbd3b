import MarkdownIt from 'markdown-it';
import { messageParts } from '../../base/text/wording.ts';
import { TAGS } from './types.ts';
import type { Markup, MarkupElement } from './types.ts';

// Raw HTML stays text. Every address is let through to here, so that a refused one can be named.
const parser = new MarkdownIt({ html: false, maxNesting: 20 });
parser.validateLink = () => true;

type Token = ReturnType<typeof parser.parse>[number];

const DEEPEST = 40;
const SAFE_ADDRESS = /^(https?:\/\/|mailto:|#)/i;

/** Told of what is shown as its text alone. */
type OnDropped = (kind: 'picture' | 'link', address: string) => void;

function elementOf(token: Token, onDropped: OnDropped): MarkupElement | undefined {
  const tag = TAGS.find((known) => known === token.tag);
  if (!tag || token.hidden) return undefined;
  const [href, start] = [String(token.attrGet('href') ?? ''), token.attrGet('start')];
  if (tag !== 'a') return { tag, children: [], ...(start !== null && { start: Number(start) }) };
  if (SAFE_ADDRESS.test(href)) return { tag, children: [], href };
  onDropped('link', href);
  return undefined;
}

function treeOf(tokens: readonly Token[], onDropped: OnDropped): Markup[] {
  const top: Markup[] = [];
  const open = [top];
  for (const token of tokens) {
    const { type, content, nesting, children } = token;
    const here = open.at(-1) ?? top;
    if (nesting === -1) open.pop();
    else if (nesting === 1) {
      const element = open.length < DEEPEST ? elementOf(token, onDropped) : undefined;
      if (element) here.push(element);
      open.push(element?.children ?? here);
    } else if (children) {
      if (type === 'image') onDropped('picture', String(token.attrGet('src')));
      for (const child of treeOf(children, onDropped)) here.push(child);
    } else if (type === 'fence' || type === 'code_block') here.push({ tag: 'pre', children: [content.trimEnd()] });
    else if (type === 'code_inline') here.push({ tag: 'code', children: [content] });
    else if (type === 'hr' || type === 'hardbreak') here.push({ tag: type === 'hr' ? 'hr' : 'br', children: [] });
    else if (type === 'softbreak') here.push('\n');
    else if (content !== '') here.push(content);
  }
  return top;
}

export function blocksOf(markdown: string, onDropped: OnDropped): Markup[] {
  return treeOf(parser.parse(markdown, {}), onDropped);
}

export function inlineOf(markdown: string, onDropped: OnDropped): Markup[] {
  return treeOf(parser.parseInline(markdown.trim(), {}), onDropped);
}

/** For our own sentences, where only backticks are markup. */
export function markupOfMessage(message: string): Markup[] {
  return messageParts(message).map(({ text, isCode }) => (isCode ? { tag: 'code', children: [text] } : text));
}
