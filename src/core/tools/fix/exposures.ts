// What git ignores is private, so no move or copy may put it where git would add it. Nor may one hide a file from git.
import { applyEdits } from '../../base/files/edits.ts';
import type { Edit } from '../../base/files/edits.ts';
import { ignoredIn } from '../../base/files/git-ignore.ts';
import { isTransfer, nearest, placesBefore } from '../../base/files/moves.ts';
import { joinPath, nodeAt } from '../../base/files/tree.ts';
import type { Files, FolderNode } from '../../base/files/tree.ts';
import { inRepository } from '../../layouts/source.ts';
import { code } from '../../masking/quoting.ts';
import type { FixProblem } from './problem.ts';

/** All paths start at the top of `source`. */
export async function exposuresBy(source: Files, edits: readonly Edit[]): Promise<FixProblem[]> {
  const transfers = edits.filter(isTransfer);
  const [first] = transfers;
  const was = first && (await ignoredIn(source));
  if (!was) return [];
  const after = { ...source, root: applyEdits(source.root, edits) };
  const is = await ignoredIn(after);
  if (was.paths.size + is.paths.size === 0) return [];
  const originOf = placesBefore(transfers);
  const causes = new Map(transfers.map(({ op, from, to }) => [to, op === 'move' ? from : to]));
  // A file that stays is exposed when its `.gitignore` moves away.
  const fallback = causes.get((transfers.find(({ from }) => from.endsWith('.gitignore')) ?? first).to) ?? '';
  const shown = (path: string): string => code(inRepository(source, path));

  function* problemsIn(folder: FolderNode, prefix: string): Generator<FixProblem> {
    for (const [name, node] of folder.children) {
      const path = joinPath(prefix, name);
      const file = originOf(path);
      const isSecret = was?.has(file) === true;
      if (isSecret && is.has(path)) continue;
      if (node.kind === 'folder') yield* node.unreadable ? [] : problemsIn(node, path);
      else if (isSecret || (is.has(path) && nodeAt(source.root, file))) {
        const when = file === path ? 'after this change' : `as ${shown(path)}`;
        const why = isSecret
          ? `Git ignores ${shown(file)}, but would add it ${when}.`
          : `Git would ignore ${shown(file)} ${when}, so the next commit would leave it out.`;
        yield { moved: causes.get(nearest(causes, path) ?? '') ?? fallback, file, why, isSecret };
      }
    }
  }
  return [...problemsIn(after.root, '')];
}
