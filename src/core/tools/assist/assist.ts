import { baseName, parentPath } from '../../base/files/tree.ts';
import type { Files } from '../../base/files/tree.ts';
import type { SpecVersion } from '../../load/context/context.ts';
import { schemaAt } from './file-schemas.ts';
import { completeFrontmatter, hoverInFrontmatter } from './frontmatter.ts';
import { placeIn } from './json-place.ts';
import type { JsonPlace } from './json-place.ts';
import { completeJson, hoverInJson } from './json.ts';
import { marketplaceAt, startOfPaths } from './marketplace.ts';
import type { Completion, Hover } from './types.ts';

/** A place in a file, whose text is as the editor shows it. */
export interface Cursor {
  path: string;
  text: string;
  offset: number;
}

async function jsonPlaceOf(
  files: Files,
  version: SpecVersion,
  { path, text, offset }: Cursor,
): Promise<JsonPlace | undefined> {
  const schema = await schemaAt(files, version, path);
  return schema && placeIn(schema, version, text, offset);
}

export async function hoverAt(files: Files, version: SpecVersion, cursor: Cursor): Promise<Hover | undefined> {
  if (baseName(cursor.path) === 'SKILL.md') return hoverInFrontmatter(cursor.text, cursor.offset);
  const place = await jsonPlaceOf(files, version, cursor);
  const hover = place && hoverInJson(place);
  return hover && { ...hover, section: hover.section && version.locate(hover.section) };
}

export async function completionsAt(files: Files, version: SpecVersion, cursor: Cursor): Promise<Completion[]> {
  const { path, text, offset } = cursor;
  if (baseName(path) === 'SKILL.md') return completeFrontmatter(text, offset, baseName(parentPath(path)));
  const place = await jsonPlaceOf(files, version, cursor);
  if (!place) return [];
  const marketplace = marketplaceAt(files.root, path);
  const root = marketplace ? startOfPaths(files.root, marketplace, place) : files.root;
  return completeJson(place, text, offset, root).map(({ help, ...rest }) => ({
    ...rest,
    help: help && { ...help, section: help.section && version.locate(help.section) },
  }));
}
