// A manifest that lists its skills one by one has parked those that it leaves out.
import { resolvePath } from '../../base/files/resolve.ts';
import { isWithin, parentPath } from '../../base/files/tree.ts';
import type { Files } from '../../base/files/tree.ts';
import { textOf, valueOf } from '../../base/syntax/json-nodes.ts';
import { holdersIn, valuesOfField } from '../../layouts/declarations.ts';
import { code } from '../../masking/quoting.ts';

/** Gives, for the path of a nested `SKILL.md`, why moving it up would turn on a parked skill. */
export async function unlistedSkillsIn(files: Files): Promise<(path: string) => string | undefined> {
  const lists = (await holdersIn(files)).holders.map(({ document, node }) => ({
    manifest: document.file,
    folders: valuesOfField(valueOf(node, 'skills')).flatMap((value) => {
      const folder = resolvePath(files.root, textOf(value) ?? '..');
      return 'path' in folder ? folder.path.replace(/\/SKILL\.md$/, '') : [];
    }),
  }));
  // A marketplace may share out one folder of skills among several of its entries.
  const listed = lists.flatMap(({ folders }) => folders.filter((folder) => folder.startsWith('skills/')));
  const list = lists.find(({ folders }) => folders.some((folder) => folder.startsWith('skills/')));
  return (path) =>
    list && !listed.some((folder) => isWithin(parentPath(path), folder))
      ? `${code(list.manifest)} lists skills, and not this one. The move would turn it on.`
      : undefined;
}
