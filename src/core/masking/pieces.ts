// Parts of a value that remember where in it they stand.
import type { Span } from '../base/text/document.ts';

/** Stands for text that has been dealt with, such as a placeholder, and keeps the offsets. */
export const DONE = '\0';

export function blank(text: string): string {
  return DONE.repeat(text.length);
}

export interface Piece {
  text: string;
  at: number;
}

export function cut({ text, at }: Piece, start: number, end = text.length): Piece {
  return { text: text.slice(start, end), at: at + start };
}

export function piecesOf({ text, at }: Piece, pattern: RegExp): Piece[] {
  return Array.from(text.matchAll(pattern), (match) => ({ text: match[0], at: at + match.index }));
}

export function spanOf({ text, at }: Piece): Span {
  return { start: at, end: at + text.length };
}

/** All of it that is not dealt with, without the blanks at its ends. */
export function whole(piece: Piece): Span[] {
  return piecesOf(piece, /[^\0\s](?:[^\0]*[^\0\s])?/g)
    .filter(({ text }) => !/^[\s./\\:=,@-]+$/.test(text))
    .map(spanOf);
}
