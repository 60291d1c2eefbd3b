// A place that may refer to a path which is moved or deleted. It changes only if the user says so.
import type { Edit } from '../../../base/files/edits.ts';
import { groupBy } from '../../../base/group-by.ts';
import type { Span } from '../../../base/text/document.ts';
import { editOf } from '../references/draft.ts';
import type { Draft, Replacement } from '../references/draft.ts';

/** One stretch of a text that a search found. */
export interface Hit extends Span {
  /** The path that is moved or deleted. */
  moved: string;
  /** `path` is written like that path, `outside` leads out of it, and `word` only has the same name. */
  kind: 'path' | 'outside' | 'word';
  /** What it would become. Left out if we cannot tell. */
  insert?: string;
}

/** The hits in one line. */
export interface Mention extends Pick<Hit, 'moved' | 'kind'> {
  /** At its place before the change. */
  file: string;
  line: number;
  /** The line, shortened and free of likely secrets. */
  parts: { text: string; isHit?: boolean; insert?: string }[];
  rewrite?: { draft: Draft; replacements: Replacement[] };
}

/** They go after the edits of the move itself. */
export function rewritesOf(ticked: readonly Mention[]): (Edit & { path: string })[] {
  const rewrites = ticked.flatMap(({ rewrite }) => rewrite ?? []);
  return Array.from(
    groupBy(rewrites, ({ draft }) => draft),
    ([draft, own]) =>
      editOf(
        draft,
        own.flatMap(({ replacements }) => replacements),
      ),
  );
}
