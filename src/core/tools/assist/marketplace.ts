// Which marketplace a file is, and the folders that its paths start at.
import { leadsTo, resolvePath } from '../../base/files/resolve.ts';
import { baseName, EMPTY_FOLDER, joinPath, parentPath } from '../../base/files/tree.ts';
import type { FolderNode } from '../../base/files/tree.ts';
import { itemsOf, textAt, valueOf } from '../../base/syntax/json-nodes.ts';
import { isHidden, MARKETPLACE_FILE } from '../../formats/common.ts';
import type { Format } from '../../formats/format.ts';
import { formatOf, FORMATS } from '../../formats/index.ts';
import { folderOf } from '../../layouts/market-files.ts';
import type { JsonPlace } from './json-place.ts';

export interface MarketplaceSite {
  /** The one whose own place it is in. */
  format: Format;
  /** Its sources start here. */
  folder: string;
}

const PLACES = FORMATS.flatMap((format) => (format.marketplaces ?? []).map((place) => ({ format, place })));

/** It may be at any depth, or be the file that a symlink in a client's place leads to. */
export function marketplaceAt(root: FolderNode, path: string): MarketplaceSite | undefined {
  const parent = parentPath(path);
  const name = baseName(parent);
  const [known] = PLACES.filter(({ place }) => `/${path}`.endsWith(`/${place}`)).toSorted(
    (a, b) => b.place.length - a.place.length,
  );
  // Any hidden folder may be a client's.
  if (known?.place === MARKETPLACE_FILE && isHidden(name))
    return { format: formatOf(`${name}/plugin.json`), folder: parentPath(parent) };
  if (known) return { format: known.format, folder: path.slice(0, -known.place.length) };
  const linked = PLACES.find(({ place }) => leadsTo(root, place, path));
  return linked && { format: linked.format, folder: '' };
}

/** A source starts at the marketplace's folder, and an entry's other paths at its plugin. Either may be elsewhere. */
export function startOfPaths(root: FolderNode, { folder }: MarketplaceSite, { top, keys }: JsonPlace): FolderNode {
  const [, index, field] = keys;
  const entry = typeof index === 'number' ? itemsOf(valueOf(top, 'plugins'))[index] : undefined;
  const isLocal = (textAt(valueOf(entry, 'source'), 'source') ?? 'local') === 'local';
  const inner = field === 'source' ? (isLocal ? '' : undefined) : entry && folderOf(entry, top);
  const end = inner === undefined ? undefined : resolvePath(root, joinPath(folder, inner));
  return end?.kind === 'folder' ? end.node : EMPTY_FOLDER;
}
