import { createElement } from 'react';
import type { ReactNode } from 'react';
import type { Markup } from '../../core/tools/exercise/types.ts';
import { pageLink } from '../controls/page-link.ts';

function nodeOf(markup: Markup, key: number, hasLinks: boolean): ReactNode {
  if (typeof markup === 'string') return markup;
  const { tag, href, start } = markup;
  const children =
    markup.children.length > 0 ? markup.children.map((child, index) => nodeOf(child, index, hasLinks)) : undefined;
  if (href !== undefined) {
    if (!hasLinks) return createElement('span', { key }, children);
    const link = href.startsWith('#') ? pageLink(href) : { href, target: '_blank', rel: 'noreferrer' };
    return createElement('a', { key, ...link }, children);
  }
  // The panel's own title is above every heading of the text.
  return createElement(/^h\d$/.test(tag) ? 'h3' : tag, { key, start }, children);
}

/** An exercise's text. It comes as a tree of known elements, and a string in it is only ever text. */
export function Markdown({ text, hasLinks = true }: { text: readonly Markup[]; hasLinks?: boolean }): ReactNode {
  return text.map((markup, index) => nodeOf(markup, index, hasLinks));
}
