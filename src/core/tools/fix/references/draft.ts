import type { Edit } from '../../../base/files/edits.ts';
import { spliced } from '../../../base/text/document.ts';
import type { Span } from '../../../base/text/document.ts';

export type Replacement = Span & { insert: string };

/** A file at its new place, with its old text and the changes that are certain. */
export interface Draft {
  path: string;
  /** The byte-order mark, if it has one. */
  mark: string;
  text: string;
  certain: Replacement[];
}

export function editOf(draft: Draft, more: readonly Replacement[] = []): Edit & { path: string } {
  const { path, mark, text, certain } = draft;
  return { op: 'write', path, content: { text: mark + spliced(text, [...certain, ...more]) } };
}
