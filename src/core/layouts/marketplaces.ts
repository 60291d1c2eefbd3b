// A marketplace lists plugins, and its entry for one may repeat what that plugin's manifests say.
import { applyEdits } from '../base/files/edits.ts';
import { EMPTY_FOLDER, joinPath } from '../base/files/tree.ts';
import type { FileNode, Files, MarketplaceAbove } from '../base/files/tree.ts';
import { groupBy } from '../base/group-by.ts';
import { itemsOf, textAt, textOf, valueOf } from '../base/syntax/json-nodes.ts';
import type { JsonNode } from '../base/syntax/json-nodes.ts';
import { marketplacePlaces, mayBeAt } from '../formats/manifests.ts';
import type { JsonFile } from '../load/reading/json-file.ts';
import type { Fact } from '../load/rules/inspection.ts';
import { LayoutBudget } from './budget.ts';
import { normalPath } from './skill-search.ts';

/** A manifest, or a marketplace's entry, which has the same fields. */
export interface Description {
  /** From the plugin root, so it may start with `../`. */
  path: string;
  /** For an entry, `root` is the entry. */
  json: JsonFile;
}

export interface MarketplaceEntry extends Description {
  /** Its place in the list, from 0. */
  index: number;
  name: string;
}

/** A marketplace as one plugin sees it. */
export interface Marketplace {
  path: string;
  /** Why it cannot be read. */
  fault?: Fact;
  /** The entries whose source is this plugin's folder. */
  own: MarketplaceEntry[];
  listsOthers: boolean;
}

interface Listing {
  json?: JsonFile;
  fault?: Fact;
  /** By the folder that they name. Those from elsewhere have none. */
  entries: Map<string | undefined, { node: JsonNode; index: number }[]>;
}

function localSourceOf(entry: JsonNode): string | undefined {
  const source = valueOf(entry, 'source');
  const [kind, path, url] = ['source', 'path', 'url'].map((field) => textAt(source, field));
  // A relative address is the marketplace's own repository.
  return textOf(source) ?? (kind === 'local' ? path : url?.startsWith('.') ? joinPath(url, path ?? '') : undefined);
}

async function readListing(files: Files, path: string, budget: LayoutBudget): Promise<Listing> {
  const { json, fault } = await budget.read(files, path);
  const base = textAt(valueOf(json?.root, 'metadata'), 'pluginRoot') ?? '.';
  const entries = groupBy(
    itemsOf(valueOf(json?.root, 'plugins')).map((node, index) => ({ node, index })),
    ({ node }) => {
      const source = localSourceOf(node);
      return source === undefined ? undefined : normalPath(source.startsWith('.') ? source : `${base}/${source}`);
    },
  );
  return { json, fault, entries };
}

// Every plugin of a repository asks for the same file, which lists them all.
const above = new WeakMap<FileNode, { path: string; listing: Promise<Listing> }>();

function readAbove(files: Files, { path, file }: MarketplaceAbove): Promise<Listing> {
  const known = above.get(file);
  if (known?.path === path) return known.listing;
  const alone = { ...files, root: applyEdits(EMPTY_FOLDER, [{ op: 'put', path, entry: file }]) };
  const listing = readListing(alone, path, new LayoutBudget());
  above.set(file, { path, listing });
  // A read that failed may work the next time.
  listing.catch(() => above.delete(file));
  return listing;
}

function seenFrom(plugin: string, inner: string, { json, fault, entries }: Listing, budget: LayoutBudget): Marketplace {
  const path = (plugin === '' ? '' : '../'.repeat(plugin.split('/').length)) + inner;
  const document = json?.document.location.path === path ? json.document : json?.document.movedTo({ path });
  const own = (entries.get(plugin) ?? []).flatMap(({ node, index }) => {
    budget.addValues(node);
    const name = textAt(node, 'name') ?? '';
    return document ? { path, json: { document, root: node, isGuess: false }, index, name } : [];
  });
  return { path, fault, own, listsOthers: entries.size > (own.length > 0 ? 1 : 0) };
}

/** The marketplaces in the plugin's own folder. */
export async function marketplacesOf(files: Files, budget = new LayoutBudget()): Promise<Marketplace[]> {
  const marketplaces: Marketplace[] = [];
  for (const path of marketplacePlaces(files.root).filter((place) => mayBeAt(files.root, place)))
    marketplaces.push(seenFrom('', path, await readListing(files, path, budget), budget));
  return marketplaces;
}

/** The marketplaces in the plugin's folder and above it. */
export async function marketplacesAround(files: Files): Promise<Marketplace[]> {
  const budget = new LayoutBudget();
  const marketplaces = await marketplacesOf(files, budget);
  for (const one of files.marketplacesAbove ?? [])
    marketplaces.push(seenFrom(one.plugin, one.path, await readAbove(files, one), budget));
  return marketplaces;
}

/** The entries that describe the whole plugin: at most one for each marketplace. */
export async function marketplaceEntries(files: Files, name: string | undefined): Promise<MarketplaceEntry[]> {
  const marketplaces = await marketplacesAround(files);
  // Several entries for one folder are selections from it, each with a name of its own.
  return marketplaces.flatMap(({ own }) => (own.length === 1 ? own : (own.find((entry) => entry.name === name) ?? [])));
}
