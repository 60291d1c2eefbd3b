import { memoised } from '../memoised.ts';

/** A file's bytes: held here, or kept by the source under a key until someone reads them. */
export type Content = { text: string } | { bytes: Uint8Array } | StoredContent;

export interface StoredContent {
  key: string;
  /** As the source declares it. A damaged archive can hold more. */
  size: number;
}

export interface FileNode {
  kind: 'file';
  content: Content;
  /** Left out when the source does not record modes. */
  executable?: boolean;
  /** Set when a share link carried only some of the content, or none of it. */
  omitted?: 'partial' | 'withheld';
  /** A pipe, socket or device. It is never read. */
  irregular?: true;
}

export interface SymlinkNode {
  kind: 'link';
  target: string;
}

export interface FolderNode {
  kind: 'folder';
  children: ReadonlyMap<string, TreeNode>;
  /** It could not be listed. Asking for its children throws a `Refusal`, so that it cannot pass for empty. */
  unreadable?: true;
}

/** Nodes never change. An edited tree shares every untouched node, so identity means "the same". */
export type TreeNode = FileNode | SymlinkNode | FolderNode;

/** Gives `undefined` as soon as the content proves longer than `maxBytes`. Throws a `Refusal` if it is damaged. */
export type ReadStored = (content: StoredContent, maxBytes: number) => Promise<Uint8Array | undefined>;

/** A marketplace in a folder above the plugin root. Its paths start at that folder. */
export interface MarketplaceAbove {
  path: string;
  /** Where the file really is, when `path` goes through a symlink. */
  target?: string;
  file: FileNode;
  plugin: string;
  /** Other paths to the plugin, through symlinks. */
  aliases?: string[];
  /** The folder whose marketplace it is, if that shows which of the entries' folders exist. */
  root?: FolderNode;
}

/** Git's patterns from outside the root. `way` leads from the folder that they start at to the root. */
export interface GitIgnoreAbove {
  file: FileNode;
  way: string;
  /** The checkout's `core.ignoreCase`, which git turns on for macOS and Windows. */
  ignoresCase?: boolean;
}

export interface Files {
  root: FolderNode;
  readStored: ReadStored;
  /** Set where a read may be a request. See `fetchAhead`. */
  fetchStored?: (contents: readonly StoredContent[]) => Promise<void>;
  /** Browsers leave symlinks out of a dropped folder, so a path that is missing here may exist on disk. */
  linksUnseen?: boolean;
  /** It is already packed, so it may well ship a file that its `.gitignore` excludes. */
  isArchive?: boolean;
  /** `root` is known to be the top of a repository, so a lone folder in it is no wrapper. */
  startsAtTop?: boolean;
  /** The GitHub owner of the repository that it came from. */
  origin?: string;
  /** The rest is all that is known of the repository around the plugin. First, what each symlink that leaves the plugin leads to. */
  symlinkTargets?: readonly { path: string; node: FileNode | FolderNode }[];
  marketplacesAbove?: readonly MarketplaceAbove[];
  /** The weakest first. */
  gitIgnoresAbove?: readonly GitIgnoreAbove[];
}

export const EMPTY_FOLDER: FolderNode = { kind: 'folder', children: new Map() };

export function childOf(node: TreeNode | undefined, name: string): TreeNode | undefined {
  return node?.kind === 'folder' && !node.unreadable ? node.children.get(name) : undefined;
}

/** The node at exactly this path, following no symlink and entering no unreadable folder. `''` is the root. */
export function nodeAt(root: FolderNode, path: string): TreeNode | undefined {
  let node: TreeNode | undefined = root;
  for (const name of path === '' ? [] : path.split('/')) node = childOf(node, name);
  return node;
}

/** By code unit, so that the order depends on neither the source nor the locale. */
export function compareNames(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export const sortedChildren = memoised((folder: FolderNode): readonly (readonly [name: string, node: TreeNode])[] =>
  [...folder.children].toSorted((a, b) => compareNames(a[0], b[0])),
);

/** Every path below a folder, in a fixed order with parents first. Symlinks are not followed. */
export function* walk(folder: FolderNode, prefix = ''): Generator<[path: string, node: TreeNode]> {
  for (const [name, node] of sortedChildren(folder)) {
    const path = joinPath(prefix, name);
    yield [path, node];
    if (node.kind === 'folder') yield* walk(node, path);
  }
}

/** Symlinks count too. */
export function countFiles(nodes: Iterable<readonly [path: string, node: TreeNode]>): number {
  return [...nodes].filter(([, { kind }]) => kind !== 'folder').length;
}

export function joinPath(folder: string, name: string): string {
  return folder === '' ? name : `${folder}/${name}`;
}

/** For a path that may start with `../`. It still does if it climbs above the top. */
export function pathFromTop(folder: string, path: string): string {
  return folder !== '' && path.startsWith('../')
    ? pathFromTop(parentPath(folder), path.slice(3))
    : joinPath(folder, path);
}

export function parentPath(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function isWithin(path: string, folder: string): boolean {
  return folder === '' || path === folder || path.startsWith(`${folder}/`);
}

/** A path that is within a folder, as seen from that folder. */
export function pathBelow(path: string, folder: string): string {
  return path.slice(joinPath(folder, '').length);
}
