// The manifests and marketplaces that a folder holds.
import { resolvePath } from '../base/files/resolve.ts';
import { nodeAt, parentPath, sortedChildren } from '../base/files/tree.ts';
import type { FolderNode } from '../base/files/tree.ts';
import { memoised } from '../base/memoised.ts';
import { isHidden, MARKETPLACE_FILE } from './common.ts';
import { formatOf, FORMATS, placesThatHold } from './index.ts';

export interface ClientManifest {
  /** The manifest file, from the plugin root. */
  path: string;
  /** Its name, for a sentence. Left out when the format is not any one client's. */
  client?: string;
}

export const KNOWN_MANIFESTS = FORMATS.flatMap(({ manifests }) => manifests);
const KNOWN_MARKETPLACES = FORMATS.flatMap(({ marketplaces = [] }) => marketplaces);

const HOOK_FILES = placesThatHold('hooks').map(({ path }) => path);
const oneOf = (paths: readonly string[]): string =>
  paths
    .filter(Boolean)
    .join('|')
    .replaceAll('.', String.raw`\.`);
const CONFIG_FOLDER = oneOf([...KNOWN_MANIFESTS, ...KNOWN_MARKETPLACES, ...HOOK_FILES].map(parentPath));

/** Matches a manifest, a marketplace, or a server or hook file in a usual place. The rest of the path is its plugin. */
export const USUAL_CONFIG = new RegExp(
  String.raw`(^|/)(((${CONFIG_FOLDER}|\.[^/]+)/)?\.?(plugin|mcp|hooks|marketplace)\.json|${oneOf([...KNOWN_MANIFESTS, ...KNOWN_MARKETPLACES])})$`,
);

function isThere(folder: FolderNode, path: string): boolean {
  return (nodeAt(folder, path)?.kind ?? 'folder') !== 'folder';
}

/** Any hidden folder may be a client's. */
function placesOf(folder: FolderNode, file: string, known: readonly string[]): string[] {
  const hidden = sortedChildren(folder).flatMap(([name]) => (isHidden(name) ? `${name}/${file}` : []));
  return [...new Set([...hidden, ...known])];
}

/** Where a folder may hold a marketplace. Its entries' paths start at that folder. */
export function marketplacePlaces(folder: FolderNode): string[] {
  return placesOf(folder, MARKETPLACE_FILE, KNOWN_MARKETPLACES);
}

export function manifestPlaces(folder: FolderNode): string[] {
  return placesOf(folder, 'plugin.json', KNOWN_MANIFESTS).toSorted();
}

/** A client follows a symlink on the way to one of those places, even to where we cannot see. */
export function mayBeAt(root: FolderNode, place: string): boolean {
  const folder = parentPath(place);
  return (
    resolvePath(root, place).kind !== 'missing' &&
    (folder.endsWith('plugin') || resolvePath(root, folder).kind === 'folder')
  );
}

// Each of a folder's many plugins asks about that folder.
export const marketplacesIn = memoised((folder: FolderNode): readonly string[] =>
  marketplacePlaces(folder).filter((path) => isThere(folder, path)),
);

/** The manifests that a folder holds in clients' own formats. */
export const clientManifestsIn = memoised((folder: FolderNode): readonly ClientManifest[] =>
  manifestPlaces(folder)
    .filter((path) => isThere(folder, path))
    .map((path) => ({ path, client: formatOf(path).client })),
);
