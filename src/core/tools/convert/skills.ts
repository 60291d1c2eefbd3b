import type { Edit } from '../../base/files/edits.ts';
import { resolvePath } from '../../base/files/resolve.ts';
import { symlinksIn } from '../../base/files/search.ts';
import { baseName, isWithin, joinPath, nodeAt, parentPath, sortedChildren } from '../../base/files/tree.ts';
import type { FolderNode, TreeNode } from '../../base/files/tree.ts';
import { code } from '../../base/masking/quoting.ts';
import type { TextDocument } from '../../base/text/document.ts';
import { declaredSkills } from '../../layouts/skills.ts';
import type { JsonFile } from '../../load/reading/json-file.ts';
import { found, PluginReader } from '../../load/reading/reader.ts';
import { Inspection } from '../../load/rules/inspection.ts';
import { skillFilesIn } from '../../load/skills/discovery.ts';
import { folderNameFor } from '../../load/skills/loose.ts';
import { normaliseName } from '../../spec/names.ts';
import type { Plan } from './plan.ts';

/** When the top of the plugin is itself a skill, these are the plugin's, unless the skill speaks of them. */
const NOT_OF_THE_SKILL = /^(\..*|skills|commands|agents|hooks|node_modules|(plugin|mcp|gemini-extension)\.json)$/;

export async function readSkillAt({ source }: Plan, folder: string): Promise<TextDocument | undefined> {
  const path = joinPath(folder, 'SKILL.md');
  const file = resolvePath(source.root, path);
  return file.kind === 'file'
    ? await new PluginReader(source).readText(new Inspection('skill/find'), found(path, file), '7.1')
    : undefined;
}

/** The name that a skill gives itself, as a folder's name. */
export async function nameOfSkillAt(plan: Plan, folder: string): Promise<string | undefined> {
  const document = await readSkillAt(plan, folder);
  return document && folderNameFor(document);
}

/** Copies each skill that a client would not find to `skills/<name>/`. Gives the copies' names, and where each came from. */
export async function placeSkills(
  plan: Plan,
  manifest: JsonFile | undefined,
  fallbackName: string,
): Promise<Map<string, string>> {
  const { root } = plan.source;
  const { folders, unlisted, emptyPointers } = declaredSkills(root, manifest);
  const home = resolvePath(root, 'skills');
  const inPlace = new Set(
    (home.kind === 'folder' ? sortedChildren(home.node) : []).flatMap(([name]) => {
      const folder = resolvePath(root, `skills/${name}`);
      return folder.kind === 'folder' && folder.node.children.has('SKILL.md') ? [folder.path] : [];
    }),
  );
  for (const pointer of emptyPointers) {
    plan.lost.push({
      subject: `The skills at ${code(pointer)}`,
      why: 'No `SKILL.md` is there, inside the plugin.',
      todo: 'Copy any such skill into `skills/`.',
    });
  }
  for (const folder of unlisted.filter((nested) => !inPlace.has(nested))) {
    plan.lost.push({
      subject: `Skill ${code(folder)}`,
      why: 'It is nested, and the manifest does not list it, so it is not copied.',
      todo: 'Move it up into `skills/` if it should load.',
    });
  }

  for (const file of home.kind === 'folder' ? skillFilesIn(home.node) : []) {
    if (!nodeAt(root, joinPath(parentPath(`skills/${file}`), 'SKILL.md')) && baseName(file) !== 'SKILL.md')
      plan.lost.push({
        subject: `Skill ${code(`skills/${file}`)}`,
        why: 'A client looks for `SKILL.md`, in exactly that case.',
        todo: 'Rename the file.',
      });
  }

  const copies = new Map<string, string>();
  for (const folder of folders.filter((declared) => !inPlace.has(declared))) {
    const document = await readSkillAt(plan, folder);
    const name = (document && folderNameFor(document)) ?? normaliseName(baseName(folder) || fallbackName, 'skill');
    const to = `${home.kind === 'folder' ? home.path : 'skills'}/${name}`;
    const subject = `Skill ${code(folder || 'SKILL.md')}`;
    if (home.kind !== 'folder' && home.kind !== 'missing')
      plan.lost.push({
        subject,
        why: '`skills` is there, and is not a usable folder.',
        todo: 'Rename it, and convert again.',
      });
    else if (name === '' || nodeAt(plan.files.root, to))
      plan.lost.push({
        subject,
        why: `Its name collides: ${code(to)} is taken.`,
        todo: 'Give one of them another name, and copy it into `skills/`.',
      });
    else {
      plan.apply(copyEdits(root, folder, to, document?.text ?? ''));
      copies.set(name, folder);
    }
  }
  return copies;
}

function copyEdits(root: FolderNode, from: string, to: string, skillText: string): Edit[] {
  const folder = nodeAt(root, from);
  if (folder?.kind !== 'folder') return [];
  const isShared = from === '' || from === 'skills';
  const belongs = (name: string, node: TreeNode): boolean => {
    if (name === 'skills' || (node.kind === 'folder' && skillFilesIn(node).length > 0)) return false;
    const isSpokenOf = node.kind === 'folder' && name !== '.git' && skillText.includes(`${name}/`);
    return isSpokenOf || !NOT_OF_THE_SKILL.test(name);
  };
  const names = sortedChildren(folder).flatMap(([name, node]) => (!isShared || belongs(name, node) ? name : []));
  // A symlink that leaves the skill is read from its own folder, which has moved.
  const retargeted = symlinksIn(folder).flatMap((symlink): Edit[] => {
    const end = resolvePath(root, joinPath(from, symlink));
    if (!('path' in end) || !names.includes(symlink.split('/')[0] ?? '') || (!isShared && isWithin(end.path, from)))
      return [];
    const path = `${to}/${symlink}`;
    return [{ op: 'put', path, entry: { kind: 'link', target: '../'.repeat(path.split('/').length - 1) + end.path } }];
  });
  return [
    ...names.map((name): Edit => ({ op: 'copy', from: joinPath(from, name), to: `${to}/${name}` })),
    ...retargeted,
  ];
}
