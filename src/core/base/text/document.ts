import type { Location, Position } from './location.ts';

export const BOM = '\uFEFF';

/** Offsets into a document's text; `end` is not included. */
export interface Span {
  start: number;
  end: number;
}

/** A file's text without its byte-order mark, and the way from offsets to lines and columns. */
export class TextDocument {
  readonly text: string;
  readonly hasBom: boolean;
  readonly location: Location;
  // Lines are found only as far as they are asked for, which in a skill is seldom past the frontmatter.
  readonly #lineStarts = [0];
  /** With an LF at the end of every line, and the same offsets. */
  #withLf: string | undefined;
  #searched = 0;

  constructor(location: Location, saved: string) {
    this.location = location;
    this.hasBom = saved.startsWith(BOM);
    this.text = this.hasBom ? saved.slice(1) : saved;
  }

  /** The file that an edit must change. */
  get file(): string {
    return this.location.target ?? this.location.path;
  }

  get lineEnd(): string {
    return lineEndOf(this.text);
  }

  at({ start, end }: Span): Location {
    return { ...this.location, range: { start: this.position(start), end: this.position(end) } };
  }

  position(offset: number): Position {
    const starts = this.#lineStarts;
    const inside = Math.min(offset, this.text.length);
    const text = (this.#withLf ??= this.text.replaceAll(/\r(?!\n)/g, '\n'));
    while (this.#searched <= inside) {
      this.#searched = text.indexOf('\n', this.#searched) + 1 || Infinity;
      if (this.#searched < Infinity) starts.push(this.#searched);
    }
    let low = 0;
    for (let high = starts.length - 1; low < high;) {
      const middle = Math.ceil((low + high) / 2);
      if ((starts[middle] ?? 0) <= inside) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: inside - (starts[low] ?? 0) + 1 };
  }

  /** The line that holds an offset, without its line end. */
  lineAround(offset: number): Span {
    const start = Math.min(offset, this.text.length) - (this.position(offset).column - 1);
    const lineEnd = /[\r\n]|$/g;
    lineEnd.lastIndex = offset;
    return { start, end: lineEnd.exec(this.text)?.index ?? this.text.length };
  }

  indentAt(offset: number): string {
    const { start } = this.lineAround(offset);
    return /^[ \t]*/.exec(this.text.slice(start, offset))?.[0] ?? '';
  }
}

export function lineEndOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}

export function spliced(text: string, splices: readonly (Span & { insert: string })[]): string {
  let result = '';
  let done = 0;
  for (const { start, end, insert } of splices.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(done, start) + insert;
    done = end;
  }
  return result + text.slice(done);
}

/** Hides spans from a search, and keeps the offsets. */
export function blanked(text: string, spans: readonly Span[], filler = '\n'): string {
  return spliced(
    text,
    spans.map(({ start, end }) => ({ start, end, insert: filler.repeat(end - start) })),
  );
}
