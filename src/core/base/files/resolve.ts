import type { FileNode, FolderNode } from './tree.ts';

/** `symlinks` are the symlinks that were followed on the way, and `path` is free of them. */
export type Resolution = { symlinks: string[] } & (
  | { kind: 'file'; path: string; node: FileNode }
  | { kind: 'folder'; path: string; node: FolderNode }
  | { kind: 'missing' | 'dangles' | 'loops' | 'escapes' }
);

// Linux gives up at the same count.
const MOST_SYMLINKS = 40;

/**
 * §4.1, as a file system does it: each symlink is followed before a later `..`, and the root is the top of the world.
 * `visited` collects every path that the answer rests on.
 */
export function resolvePath(root: FolderNode, path: string, visited?: Set<string>): Resolution {
  const symlinks: string[] = [];
  const pending = stepsOf(path, false);
  const trail: { name: string; node: FileNode | FolderNode | undefined }[] = [];
  // The walk goes on past a missing name, since a path escapes whether or not anything is there.
  let broken: 'missing' | 'dangles' | undefined;

  for (let step = pending.pop(); step; step = pending.pop()) {
    const { name, fromSymlink } = step;
    const here = trail.length === 0 ? root : trail.at(-1)?.node;
    const fault = fromSymlink ? 'dangles' : 'missing';
    if (here?.kind !== 'folder') broken ??= fault;
    if (name === '' || name === '.') continue;
    if (name === '..') {
      if (!trail.pop()) return { kind: 'escapes', symlinks };
      continue;
    }
    const node = here?.kind === 'folder' ? here.children.get(name) : undefined;
    if (node) visited?.add([...trail.map((part) => part.name), name].join('/'));
    if (node?.kind === 'link') {
      symlinks.push([...trail.map((part) => part.name), name].join('/'));
      if (symlinks.length > MOST_SYMLINKS) return { kind: broken ?? 'loops', symlinks };
      if (isAbsolute(node.target)) return { kind: 'escapes', symlinks };
      if (node.target === '') broken ??= 'dangles';
      for (const next of stepsOf(node.target, true)) pending.push(next);
    } else {
      if (!node) broken ??= fault;
      trail.push({ name, node });
    }
  }

  const node = trail.length === 0 ? root : trail.at(-1)?.node;
  if (broken || !node) return { kind: broken ?? 'missing', symlinks };
  const resolved = trail.map(({ name }) => name).join('/');
  return node.kind === 'file'
    ? { kind: 'file', path: resolved, node, symlinks }
    : { kind: 'folder', path: resolved, node, symlinks };
}

function stepsOf(path: string, fromSymlink: boolean): { name: string; fromSymlink: boolean }[] {
  return path
    .split('/')
    .toReversed()
    .map((name) => ({ name, fromSymlink }));
}

export function isAbsolute(path: string): boolean {
  return /^([/\\]|[A-Za-z]:[/\\])/.test(path);
}

/** Whether `place` is the file at `path`, or a way to it through symlinks. */
export function leadsTo(root: FolderNode, place: string, path: string): boolean {
  const file = resolvePath(root, place);
  return file.kind === 'file' && file.path === path;
}
