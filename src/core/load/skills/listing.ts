import { joinPath, sortedChildren } from '../../base/files/tree.ts';
import type { FolderNode, TreeNode } from '../../base/files/tree.ts';
import type { Location } from '../../base/text/location.ts';
import type { Found } from '../reading/reader.ts';
import type { DiscoveredSkill } from './skill.ts';

interface Listed {
  name: string;
  node: TreeNode;
  /** Set in the usual case: a folder with a `SKILL.md`, and no symlink on the way to resolve. */
  skill: DiscoveredSkill | undefined;
}

// The specification's loader and every client go through the same folder, on every keystroke.
const listings = new WeakMap<FolderNode, { location: Location; children: Listed[] }>();

/** What a folder that may hold skills has in it, by name. */
export function listingOf(parent: Found<FolderNode>): readonly Listed[] {
  const { location } = parent;
  const known = listings.get(parent.node);
  if (known?.location.path === location.path && known.location.target === location.target) return known.children;
  const children = sortedChildren(parent.node).map(([name, node]) => ({
    name,
    node,
    skill: plainSkill(parent, name, node),
  }));
  listings.set(parent.node, { location, children });
  return children;
}

function plainSkill(parent: Found<FolderNode>, name: string, folder: TreeNode): DiscoveredSkill | undefined {
  if (parent.location.target !== undefined || folder.kind !== 'folder') return undefined;
  const file = folder.children.get('SKILL.md');
  if (file?.kind !== 'file' || file.irregular) return undefined;
  const path = joinPath(parent.location.path, name);
  return {
    name,
    parent,
    folder: { node: folder, location: { path } },
    file: { node: file, location: { path: `${path}/SKILL.md` } },
  };
}
