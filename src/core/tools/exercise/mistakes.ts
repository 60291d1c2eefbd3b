import type { Span, TextDocument } from '../../base/text/document.ts';
import type { Range } from '../../base/text/location.ts';
import { nearSpelling } from '../../base/text/spelling.ts';
import { listed } from '../../base/text/wording.ts';
import { code } from '../../masking/quoting.ts';
import { EXERCISE_LIMITS } from './limits.ts';
import type { ExerciseFinding } from './types.ts';

export function rangeOf(document: TextDocument, { start, end }: Span): Range {
  return { start: document.position(start), end: document.position(end) };
}

/** The hint for a word that is not among the known ones. */
export function suggestion(word: string, known: readonly string[], otherwise?: string): string {
  const meant = nearSpelling(word, known);
  if (meant !== undefined) return `Did you mean ${code(meant)}?`;
  return otherwise ?? `Use ${listed(known.map(code), 'or')}.`;
}

/** Collects the findings of one `EXERCISE.md`. */
export class Mistakes {
  readonly document: TextDocument;
  /** It goes on counting when the list is full. */
  errors = 0;
  readonly #found = new Map<string, ExerciseFinding>();
  readonly #counts = { error: 0, warning: 0 };

  constructor(document: TextDocument) {
    this.document = document;
  }

  add(severity: ExerciseFinding['severity'], span: Span, message: string, hint: string): undefined {
    if (severity === 'error') this.errors++;
    // An alias is read once for each use.
    const key = `${span.start} ${message}`;
    if (this.#found.has(key) || ++this.#counts[severity] > EXERCISE_LIMITS.findings) return;
    this.#found.set(key, { severity, message, hint, range: rangeOf(this.document, span) });
  }

  error(span: Span, message: string, hint: string): undefined {
    this.add('error', span, message, hint);
  }

  get findings(): ExerciseFinding[] {
    return [...this.#found.values()].toSorted((a, b) => a.range.start.line - b.range.start.line);
  }
}
