import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { nearest, upFrom } from '../../core/base/files/moves.ts';
import { symlinksIn } from '../../core/base/files/search.ts';
import { baseName, EMPTY_FOLDER, isWithin, joinPath, nodeAt, parentPath } from '../../core/base/files/tree.ts';
import type { FileNode, Files, MarketplaceAbove } from '../../core/base/files/tree.ts';
import { LIMITS, skipRefusal } from '../../core/base/limits.ts';
import { marketplacePlaces } from '../../core/formats/manifests.ts';
import { marketFoldersOf } from '../../core/layouts/market-files.ts';
import { normalPath } from '../../core/layouts/skill-search.ts';
import { filesAt, filesAtInWhole } from '../../core/layouts/source.ts';
import { checkoutAround, withSlashes } from './checkout.ts';
import { listDirectory } from './directory.ts';
import type { OnePlugin } from './source.ts';

// Outside a checkout, nothing says where the repository begins.
const MOST_LEVELS = 3;

/** The folder was not given to us, so a file that cannot be read there is no fault. */
function fileAt(path: string): FileNode | undefined {
  try {
    const stats = statSync(path);
    if (!stats.isFile() || stats.size > LIMITS.fileBytes) return undefined;
    return { kind: 'file', content: { text: readFileSync(path, 'utf8') } };
  } catch {
    return undefined;
  }
}

/** The marketplaces in the folders above this one, up to the top of its checkout. */
export function marketplacesOnDiskAbove(location: string): MarketplaceAbove[] {
  const inner = checkoutAround(location)?.inner;
  const levels = inner === undefined ? MOST_LEVELS : inner.split('/').filter(Boolean).length;
  const found: MarketplaceAbove[] = [];
  for (let folder = location, level = 0; level < levels && folder !== dirname(folder); level++) {
    folder = dirname(folder);
    for (const path of marketplacePlaces(EMPTY_FOLDER)) {
      const file = fileAt(join(folder, path));
      if (file) found.push({ path, file, plugin: withSlashes(relative(folder, location)) });
    }
  }
  return found;
}

/**
 * A plugin in a git checkout that has a marketplace above it, as a folder of that checkout. Besides the plugin, it lists only
 * marketplaces, what symlinks lead to, the `folders` without their contents, and the `.gitignore` files on the way to those.
 */
export async function inItsCheckout(
  path: string,
  { files, root }: Pick<OnePlugin, 'files' | 'root'>,
  folders: readonly string[] = [],
): Promise<Pick<OnePlugin, 'source' | 'root'> | undefined> {
  const location = files.isArchive ? undefined : realpathSync(join(path, root));
  const checkout = location === undefined ? undefined : checkoutAround(location);
  if (location === undefined || !checkout || marketplacesOnDiskAbove(location).length === 0) return undefined;
  const places = marketplacePlaces(EMPTY_FOLDER);
  const wanted = new Set([
    checkout.inner,
    ...[...upFrom(checkout.inner)].flatMap((folder) => places.map((place) => joinPath(folder, place))),
  ]);
  for (;;) {
    const ways = new Set([...wanted, ...folders].flatMap((one) => [...upFrom(one)]));
    const source = await listDirectory(
      checkout.top,
      (inner) => ways.has(inner) || baseName(inner) === '.gitignore' || nearest(wanted, inner) !== undefined,
    );
    const { size } = wanted;
    for (const symlink of symlinksIn(source.root)) {
      const node = nodeAt(source.root, symlink);
      const target = node?.kind === 'link' ? normalPath(joinPath(parentPath(symlink), node.target)) : undefined;
      // No client copies a folder that holds the plugin.
      if (target !== undefined && !isWithin(checkout.inner, target) && nearest(wanted, target) === undefined)
        wanted.add(target);
    }
    if (wanted.size === size) return { source, root: checkout.inner };
  }
}

/** The folders that the marketplaces above a plugin name, from the top of the source. */
async function foldersListedAbove(source: Files, root: string): Promise<string[]> {
  const listed: string[] = [];
  for (const { way, files } of marketFoldersOf(filesAt(source, root))) {
    const top = way === '' ? root : parentPath(root.slice(0, -way.length));
    for (const read of files.values()) {
      const file = await read().catch(skipRefusal);
      for (const { folder } of file?.entries ?? []) if (folder) listed.push(joinPath(top, folder));
    }
  }
  return listed;
}

/** A folder that was given alone, with what its repository has for it. */
export async function withSurroundings(path: string, files: Files): Promise<Files> {
  const { source, root = '' } = (await inItsCheckout(path, { files, root: '' })) ?? {};
  const wider = source && (await inItsCheckout(path, { files, root: '' }, await foldersListedAbove(source, root)));
  if (wider?.source) return filesAtInWhole(wider.source, root);
  // Outside a checkout, the folders above may be anyone's. But some clients need an entry there for a folder with no `plugin.json`.
  return files.root.children.has('plugin.json')
    ? files
    : { ...files, marketplacesAbove: marketplacesOnDiskAbove(resolve(path)) };
}

/** For Review, which must miss nothing: an entry that names this folder counts, even outside a checkout. */
export async function withEveryEntry(path: string, { files, root }: OnePlugin): Promise<Files> {
  if (files.isArchive || files.marketplacesAbove?.[0]) return files;
  const folder = join(path, root);
  const wider = await withSurroundings(folder, files);
  return wider.marketplacesAbove?.[0]
    ? wider
    : { ...files, marketplacesAbove: marketplacesOnDiskAbove(resolve(folder)) };
}
