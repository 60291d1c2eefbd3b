const LONGEST_QUOTE = 80;

/** Marks text as code in a message: short, on one line, and unable to close the mark. For a file's content, use `code`. */
export function asCode(text: string): string {
  if (text === '') return '`""`';
  const characters = Array.from(text.slice(0, 2 * LONGEST_QUOTE + 2));
  const short = characters.length > LONGEST_QUOTE ? `${characters.slice(0, LONGEST_QUOTE - 1).join('')}…` : text;
  return `\`${visible(short).replaceAll('`', 'ˋ')}\``;
}

/** Spells out what would be invisible, or would steer a terminal or the direction of text. */
export function visible(text: string): string {
  return text.replaceAll(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\u00AD\u200B\u2060\uFEFF]/gu, (character) => {
    if (character === '\n') return '\\n';
    if (character === '\r') return '\\r';
    if (character === '\t') return '\\t';
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
}

/** Splits a message at its backticks. */
export function messageParts(message: string): { text: string; isCode: boolean }[] {
  return message
    .split('`')
    .map((text, index) => ({ text, isCode: index % 2 === 1 }))
    .filter(({ text }) => text !== '');
}

export function formatCount(count: number): string {
  return String(count).replaceAll(/\B(?=(\d{3})+$)/g, ',');
}

/** The form of a word that goes with a count. */
export function plural(count: number, one: string, other = `${one}s`): string {
  return count === 1 ? one : other;
}

export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${plural(count, noun)}`;
}

/** Not with `Intl`, whose first use takes a fifth of the command line's start. */
export function listed(items: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** The first few, and then how many more there are. */
export function listedUpTo(items: readonly string[], most: number): string {
  return listed(items.length > most ? [...items.slice(0, most), `${formatCount(items.length - most)} more`] : items);
}

/** Code points, which is what the length limits count. */
export function characterCount(text: string): number {
  return text.length - (text.match(/[\u{10000}-\u{10FFFF}]/gu)?.length ?? 0);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
