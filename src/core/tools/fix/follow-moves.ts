// Follows what is certain, and lists the rest.
import type { Edit } from '../../base/files/edits.ts';
import { baseName } from '../../base/files/tree.ts';
import type { Files } from '../../base/files/tree.ts';
import { exposuresBy } from './exposures.ts';
import { MentionList } from './mentions/list.ts';
import { rewritesOf } from './mentions/mention.ts';
import type { Mention } from './mentions/mention.ts';
import { mentionSearch } from './mentions/search.ts';
import type { FixProblem } from './problem.ts';
import { followReferences } from './references/follow.ts';
import type { Updates } from './references/follow.ts';
import { TextCache } from './references/text-cache.ts';

export interface Followed extends Updates {
  /** One is gone once all of `solvedBy` are ticked. */
  problems: (FixProblem & { solvedBy?: Mention[] })[];
  mentions: Mention[];
  /** How many more mentions there are than are listed. */
  unlisted: number;
}

/** For edits that move, copy or delete paths. All paths start at the top of `source`, and `roots` are the plugins that the edits are for. */
export async function followMoves(
  source: Files,
  given: readonly Edit[],
  roots: readonly string[] = [''],
  cache = new TextCache(),
): Promise<Followed> {
  const { gone, texts, ...updates } = await followReferences(source, given, roots, cache);
  const list = new MentionList();
  if (texts.length > 0) {
    const search = mentionSearch(source.root, gone, new Set(roots));
    for (const text of texts) list.add(text, search(text));
  }
  const exposures = await exposuresBy(source, given);
  const patterns = list.mentions.filter(({ file, rewrite }) => rewrite && baseName(file) === '.gitignore');
  const left = patterns.length > 0 ? await exposuresBy(source, [...given, ...rewritesOf(patterns)]) : exposures;
  // A pattern may cover other files too, which a tick must not expose.
  const known = new Set(exposures.map(({ file }) => file));
  if (left.some(({ file }) => !known.has(file))) for (const pattern of patterns) pattern.rewrite = undefined;
  const problems = [
    ...(left.length > 0 ? exposures : exposures.map((one) => ({ ...one, solvedBy: patterns }))),
    ...updates.problems,
  ];
  return { ...updates, problems, mentions: list.mentions, unlisted: list.unlisted };
}
