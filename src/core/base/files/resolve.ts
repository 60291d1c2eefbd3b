import { joinPath } from './tree.ts';
import type { FileNode, FolderNode } from './tree.ts';

/** `symlinks` are the symlinks that were followed on the way, and `path` is free of them. */
export type Resolution = { symlinks: string[] } & (
  | { kind: 'file'; path: string; node: FileNode }
  | { kind: 'folder'; path: string; node: FolderNode }
  | { kind: 'missing' | 'dangles' | 'loops' | 'escapes' }
);

interface Step {
  path: string;
  node: FileNode | FolderNode | undefined;
  parent?: Step;
}

// Linux gives up at the same count.
const MOST_SYMLINKS = 40;

/**
 * §4.1, as a file system does it: each symlink is followed before a later `..`, and the root is the top of the world.
 * `visited` collects every path that the answer rests on.
 */
export function resolvePath(root: FolderNode, path: string, visited?: Set<string>): Resolution {
  const symlinks: string[] = [];
  const pending = path.split('/').toReversed();
  /** How many of the pending names are the path's own. Those above them come from symlinks. */
  let own = pending.length;
  let at: Step = { path: '', node: root };
  // The walk goes on past a missing name, since a path escapes whether or not anything is there.
  let broken: 'missing' | 'dangles' | undefined;

  for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
    const fault = pending.length < own ? 'missing' : 'dangles';
    own = Math.min(own, pending.length);
    const folder = at.node?.kind === 'folder' ? at.node : undefined;
    if (!folder) broken ??= fault;
    if (name === '' || name === '.') continue;
    if (name === '..') {
      if (!at.parent) return { kind: 'escapes', symlinks };
      at = at.parent;
      continue;
    }
    const node = folder?.children.get(name);
    const here = joinPath(at.path, name);
    if (node) visited?.add(here);
    if (node?.kind === 'link') {
      symlinks.push(here);
      if (symlinks.length > MOST_SYMLINKS) return { kind: broken ?? 'loops', symlinks };
      if (isAbsolute(node.target)) return { kind: 'escapes', symlinks };
      if (node.target === '') broken ??= 'dangles';
      for (const next of node.target.split('/').toReversed()) pending.push(next);
    } else {
      if (!node) broken ??= fault;
      at = { path: here, node, parent: at };
    }
  }

  const { node } = at;
  if (broken || !node) return { kind: broken ?? 'missing', symlinks };
  return node.kind === 'file'
    ? { kind: 'file', path: at.path, node, symlinks }
    : { kind: 'folder', path: at.path, node, symlinks };
}

export function isAbsolute(path: string): boolean {
  return /^([/\\]|[A-Za-z]:[/\\])/.test(path);
}

/** Whether `place` is the file at `path`, or a way to it through symlinks. */
export function leadsTo(root: FolderNode, place: string, path: string): boolean {
  const file = resolvePath(root, place);
  return file.kind === 'file' && file.path === path;
}
