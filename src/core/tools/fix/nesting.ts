// A plugin inside another shares files with it, and a fix for one must not spoil the other.
import { nearest } from '../../base/files/moves.ts';
import { baseName, joinPath, nodeAt, parentPath, pathFromTop } from '../../base/files/tree.ts';
import type { Files } from '../../base/files/tree.ts';
import { pluginsIn } from '../../layouts/roots.ts';
import { inRepository } from '../../layouts/source.ts';
import type { Change } from '../../load/fixes/fix.ts';
import { code } from '../../masking/quoting.ts';
import { filesChangedBy } from './claims.ts';
import type { FixProblem } from './problem.ts';

/** A problem if these changes to the plugin at `root` touch a file that belongs to another plugin. */
export function nestingProblemOf(source: Files, root: string, changes: readonly Change[]): FixProblem | undefined {
  const plugins = pluginsIn(source.root);
  const isSkill = (folder: string): boolean => nodeAt(source.root, joinPath(folder, 'SKILL.md')) !== undefined;
  // A skill with a manifest of its own is still a skill of the plugin around it.
  const owners = { has: (folder: string): boolean => plugins.has(folder) && !isSkill(folder) };
  const around = baseName(parentPath(root)) === 'skills' ? parentPath(parentPath(root)) : undefined;

  function ownerOf(path: string, isMoved: boolean): string | undefined {
    if (path === 'SKILL.md' && isMoved && around !== undefined && plugins.has(around)) return around;
    const owner = nearest(owners, parentPath(pathFromTop(root, path))) ?? '';
    return owner.length > root.length ? owner : undefined;
  }

  for (const change of changes) {
    for (const path of filesChangedBy(change)) {
      const owner = ownerOf(path, change.op === 'move');
      if (owner === undefined) continue;
      const file = pathFromTop(root, path);
      const [name, folder] = [file, owner].map((whole) => code(inRepository(source, whole) || '.'));
      return {
        moved: file,
        file,
        why: `${name} belongs to the plugin in ${folder}, and changing it might break that plugin.`,
      };
    }
  }
  return undefined;
}
