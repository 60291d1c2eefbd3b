// A marketplace lists plugins, and its entry for one may repeat what that plugin's manifests say.
import { applyEdits } from '../base/files/edits.ts';
import { EMPTY_FOLDER } from '../base/files/tree.ts';
import type { FileNode, Files, MarketplaceAbove } from '../base/files/tree.ts';
import { itemsOf, textOf, valueOf } from '../base/syntax/json-nodes.ts';
import type { JsonNode } from '../base/syntax/json-nodes.ts';
import { marketplacesIn } from '../load/reading/client-manifests.ts';
import type { JsonFile } from '../load/reading/json-file.ts';
import { ROOT_PLACEHOLDER } from '../spec/placeholders.ts';
import { LayoutBudget } from './budget.ts';
import { pathFrom } from './server-meaning.ts';

/** A manifest, or a marketplace's entry, which has the same fields. */
export interface Description {
  /** From the plugin root. */
  path: string;
  /** For an entry, `root` is the entry. */
  json: JsonFile;
  /** It is above the plugin root, where nothing can be edited or pointed at. */
  isOutside?: boolean;
}

interface Marketplace {
  json: JsonFile;
  /** Its local entries, by the folder that they name. */
  entries: Map<string | undefined, JsonNode[]>;
}

async function readMarketplace(files: Files, path: string, budget: LayoutBudget): Promise<Marketplace | undefined> {
  const { json } = await budget.read(files, path);
  if (!json) return undefined;
  const base = textOf(valueOf(valueOf(json.root, 'metadata'), 'pluginRoot')) ?? '.';
  const entries: Marketplace['entries'] = new Map();
  for (const entry of itemsOf(valueOf(json.root, 'plugins'))) {
    const source = localSourceOf(entry);
    if (source === undefined) continue;
    const folder = pathFrom(ROOT_PLACEHOLDER, source.startsWith('.') ? source : `${base}/${source}`);
    const known = entries.get(folder);
    if (known) known.push(entry);
    else entries.set(folder, [entry]);
  }
  return { json, entries };
}

// Every plugin of a repository asks for the same file, which lists them all.
const above = new WeakMap<FileNode, { path: string; marketplace: Promise<Marketplace | undefined> }>();

function readAbove(files: Files, { path, file }: MarketplaceAbove): Promise<Marketplace | undefined> {
  const known = above.get(file);
  if (known?.path === path) return known.marketplace;
  const marketplace = readMarketplace(
    { ...files, root: applyEdits(EMPTY_FOLDER, [{ op: 'put', path, entry: file }]) },
    path,
    new LayoutBudget(),
  );
  above.set(file, { path, marketplace });
  // A read that failed may work the next time.
  marketplace.catch(() => above.delete(file));
  return marketplace;
}

/** The entries whose source is this plugin's folder: at most one for each marketplace. */
export async function marketplaceEntries(files: Files, name: string | undefined): Promise<Description[]> {
  const entries: Description[] = [];
  const budget = new LayoutBudget();
  function search(marketplace: Marketplace | undefined, path: string, plugin: string): void {
    const local = marketplace?.entries.get(pathFrom(ROOT_PLACEHOLDER, `./${plugin}`)) ?? [];
    // Several entries for one folder are selections from it, each with a name of its own.
    const entry = local.length === 1 ? local[0] : local.find((one) => textOf(valueOf(one, 'name')) === name);
    budget.addValues(entry);
    const up = plugin === '' ? '' : '../'.repeat(plugin.split('/').length);
    if (marketplace && entry)
      entries.push({ path: up + path, json: { ...marketplace.json, root: entry }, isOutside: up !== '' });
  }
  for (const path of marketplacesIn(files.root)) search(await readMarketplace(files, path, budget), path, '');
  for (const one of files.marketplacesAbove ?? []) search(await readAbove(files, one), one.path, one.plugin);
  return entries;
}

function localSourceOf(entry: JsonNode): string | undefined {
  const source = valueOf(entry, 'source');
  return textOf(textOf(valueOf(source, 'source')) === 'local' ? valueOf(source, 'path') : source);
}
