import type { Edit } from '../files/edits.ts';
import { found } from '../files/reader.ts';
import type { PluginReader } from '../files/reader.ts';
import { joinPath, nodeAt, parentPath } from '../files/tree.ts';
import type { Fix } from '../fixes/fix.ts';
import { Inspection } from '../rules/inspection.ts';
import type { Facts } from '../rules/inspection.ts';
import { code } from '../rules/quoting.ts';
import { normaliseName } from '../spec/names.ts';
import type { TextDocument } from '../syntax/document.ts';
import { referencesIn } from './body.ts';
import * as rules from './discovery-rules.ts';
import { ignoredPath } from './discovery.ts';
import { readFrontmatter } from './frontmatter.ts';

const RESOURCE_FOLDERS = ['scripts', 'references', 'assets'];

/** The folder that a `SKILL.md` asks for, by its `name`. */
export function folderNameFor(document: TextDocument): string | undefined {
  const name = readFrontmatter(new Inspection('skill/frontmatter'), document)?.fields.get('name')?.text;
  return normaliseName(name ?? '', 'skill') || undefined;
}

/** A `SKILL.md` with no folder of its own: in `skills/` itself, or at the top of the plugin. */
export async function inspectLooseSkill(reader: PluginReader, path: string): Promise<Facts[]> {
  const file = reader.resolve(path);
  if (file.kind !== 'file' || file.node.irregular) return [];
  const document = await reader.readText(new Inspection('skills/find'), found(path, file), 'skills/format');
  const name = document && folderNameFor(document);
  const fix =
    document && name !== undefined && file.path === path
      ? moveIntoFolder(reader, document, path, `skills/${name}`)
      : undefined;
  return [ignoredPath(path, false, rules.outsideFolder, path, name, fix)];
}

function moveIntoFolder({ root }: PluginReader, document: TextDocument, path: string, folder: string): Fix | undefined {
  if (nodeAt(root, folder)) return undefined;
  const resources = RESOURCE_FOLDERS.flatMap((name): Edit[] => {
    const from = joinPath(parentPath(path), name);
    const isResource = nodeAt(root, from)?.kind === 'folder' && !nodeAt(root, `${from}/SKILL.md`) && from !== folder;
    return isResource ? [{ op: 'move', from, to: `${folder}/${name}` }] : [];
  });
  return {
    label: `Move to ${code(`${folder}/`)}`,
    // The folders beside it may be the skill's, or something else's. Files that it links to would stay behind.
    safe: resources.length === 0 && referencesIn(document, 0).length === 0,
    changes: () => [{ op: 'move', from: path, to: `${folder}/SKILL.md` }, ...resources],
  };
}
