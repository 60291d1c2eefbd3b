import type { Edit } from '../../base/files/edits.ts';
import { baseName, joinPath, nodeAt, parentPath } from '../../base/files/tree.ts';
import type { TextDocument } from '../../base/text/document.ts';
import { code } from '../../masking/quoting.ts';
import { normaliseName } from '../../spec/names.ts';
import type { Fix } from '../fixes/fix.ts';
import { found } from '../reading/reader.ts';
import type { PluginReader } from '../reading/reader.ts';
import { Inspection } from '../rules/inspection.ts';
import type { Facts } from '../rules/inspection.ts';
import * as rules from './discovery-rules.ts';
import { ignoredPath } from './discovery.ts';
import { readFrontmatter } from './frontmatter.ts';
import type { Frontmatter } from './frontmatter.ts';
import { isParked } from './parked.ts';

const RESOURCE_FOLDERS = ['scripts', 'references', 'assets'];

/** The folder that a `SKILL.md` asks for, by its `name`. */
export function folderNameFor(document: TextDocument): string | undefined {
  return folderNameIn(fieldsIn(document));
}

function fieldsIn(document: TextDocument): Frontmatter['fields'] | undefined {
  return readFrontmatter(new Inspection('skill/frontmatter'), document)?.fields;
}

function folderNameIn(fields: Frontmatter['fields'] | undefined): string | undefined {
  return normaliseName(fields?.get('name')?.text ?? '', 'skill') || undefined;
}

/** A skill with no folder of its own: in `skills/` itself, or at the top of the plugin. Under another name, its frontmatter tells. */
export async function inspectLooseSkill(reader: PluginReader, path: string): Promise<Facts[]> {
  const file = reader.resolve(path);
  if (file.kind !== 'file' || file.node.irregular) return [];
  reader.reserve([file.node]);
  const document = await reader.readText(new Inspection('skills/find'), found(path, file), 'skills/format');
  const fields = document && fieldsIn(document);
  if (!/^skill\.md/i.test(baseName(path)) && !(fields?.has('name') && fields.has('description'))) return [];
  const name = folderNameIn(fields);
  const fix = name !== undefined && file.path === path ? moveIntoFolder(reader, path, `skills/${name}`) : undefined;
  return [
    ignoredPath(path, false, rules.outsideFolder, { path, name }, { restsOn: [{ path, part: 'whole' }], fixes: [fix] }),
  ];
}

/** A file directly in `skills/`, where only folders count. */
export async function inspectLooseFile(reader: PluginReader, path: string): Promise<Facts[]> {
  if (/\.md(\.txt)?$/i.test(path)) return inspectLooseSkill(reader, path);
  const symlink = baseName(path).startsWith('.') ? undefined : await reader.symlinkAsTextAt(path);
  return symlink ? [ignoredPath(path, false, rules.symlinkAsText, symlink.data, symlink)] : [];
}

function moveIntoFolder({ root }: PluginReader, path: string, folder: string): Fix | undefined {
  if (nodeAt(root, folder)) return undefined;
  const resources = RESOURCE_FOLDERS.flatMap((name): Edit[] => {
    const from = joinPath(parentPath(path), name);
    const isResource = nodeAt(root, from)?.kind === 'folder' && !nodeAt(root, `${from}/SKILL.md`) && from !== folder;
    return isResource ? [{ op: 'move', from, to: `${folder}/${name}` }] : [];
  });
  return {
    label: `Move to ${code(`${folder}/`)}`,
    // The folders beside it may be the skill's, or something else's.
    safe: resources.length === 0 && !isParked([], baseName(path).replace(/\.md(\.txt)?$/i, '')),
    changes: () => [{ op: 'move', from: path, to: `${folder}/SKILL.md` }, ...resources],
  };
}
