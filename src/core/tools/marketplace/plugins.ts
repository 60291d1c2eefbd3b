// The plugins that a repository's marketplaces should list, and the entries that could list each.
import { baseName, parentPath } from '../../base/files/tree.ts';
import type { Files } from '../../base/files/tree.ts';
import { textAt } from '../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../base/syntax/json-nodes.ts';
import { manifestsOf } from '../../layouts/manifest.ts';
import { folderBehind } from '../../layouts/market-files.ts';
import type { MarketFile } from '../../layouts/market-files.ts';
import { filesAt } from '../../layouts/source.ts';
import { unlistedIn } from '../../layouts/unlisted.ts';
import type { Unlisted } from '../../layouts/unlisted.ts';
import { isParked } from '../../load/skills/parked.ts';
import { code } from '../../masking/quoting.ts';
import type { Item } from '../item.ts';
import { objectOf } from '../json-values.ts';
import type { JsonObject } from '../json-values.ts';

export interface Candidate {
  name: string;
  folder: string;
  /** Besides `name` and `source`. */
  fields: JsonObject;
}

export interface Plugin {
  name: string;
  /** There are several where it has a copy or a name for each client. The first is best, unless another loads more. */
  candidates: Candidate[];
  /** It is one of several entries that share out a folder. */
  isSelection: boolean;
  manifests: JsonNode[];
}

async function manifestsAt(files: Files, folder: string): Promise<JsonNode[]> {
  return (await manifestsOf(filesAt(files, folder))).map(({ json }) => json.root);
}

function whyNotListed({ folder, place }: Unlisted, listed: ReadonlySet<string>): string | undefined {
  if (place === 'top')
    return listed.size > 0 ? 'It is the whole repository, and the marketplace lists plugins inside it.' : undefined;
  // Clients keep their own files in hidden folders such as `.github`.
  const groups =
    place === 'beside'
      ? []
      : parentPath(folder)
          .split('/')
          .filter((name) => name !== '.github');
  if (isParked(groups, baseName(folder).replace(/^plugin[-_]|[-_]plugin$/, '')))
    return 'Its path marks it as a test, an example, or not in use.';
  return place === 'nested' ? 'It is inside another plugin.' : undefined;
}

/** Those that some marketplace lists already come first. `markets` are all the files at the top, whoever reads them. */
export async function pluginsToList(
  files: Files,
  markets: readonly MarketFile[],
): Promise<{ plugins: Plugin[]; leftOut: Item[] }> {
  const plugins: Plugin[] = [];
  const [byName, byFolder] = [new Map<string, Plugin>(), new Map<string, Plugin>()];

  async function add(folder: string, entry?: JsonNode, isSelection = false): Promise<void> {
    const manifests = await manifestsAt(files, folder);
    const described = [...(entry ? [entry] : []), ...manifests];
    const names = [...new Set(described.flatMap((one) => textAt(one, 'name') || []))];
    const [name = baseName(folder)] = names;
    const description = described.map((one) => textAt(one, 'description')).find(Boolean);
    const { name: _name, source: _source, ...fields } = objectOf(entry);
    // An entry that is the only description of its plugin is copied whole. Any other is only if that loads more.
    const isWhole = entry && (isSelection || manifests.length === 0);
    const short = isWhole
      ? []
      : [...new Set([name, ...names])].map((one) => ({ name: one, folder, fields: { description } }));
    const known = byName.get(name) ?? (isSelection ? undefined : byFolder.get(folder));
    const plugin = known ?? { name, candidates: [], isSelection, manifests };
    if (!known) plugins.push(plugin);
    plugin.candidates.push(...short, ...(entry ? [{ name, folder, fields }] : []));
    for (const one of isSelection ? [name] : [name, ...names]) if (!byName.has(one)) byName.set(one, plugin);
    if (!isSelection) byFolder.set(folder, plugin);
  }

  const listed = new Set<string>();
  for (const { entries, byFolder: sharing } of markets)
    for (const { name, json, folder: written } of entries) {
      const folder = folderBehind(files, written);
      if (folder === undefined || name === '') continue;
      listed.add(folder);
      await add(folder, json.root, new Set(sharing.get(written)?.map((one) => one.name)).size > 1);
    }

  const chosen = new Set(plugins);
  const leftOut: Item[] = [];
  for (const unlisted of unlistedIn(files.root, listed)) {
    const { folder } = unlisted;
    const twin = (await manifestsAt(files, folder)).map((one) => byName.get(textAt(one, 'name') ?? '')).find(Boolean);
    const isCopy = twin !== undefined && chosen.has(twin);
    const why = whyNotListed(unlisted, listed) ?? (isCopy && `A listed plugin has its name, ${code(twin.name)}.`);
    if (why) leftOut.push({ subject: code(`./${folder}`), why });
    else await add(folder);
  }
  return { plugins, leftOut };
}
