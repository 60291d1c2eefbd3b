// Where the plugins and the other skills of a source are. No file is read for this.
import { baseName } from '../../../core/base/files/tree.ts';
import type { FolderNode } from '../../../core/base/files/tree.ts';
import { findRoots } from '../../../sources/roots.ts';
import { findStraySkills } from '../../../sources/stray-skills.ts';

export interface Contents {
  /** The folder that a zip wraps the source in, or `''`. */
  top: string;
  plugins: { root: string; isNested: boolean }[];
  straySkills: string[];
}

export function contentsOf(tree: FolderNode, top: string): Contents {
  const outer = new Set(findRoots(tree, { recursive: false }));
  const roots = findRoots(tree, { recursive: true });
  return {
    top,
    plugins: roots.map((root) => ({ root, isNested: !outer.has(root) })),
    straySkills: findStraySkills(tree, roots, top),
  };
}

export function titleOf(sourceName: string): string {
  return sourceName.replace(/\.zip$/i, '');
}

/** `name` is the manifest's, if it gives one. */
export function pluginName(source: { name: string }, { root, name }: { root: string; name: string }): string {
  // A folder called `plugin` is told from its like by the one above it.
  const folder = /[^/]+\/plugins?$/.exec(root)?.[0] ?? baseName(root);
  return name.slice(0, 100) || folder || titleOf(source.name);
}
