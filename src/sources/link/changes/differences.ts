// How a repository's files differ from their commit. No file is read: a key tells where in the commit a file was.
import { compareNames, EMPTY_FOLDER, joinPath, nodeAt, walk } from '../../../core/base/files/tree.ts';
import type { FileNode, FolderNode, TreeNode } from '../../../core/base/files/tree.ts';
import { gitHubFileOf } from '../../github/keys.ts';
import type { Change } from '../format.ts';

/** A file with content of its own. `from` is the commit's file that it replaces. */
export interface NewContent {
  path: string;
  node: FileNode;
  from?: { path: string; node: FileNode };
}

type Difference = Change | NewContent;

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
  const differences: Difference[] = [];

  function compareFolders(now: FolderNode, path: string, origin: string | undefined): void {
    const found = origin === undefined ? undefined : nodeAt(commit, origin);
    const old = found?.kind === 'folder' ? found : EMPTY_FOLDER;
    for (const name of old.children.keys())
      if (!now.children.has(name)) differences.push({ path: joinPath(path, name), remove: true });
    for (const [name, node] of now.children) {
      const was = old.children.get(name);
      if (was !== node) compare(node, joinPath(path, name), was, joinPath(origin ?? '', name));
    }
  }

  function compare(node: TreeNode, path: string, was: TreeNode | undefined, origin: string): void {
    if (node.kind === 'link') {
      if (was?.kind !== 'link' || was.target !== node.target) differences.push({ path, link: node.target });
    } else if (node.kind === 'file') {
      const from = placeInCommit(commit, node);
      const isSame = from === origin && was?.kind === 'file' && was.executable === node.executable;
      if (from === undefined)
        differences.push({ path, node, from: was?.kind === 'file' ? { path: origin, node: was } : undefined });
      else if (!isSame) differences.push({ path, from, executable: node.executable });
    } else if (was?.kind === 'folder') compareFolders(node, path, origin);
    else {
      const from = originOf(commit, node);
      differences.push(from === undefined ? { path, folder: true } : { path, from });
      compareFolders(node, path, from);
    }
  }

  compareFolders(root, '', '');
  return differences;
}
