import { resolvePath } from '../base/files/resolve.ts';
import type { FolderNode } from '../base/files/tree.ts';
import { baseName, joinPath, parentPath, sortedChildren } from '../base/files/tree.ts';
import { itemsOf, textOf, valueOf } from '../base/syntax/json-nodes.ts';
import type { JsonFile } from '../load/reading/json-file.ts';
import { isInsideAnother, skillFilesIn } from '../load/skills/discovery.ts';

/** The folders at or below a path that hold a skill, leaving out any that are inside another. */
function skillFoldersAt(root: FolderNode, path: string): string[] {
  const start = resolvePath(root, path);
  if (start.kind === 'file') return baseName(start.path) === 'SKILL.md' ? [parentPath(start.path)] : [];
  if (start.kind !== 'folder') return [];
  const isSkill = start.node.children.has('SKILL.md');
  if (isSkill && start.path !== 'skills') return [start.path];
  const symlinked = sortedChildren(start.node).flatMap(([name, node]) => {
    const file = node.kind === 'link' ? resolvePath(root, joinPath(start.path, `${name}/SKILL.md`)) : undefined;
    return file?.kind === 'file' ? [parentPath(file.path)] : [];
  });
  const folders = skillFilesIn(start.node)
    .filter((file) => baseName(file) === 'SKILL.md')
    .map((file) => parentPath(joinPath(start.path, file)));
  const all = new Set(folders);
  // A loose `SKILL.md` in `skills/` does not own the skills beside it.
  all.delete(start.path);
  return [...symlinked, ...folders.filter((folder) => !isInsideAnother(folder, all))];
}

/** Folders are given by their real paths, and `''` is the top of the plugin. */
interface DeclaredSkills {
  folders: string[];
  /** The manifest's paths that lead to no skill. */
  emptyPointers: string[];
}

/** The skills at the paths in the manifest. With none, those at any depth in `skills/`, and one at the top. */
export function declaredSkills(root: FolderNode, manifest: JsonFile | undefined): DeclaredSkills {
  const field = valueOf(manifest?.root, 'skills');
  const pointers = (field?.type === 'array' ? itemsOf(field) : [field])
    .flatMap((node) => textOf(node)?.replace(/^\$\{\w+\}/, '.') ?? [])
    .map((pointer) => ({ pointer, found: skillFoldersAt(root, pointer) }));
  const inSkills = skillFoldersAt(root, 'skills');
  const atTop = root.children.has('SKILL.md') ? [''] : [];
  const folders = new Set(pointers.length === 0 ? [...inSkills, ...atTop] : pointers.flatMap(({ found }) => found));
  return {
    folders: [...folders],
    emptyPointers: pointers.filter(({ found }) => found.length === 0).map(({ pointer }) => pointer),
  };
}
