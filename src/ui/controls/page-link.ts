import { isEmbed, playgroundUrl } from '../../state/shell/embed.ts';

/** An embed has no pages, so there a link to one opens the playground. */
export function pageLink(hash: string): { href: string; target?: string } {
  return isEmbed ? { href: playgroundUrl + hash, target: '_blank' } : { href: hash };
}
