// Reads the marketplace files in a plugin's folder and above it. Every plugin of a repository asks for the same ones.
import { sizeOf } from '../base/files/content.ts';
import { resolvePath } from '../base/files/resolve.ts';
import { joinPath, nodeAt, parentPath } from '../base/files/tree.ts';
import type { FileNode, Files, FolderNode, TreeNode } from '../base/files/tree.ts';
import { groupBy } from '../base/group-by.ts';
import { memoised } from '../base/memoised.ts';
import { itemsOf, textAt, textOf, valueOf } from '../base/syntax/json-nodes.ts';
import type { JsonNode } from '../base/syntax/json-nodes.ts';
import { marketplacePlaces, mayBeAt } from '../formats/manifests.ts';
import { locateObject, readJsonObject } from '../load/reading/json-file.ts';
import type { JsonFile } from '../load/reading/json-file.ts';
import { PluginReader } from '../load/reading/reader.ts';
import type { Found } from '../load/reading/reader.ts';
import { LONGEST_SYMLINK_TEXT } from '../load/reading/symlinks.ts';
import { Inspection } from '../load/rules/inspection.ts';
import type { Facts } from '../load/rules/inspection.ts';
import type { JsonPart } from './parts.ts';
import { normalPath } from './skill-search.ts';
import { aliasesOf } from './source.ts';

/** One item of `plugins`. It has a manifest's fields, so `json.root` is the item. */
export interface MarketEntry extends JsonPart {
  json: JsonFile;
  /** The top of its file. */
  top: JsonNode;
  /** Its place in the list, from 0. */
  index: number;
  /** Empty if it has none. */
  name: string;
  /** An earlier entry has its name. */
  isRepeat: boolean;
  /** The folder of this repository that its author means, however the source is spelt. */
  folder: string | undefined;
}

/** `path` is from the plugin root, so it starts with `../` for a file above. The facts are those of reading it. */
export interface MarketFile extends JsonPart {
  entries: MarketEntry[];
  /** Those from elsewhere are under `undefined`. */
  byFolder: ReadonlyMap<string | undefined, MarketEntry[]>;
}

/** A folder that has marketplace files. */
export interface MarketFolder {
  /** From it to the plugin root. */
  way: string;
  /** The same, through symlinks. */
  aliases: readonly string[];
  /** Left out for a folder above the plugin, if only these files of it are known. */
  root?: FolderNode;
  /** By their paths from this folder. */
  files: Map<string, () => Promise<MarketFile>>;
}

export function folderOf(entry: JsonNode, top: JsonNode): string | undefined {
  const source = valueOf(entry, 'source');
  const [kind, path, url] = ['source', 'path', 'url'].map((field) => textAt(source, field));
  // A relative address is the marketplace's own repository.
  const local =
    textOf(source) ??
    (kind === 'local' || kind === 'path' ? path : url?.startsWith('.') ? joinPath(url, path ?? '') : undefined);
  if (local === undefined || /^(\w+:\/\/|git@)/.test(local)) return undefined;
  const base = textAt(valueOf(top, 'metadata'), 'pluginRoot') ?? '.';
  return normalPath((/^[./]/.test(local) ? local : `${base}/${local}`).replaceAll('\\', '/'));
}

/** The folder that an entry's source leads to, behind any symlink, if it exists. */
export function folderBehind({ root }: Files, written: string | undefined): string | undefined {
  const end = written === undefined ? undefined : resolvePath(root, written);
  return end?.kind === 'folder' ? end.path : undefined;
}

function entriesOf(path: string, json: JsonFile): MarketEntry[] {
  const { document, root: top } = json;
  const nodes = itemsOf(valueOf(top, 'plugins'));
  const names = new Set<string>();
  return nodes.map((root, index) => {
    const name = textAt(root, 'name') ?? '';
    const isRepeat = name !== '' && names.has(name);
    names.add(name);
    return {
      // A file may list very many, and few are ever asked for.
      get facts(): Facts {
        return factsAt(new Inspection('client/support'), path, locateObject(document, root));
      },
      path,
      json: { ...json, root },
      top,
      index,
      name,
      isRepeat,
      folder: folderOf(root, top),
    };
  });
}

function factsAt(inspection: Inspection, path: string, location = { path }): Facts {
  return inspection.facts({ kind: 'path', name: path, folder: false }, '11.3', location);
}

function marketFile(inspection: Inspection, path: string, json: JsonFile | undefined): MarketFile {
  const entries = json ? entriesOf(path, json) : [];
  return { facts: factsAt(inspection, path), path, json, entries, byFolder: groupBy(entries, ({ folder }) => folder) };
}

const readsOf = memoised((_file: FileNode) => new Map<string, Promise<MarketFile>>());

function read(files: Files, file: Found<FileNode>): Promise<MarketFile> {
  const { path, target } = file.location;
  const key = JSON.stringify([path, target]);
  const reads = readsOf(file.node);
  const earlier = reads.get(key);
  if (earlier) return earlier;
  const inspection = new Inspection('client/support');
  const reading = readJsonObject(new PluginReader(files), inspection, file, '5.2').then((json) => {
    // It may be a symlink as text, which rests on other files too.
    if (!json && sizeOf(file.node.content) <= LONGEST_SYMLINK_TEXT) reads.delete(key);
    return marketFile(inspection, path, json?.isGuess ? undefined : json);
  });
  reads.set(key, reading);
  // A read that failed may work the next time.
  reading.catch(() => reads.delete(key));
  return reading;
}

async function readOwn(files: Files, path: string): Promise<MarketFile> {
  const inspection = new Inspection('client/support');
  const file = new PluginReader(files).findFile(inspection, path, '6.2');
  return typeof file === 'string' ? marketFile(inspection, path, undefined) : read(files, file);
}

/** Any hidden folder may hold a marketplace, but one that cannot be read, such as a cache, must not stop the check. */
function isClosed(node: TreeNode | undefined): boolean {
  return node?.kind === 'folder' && Boolean(node.unreadable);
}

export function ownMarketFolder(files: Files): MarketFolder {
  const places = marketplacePlaces(files.root).filter(
    (place) => !isClosed(nodeAt(files.root, parentPath(place))) && mayBeAt(files.root, place),
  );
  const aliases = places.length > 0 ? aliasesOf(files.root, '') : [];
  return {
    way: '',
    aliases,
    root: files.root,
    files: new Map(places.map((place) => [place, () => readOwn(files, place)])),
  };
}

/** The outermost first, and the plugin's own last. */
export const marketFoldersOf = memoised((files: Files): readonly MarketFolder[] => {
  const above = Array.from(
    groupBy(files.marketplacesAbove ?? [], ({ plugin }) => plugin),
    ([way, own]): MarketFolder => {
      const up = '../'.repeat(way.split('/').length);
      const reads = own.map(
        ({ path, target, file }) =>
          [
            path,
            () => read(files, { node: file, location: { path: up + path, ...(target && { target: up + target }) } }),
          ] as const,
      );
      return { way, aliases: own[0].aliases ?? [], root: own[0].root, files: new Map(reads) };
    },
  );
  return [...above.toSorted((a, b) => b.way.length - a.way.length), ownMarketFolder(files)].filter(
    (folder) => folder.files.size > 0,
  );
});
