// A plugin as one folder of a larger source, such as a repository.
import { subtree } from '../base/files/compare.ts';
import { applyEdits, putOfNode } from '../base/files/edits.ts';
import type { Edit } from '../base/files/edits.ts';
import { resolvePath } from '../base/files/resolve.ts';
import { symlinksIn } from '../base/files/search.ts';
import { EMPTY_FOLDER, isWithin, joinPath, nodeAt, parentPath, pathBelow, pathFromTop } from '../base/files/tree.ts';
import type { FileNode, Files, FolderNode, GitIgnoreAbove, MarketplaceAbove } from '../base/files/tree.ts';
import { memoised } from '../base/memoised.ts';
import { isHidden } from '../formats/common.ts';
import { marketplacePlaces, marketplacesIn } from '../formats/manifests.ts';
import type { Fix } from '../load/fixes/fix.ts';

export function folderAt(top: FolderNode, path: string): FolderNode {
  const node = nodeAt(top, path);
  if (node?.kind !== 'folder') throw new Error(`There is no folder ${path}`);
  return node;
}

export function withFolder(root: FolderNode, path: string, folder: FolderNode): FolderNode {
  if (path === '') return folder;
  const [name = '', ...rest] = path.split('/');
  const inner = root.children.get(name);
  const next = withFolder(inner?.kind === 'folder' ? inner : EMPTY_FOLDER, rest.join('/'), folder);
  return { kind: 'folder', children: new Map(root.children).set(name, next) };
}

// Each of a folder's many plugins asks about that folder.
const marketplaceFilesIn = memoised((folder: FolderNode): Omit<MarketplaceAbove, 'plugin'>[] =>
  marketplacePlaces(folder).flatMap((path) => {
    const end = resolvePath(folder, path);
    return end.kind === 'file' ? { path, target: end.path === path ? undefined : end.path, file: end.node } : [];
  }),
);

/** The symlinks below a folder that lead to something in it. */
export const symlinkEndsIn = memoised((folder: FolderNode) =>
  symlinksIn(folder).flatMap((path) => {
    const end = resolvePath(folder, path);
    return 'path' in end ? { path, end: end.path } : [];
  }),
);

/** The other paths from `folder` to `inner`, each through one symlink. */
export function aliasesOf(folder: FolderNode, inner: string): string[] {
  return symlinkEndsIn(folder).flatMap(({ path, end }) =>
    isWithin(inner, end) ? [path, pathBelow(inner, end)].filter(Boolean).join('/') : [],
  );
}

export function marketplacesAbove(top: FolderNode, root: string): MarketplaceAbove[] {
  const steps = root === '' ? [] : root.split('/');
  return steps.flatMap((_step, depth) => {
    const plugin = steps.slice(depth).join('/');
    const folder = folderAt(top, steps.slice(0, depth).join('/'));
    return marketplaceFilesIn(folder).map((one) => ({ ...one, plugin, aliases: aliasesOf(folder, plugin) }));
  });
}

function symlinksOutOf(top: FolderNode, root: string): { path: string; node: FileNode | FolderNode; end: string }[] {
  const folder = folderAt(top, root);
  return (root === '' ? [] : symlinksIn(folder)).flatMap((path) => {
    const target = resolvePath(folder, path).kind === 'escapes' && resolvePath(top, joinPath(root, path));
    return target && 'node' in target && !isWithin(root, target.path)
      ? { path, node: target.node, end: target.path }
      : [];
  });
}

/** Also those of the symlinks in a folder that one leads to, since they would lead astray from its copy. */
export function symlinkTargets(top: FolderNode, root: string): NonNullable<Files['symlinkTargets']> {
  return symlinksOutOf(top, root).flatMap(({ path, node, end }) => [
    { path, node },
    ...(node.kind === 'folder' ? symlinksOutOf(top, end) : []).map((one) => ({
      path: joinPath(path, one.path),
      node: one.node,
    })),
  ]);
}

/** The plugin with a copy in place of each symlink that leads elsewhere in its repository. */
export function withSymlinkTargets({ symlinkTargets: targets = [], ...files }: Files): Files {
  const puts = targets.flatMap(({ path, node }) => subtree(path, node)).map(([path, node]) => putOfNode(path, node));
  return { ...files, root: applyEdits(files.root, puts), symlinkTargets: [] };
}

/** The patterns that apply to a folder of a source, from outside that folder. */
export function gitIgnoresAbove(source: Pick<Files, 'root' | 'gitIgnoresAbove'>, folder: string): GitIgnoreAbove[] {
  const steps = folder === '' ? [] : folder.split('/');
  const outer = (source.gitIgnoresAbove ?? []).map((one) => ({
    ...one,
    way: [one.way, ...steps].filter(Boolean).join('/'),
  }));
  const inner = steps.flatMap((_step, depth) => {
    const file = nodeAt(source.root, joinPath(steps.slice(0, depth).join('/'), '.gitignore'));
    return file?.kind === 'file' ? { file, way: steps.slice(depth).join('/') } : [];
  });
  return [...outer, ...inner];
}

/** One root of a source as a plugin of its own: no path leads above it. */
export function filesAt(source: Files, root: string): Files {
  if (root === '') return source;
  return {
    ...source,
    root: folderAt(source.root, root),
    marketplacesAbove: [
      ...(source.marketplacesAbove ?? []).map((one) => ({
        ...one,
        plugin: joinPath(one.plugin, root),
        aliases: one.aliases?.map((alias) => joinPath(alias, root)),
      })),
      ...marketplacesAbove(source.root, root),
    ],
    symlinkTargets: symlinkTargets(source.root, root),
    gitIgnoresAbove: gitIgnoresAbove(source, root),
  };
}

/** The same, for a source that has every folder that its marketplaces name. A client may refuse a plugin for another's folder. */
export function filesAtInWhole(source: Files, root: string): Files {
  const files = filesAt(source, root);
  const above = files.marketplacesAbove?.map((one) =>
    one.plugin.length > root.length
      ? one
      : { ...one, root: folderAt(source.root, parentPath(root.slice(0, -one.plugin.length))) },
  );
  return { ...files, marketplacesAbove: above };
}

/** A plugin's edits, with paths that start at the top of its source. One that starts with `../` changes a file above the plugin. */
export function editsFromTop(root: string, edits: readonly Edit[]): Edit[] {
  return edits.map((edit) =>
    'from' in edit
      ? { ...edit, from: pathFromTop(root, edit.from), to: pathFromTop(root, edit.to) }
      : { ...edit, path: pathFromTop(root, edit.path) },
  );
}

/** A report knows nothing of what is around its plugin, so it also offers to copy what the source does not hold. */
export function canBeMade({ copies }: Pick<Fix, 'copies'>, top: FolderNode, root: string): boolean {
  return copies === undefined || 'path' in resolvePath(top, joinPath(root, copies));
}

/** A repository's zip wraps its files in one folder, which is named after the release. */
export function wrapperOf({ root, startsAtTop }: Pick<Files, 'root' | 'startsAtTop'>): string {
  const [only, other] = root.children;
  if (startsAtTop || !only || other || (isHidden(only[0]) && marketplacesIn(root).length > 0)) return '';
  const [name, node] = only;
  if (node.kind !== 'folder' || node.unreadable) return '';
  // That is where a repository keeps its plugins, unless it has a repository's own files, or is itself a plugin.
  const isInner =
    name === 'plugins' && [...node.children.keys()].every((one) => !/^(\.|plugins$|plugin\.json$|skills$)/.test(one));
  return isInner ? '' : name;
}

/** The folder that a client adds as a marketplace: the top of the repository, if it has a marketplace file. */
export function marketplaceTopOf(source: Pick<Files, 'root' | 'startsAtTop'>): string | undefined {
  return ['', wrapperOf(source)].find((folder) => marketplacesIn(folderAt(source.root, folder)).length > 0);
}

/** The top of the source, and any other folder on the way to these plugins, if it has marketplace files. */
export function marketplaceFoldersIn(source: Pick<Files, 'root' | 'startsAtTop'>, roots: readonly string[]): string[] {
  const above = roots.flatMap((root) => root.split('/').map((_name, depth, names) => names.slice(0, depth).join('/')));
  return [...new Set([marketplaceTopOf(source) ?? '', ...above])].filter(
    (folder) => marketplacesIn(folderAt(source.root, folder)).length > 0,
  );
}

/** A path as the repository's owner knows it, without that wrapper. */
export function inRepository(source: Files, path: string): string {
  const wrapper = wrapperOf(source);
  return wrapper !== '' && isWithin(path, wrapper) ? pathBelow(path, wrapper) || '.' : path;
}
