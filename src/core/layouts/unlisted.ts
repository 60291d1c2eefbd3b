// The plugins of a repository that its marketplaces do not list, for the warning and for the tool that adds entries.
import { nearest } from '../base/files/moves.ts';
import { parentPath } from '../base/files/tree.ts';
import type { FolderNode } from '../base/files/tree.ts';
import { pluginsIn } from './roots.ts';

export interface Unlisted {
  folder: string;
  /** `beside` a listed plugin, the plugin around it says nothing. The `top` is a plugin too, if it has a manifest. */
  place: 'top' | 'beside' | 'nested' | 'apart';
}

export function unlistedIn(top: FolderNode, listed: ReadonlySet<string>): Unlisted[] {
  const all = pluginsIn(top);
  const parents = new Set([...listed].filter(Boolean).map(parentPath));
  // A client's manifest at the top often stands for the whole repository, so it does not make the others nested.
  const outer = {
    has: (one: string) => (one === '' ? top.children.has('plugin.json') : all.has(one) || listed.has(one)),
  };
  function placeOf(folder: string): Unlisted['place'] {
    if (folder === '') return 'top';
    if (parents.has(parentPath(folder))) return 'beside';
    return nearest(outer, parentPath(folder)) === undefined ? 'apart' : 'nested';
  }
  return [...all].flatMap((folder) => (listed.has(folder) ? [] : { folder, place: placeOf(folder) }));
}
