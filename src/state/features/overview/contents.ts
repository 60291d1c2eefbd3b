// Where the plugins and the other skills of a zip, folder or repository are. No file is read for this.
import { resolvePath } from '../../../core/base/files/resolve.ts';
import { baseName, joinPath, nodeAt } from '../../../core/base/files/tree.ts';
import type { FolderNode } from '../../../core/base/files/tree.ts';
import { findRoots, hasManifest } from '../../../core/layouts/roots.ts';
import { findStraySkills } from '../../../sources/stray-skills.ts';

export interface PluginFolder {
  root: string;
  isNested: boolean;
}

export interface Contents {
  /** The folder that a zip wraps the files in, or `''`. */
  top: string;
  plugins: PluginFolder[];
  /** Without any manifest, the top folder is checked as if it were a plugin. */
  hasManifest: boolean;
  /** The folders of the skills outside every plugin. Without any manifest, of the skills outside `skills/`. */
  straySkills: string[];
}

export function hasManifestAt(tree: FolderNode, root: string): boolean {
  const folder = nodeAt(tree, root);
  return folder?.kind === 'folder' && hasManifest(folder);
}

/** The report on `root` already covers a `SKILL.md` directly in it. */
function outsideSkillsFolder(tree: FolderNode, root: string): string[] {
  const skills = resolvePath(tree, joinPath(root, 'skills'));
  return findStraySkills(tree, skills.kind === 'folder' ? [skills.path] : [], root).filter((path) => path !== root);
}

export function contentsOf(tree: FolderNode, top: string): Contents {
  const outer = new Set(findRoots(tree, { recursive: false }));
  const roots = findRoots(tree, { recursive: true });
  const [first = ''] = roots;
  const isPlugin = hasManifestAt(tree, first);
  return {
    top,
    plugins: roots.map((root) => ({ root, isNested: !outer.has(root) })),
    hasManifest: isPlugin,
    straySkills: isPlugin ? findStraySkills(tree, roots, top) : outsideSkillsFolder(tree, first),
  };
}

/** A marketplace's `folder`, from the top of the workspace. */
export function folderBelow(top: string, folder: string): string {
  return folder === '' ? top : joinPath(top, folder);
}

export function titleOf(sourceName: string): string {
  return sourceName.replace(/\.zip$/i, '');
}

/** `name` is the manifest's, if it gives one. */
export function pluginName(source: { name: string }, { root, name }: { root: string; name: string }): string {
  // Many folders are called `plugin`, so the name includes the parent folder.
  const folder = /[^/]+\/plugins?$/.exec(root)?.[0] ?? baseName(root);
  return name.slice(0, 100) || folder || titleOf(source.name);
}
