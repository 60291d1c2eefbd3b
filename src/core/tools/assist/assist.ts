import { resolvePath } from '../../base/files/resolve.ts';
import { baseName, parentPath } from '../../base/files/tree.ts';
import type { FolderNode } from '../../base/files/tree.ts';
import type { SpecVersion } from '../../load/context/context.ts';
import { completeFrontmatter, hoverInFrontmatter } from './frontmatter.ts';
import { jsonSchemasOf, placeIn } from './json-place.ts';
import type { JsonPlace } from './json-place.ts';
import { completeJson, hoverInJson } from './json.ts';
import type { Completion, Hover } from './types.ts';

/** A place in a file, whose text is as the editor shows it. */
export interface Cursor {
  path: string;
  text: string;
  offset: number;
}

function jsonPlaceOf(root: FolderNode, version: SpecVersion, { path, text, offset }: Cursor): JsonPlace | undefined {
  const role = jsonSchemasOf(version).find(([name]) => {
    const file = resolvePath(root, name);
    return file.kind === 'file' && file.path === path;
  });
  return role && placeIn(role[1], version, text, offset);
}

export function hoverAt(root: FolderNode, version: SpecVersion, cursor: Cursor): Hover | undefined {
  if (baseName(cursor.path) === 'SKILL.md') return hoverInFrontmatter(cursor.text, cursor.offset);
  const place = jsonPlaceOf(root, version, cursor);
  const hover = place && hoverInJson(place);
  return hover && { ...hover, section: hover.section && version.locate(hover.section) };
}

export function completionsAt(root: FolderNode, version: SpecVersion, cursor: Cursor): Completion[] {
  const { path, text, offset } = cursor;
  if (baseName(path) === 'SKILL.md') return completeFrontmatter(text, offset, baseName(parentPath(path)));
  const place = jsonPlaceOf(root, version, cursor);
  const completions = place ? completeJson(place, text, offset, root) : [];
  return completions.map(({ help, ...rest }) => ({
    ...rest,
    help: help && { ...help, section: help.section && version.locate(help.section) },
  }));
}
