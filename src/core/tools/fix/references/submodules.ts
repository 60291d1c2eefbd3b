// Git records a submodule's place in its index too, so neither a patch nor a change on disk can move one.
import { holdsInstalledPackages } from '../../../base/files/installed.ts';
import { pathSearch } from '../../../base/files/search.ts';
import { joinPath, nodeAt, parentPath } from '../../../base/files/tree.ts';
import type { Files } from '../../../base/files/tree.ts';
import type { TextCache } from './text-cache.ts';

interface Submodule {
  /** The `.gitmodules` that names it. */
  file: string;
  path: string;
  /** A zip and a repository's listing hold none of its files. */
  isRead: boolean;
}

const PATH_SETTING = /^[ \t]*path[ \t]*=[ \t]*(?:"(.*)"|([^#;\r\n]*[^#;\s]))/gim;

const listsIn = pathSearch((name, node) => name === '.gitmodules' && node.kind === 'file', holdsInstalledPackages);

export async function submodulesIn(source: Files, cache: TextCache): Promise<Submodule[]> {
  const lists = listsIn(source.root).map((path) => ({ path }));
  return (await cache.read(source, lists)).flatMap(({ path: file, text }) =>
    [...text.matchAll(PATH_SETTING)].flatMap(([, quoted, bare = '']) => {
      const path = joinPath(parentPath(file), quoted ?? bare);
      const node = nodeAt(source.root, path);
      return node?.kind === 'folder' ? { file, path, isRead: !node.unreadable && node.children.size > 0 } : [];
    }),
  );
}
