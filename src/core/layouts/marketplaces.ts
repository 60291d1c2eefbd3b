// A marketplace lists plugins, and its entry for one may repeat what that plugin's manifests say.
import { applyEdits } from '../base/files/edits.ts';
import { EMPTY_FOLDER } from '../base/files/tree.ts';
import type { Files } from '../base/files/tree.ts';
import { itemsOf, textOf, valueOf } from '../base/syntax/json-nodes.ts';
import type { JsonNode } from '../base/syntax/json-nodes.ts';
import { marketplacesIn } from '../load/reading/client-manifests.ts';
import { readJsonAt } from '../load/reading/json-file.ts';
import type { JsonFile } from '../load/reading/json-file.ts';
import { ROOT_PLACEHOLDER } from '../spec/placeholders.ts';
import { pathFrom } from './server-meaning.ts';

/** A manifest, or a marketplace's entry, which has the same fields. */
export interface Description {
  /** From the plugin root. */
  path: string;
  /** For an entry, `root` is the entry. */
  json: JsonFile;
  /** It lies above the plugin root, where nothing can be edited or pointed at. */
  isOutside?: boolean;
}

/** The entries whose source is this plugin's folder: at most one for each marketplace. */
export async function marketplaceEntries(files: Files, name: string | undefined): Promise<Description[]> {
  const entries: Description[] = [];
  async function search(holder: Files, path: string, plugin: string): Promise<void> {
    const { json } = await readJsonAt(holder, path);
    const entry = json && entryFor(json.root, plugin, name);
    const up = plugin === '' ? '' : '../'.repeat(plugin.split('/').length);
    if (entry) entries.push({ path: up + path, json: { ...json, root: entry }, isOutside: up !== '' });
  }
  for (const path of marketplacesIn(files.root)) await search(files, path, '');
  for (const { path, file, plugin } of files.marketplacesAbove ?? [])
    await search({ ...files, root: applyEdits(EMPTY_FOLDER, [{ op: 'put', path, entry: file }]) }, path, plugin);
  return entries;
}

function entryFor(marketplace: JsonNode, plugin: string, name: string | undefined): JsonNode | undefined {
  const base = textOf(valueOf(valueOf(marketplace, 'metadata'), 'pluginRoot')) ?? '.';
  const folder = pathFrom(ROOT_PLACEHOLDER, `./${plugin}`);
  const local = itemsOf(valueOf(marketplace, 'plugins')).filter((entry) => {
    const source = localSourceOf(entry);
    if (source === undefined) return false;
    return pathFrom(ROOT_PLACEHOLDER, source.startsWith('.') ? source : `${base}/${source}`) === folder;
  });
  // Several entries for one folder are selections from it, each with a name of its own.
  return local.length === 1 ? local[0] : local.find((entry) => textOf(valueOf(entry, 'name')) === name);
}

function localSourceOf(entry: JsonNode): string | undefined {
  const source = valueOf(entry, 'source');
  return textOf(textOf(valueOf(source, 'source')) === 'local' ? valueOf(source, 'path') : source);
}
