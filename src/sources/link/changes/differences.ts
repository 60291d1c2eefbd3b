// How a repository's files differ from their commit. No file is read: a key tells where in the commit a file was.
import { differingNodes } from '../../../core/base/files/compare.ts';
import { compareNames, EMPTY_FOLDER, joinPath, nodeAt, walk } from '../../../core/base/files/tree.ts';
import type { FileNode, FolderNode, TreeNode } from '../../../core/base/files/tree.ts';
import { gitHubFileOf } from '../../github/keys.ts';
import type { LinkChange } from '../format.ts';

/** A file with content of its own. `from` is the commit's file that it replaces. */
export interface NewContent {
  path: string;
  node: FileNode;
  from?: { path: string; node: FileNode };
}

type Difference = LinkChange | NewContent;

function placeInCommit(commit: FolderNode, node: TreeNode): string | undefined {
  if (node.kind !== 'file' || !('key' in node.content)) return undefined;
  const path = gitHubFileOf(node.content)?.path;
  const there = path === undefined ? undefined : nodeAt(commit, path);
  return there?.kind === 'file' && 'key' in there.content && there.content.key === node.content.key ? path : undefined;
}

/** The commit's folder that most of this one's files come from. */
function originOf(commit: FolderNode, folder: FolderNode): string | undefined {
  const votes = new Map<string, number>();
  for (const [inner, node] of walk(folder)) {
    const place = placeInCommit(commit, node);
    const origin = place?.endsWith(`/${inner}`) ? place.slice(0, -inner.length - 1) : undefined;
    if (origin !== undefined) votes.set(origin, (votes.get(origin) ?? 0) + 1);
  }
  return [...votes].toSorted(([a, forA], [b, forB]) => forB - forA || compareNames(a, b))[0]?.[0];
}

/** In the order in which they are applied. A folder that was moved or copied is one difference. */
export function differencesFrom(commit: FolderNode, root: FolderNode): Difference[] {
  /** `origin` is the commit's folder that the one at `prefix` started as. */
  function* compare(folder: FolderNode, prefix: string, origin: string | undefined): Generator<Difference> {
    const start = origin === undefined ? undefined : nodeAt(commit, origin);
    for (const { path: inner, old, next } of differingNodes(start?.kind === 'folder' ? start : EMPTY_FOLDER, folder)) {
      const [path, oldPath] = [joinPath(prefix, inner), joinPath(origin ?? '', inner)];
      if (!next) yield { path, remove: true };
      else if (next.kind === 'link') {
        if (old?.kind !== 'link' || old.target !== next.target) yield { path, link: next.target };
      } else if (next.kind === 'file') {
        const from = placeInCommit(commit, next);
        const replaced = old?.kind === 'file' ? { path: oldPath, node: old } : undefined;
        if (from === undefined) yield { path, node: next, from: replaced };
        else if (from !== replaced?.path || replaced.node.executable !== next.executable)
          yield { path, from, executable: next.executable };
      } else {
        const from = originOf(commit, next);
        yield from === undefined ? { path, folder: true } : { path, from };
        yield* compare(next, path, from);
      }
    }
  }
  return [...compare(root, '', '')];
}
