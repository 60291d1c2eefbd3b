import { holdsInstalledPackages } from '../core/base/files/installed.ts';
import { joinPath, sortedChildren } from '../core/base/files/tree.ts';
import type { FolderNode } from '../core/base/files/tree.ts';

/**
 * The folders of the skills that are in no plugin's folder. `top` is the source's own folder. A symlink is no skill of
 * its own, and neither is a `SKILL.md` that another skill holds as an example.
 */
export function findStraySkills(tree: FolderNode, roots: readonly string[], top: string): string[] {
  const plugins = new Set(roots);
  const skills: string[] = [];
  function search(folder: FolderNode, path: string): void {
    if (plugins.has(path) || folder.unreadable) return;
    if (folder.children.get('SKILL.md')?.kind === 'file') {
      skills.push(path);
      if (path !== top) return;
    }
    for (const [name, node] of sortedChildren(folder))
      if (node.kind === 'folder' && !holdsInstalledPackages(name, node)) search(node, joinPath(path, name));
  }
  search(tree, '');
  return skills;
}
