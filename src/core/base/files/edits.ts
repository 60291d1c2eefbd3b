import { Refusal } from '../limits.ts';
import { asCode } from '../text/wording.ts';
import { differingNodes, subtree } from './compare.ts';
import { EMPTY_FOLDER, isWithin, nodeAt } from './tree.ts';
import type { Content, FileNode, Files, FolderNode, SymlinkNode, TreeNode } from './tree.ts';

/** One path's own data. A folder's children are entries of their own. */
export type Entry = FileNode | SymlinkNode | { kind: 'folder' };

/** Makes or replaces a path, and any folders above it. A folder that is already there keeps its children. */
export type Put = { op: 'put'; path: string; entry: Entry };
export type Remove = { op: 'remove'; path: string };

/** Typing, a fix and a conversion are all lists of these. */
export type Edit =
  | Put
  | Remove
  /** Replaces a file's content and keeps its mode, or makes the file. */
  | { op: 'write'; path: string; content: Content }
  | { op: 'move' | 'copy'; from: string; to: string };

/** Gives a new tree. Throws a `Refusal` for an edit that leaves the tree, or would lose something it does not name. */
export function applyEdits(start: FolderNode, edits: Iterable<Edit>): FolderNode {
  // Folders copied by this call are changed in place, so a long list costs one copy of each.
  const owned = new Map<FolderNode, Map<string, TreeNode>>();
  let root = start;

  function own(folder: FolderNode): [FolderNode, Map<string, TreeNode>] {
    const known = owned.get(folder);
    if (known) return [folder, known];
    const children = new Map(folder.children);
    const copy: FolderNode = { kind: 'folder', children };
    owned.set(copy, children);
    return [copy, children];
  }

  function update(path: string, change: (old: TreeNode | undefined) => TreeNode | undefined): void {
    const folders = path.split('/');
    if (folders.includes('..')) throw new Refusal(`${asCode(path)} is outside the files that were opened.`);
    const name = folders.pop() ?? '';
    let children: Map<string, TreeNode>;
    [root, children] = own(root);
    for (const [depth, folderName] of folders.entries()) {
      const next = children.get(folderName) ?? EMPTY_FOLDER;
      if (next.kind !== 'folder') {
        throw new Refusal(
          `${asCode(folders.slice(0, depth + 1).join('/'))} is not a folder, so it cannot contain ${asCode(path)}.`,
        );
      }
      const [copy, inner] = own(next);
      children.set(folderName, copy);
      children = inner;
    }
    const node = change(children.get(name));
    if (node) children.set(name, node);
    else children.delete(name);
  }

  function transfer(op: 'move' | 'copy', from: string, to: string): void {
    const node = nodeAt(root, from);
    if (!node) throw new Refusal(`There is no ${asCode(from)}.`);
    if (nodeAt(root, to)) throw new Refusal(`${asCode(to)} already exists.`);
    if (op === 'move' && isWithin(to, from)) throw new Refusal(`${asCode(from)} cannot be moved into itself.`);
    if (op === 'move') update(from, () => undefined);
    // A copy is shared by two places, so nothing in it may change in place from here on.
    else owned.clear();
    update(to, () => node);
  }

  for (const edit of edits) {
    if (edit.op === 'put') update(edit.path, (old) => placed(edit.entry, old));
    else if (edit.op === 'write') update(edit.path, (old) => written(edit.path, edit.content, old));
    else if (edit.op !== 'remove') transfer(edit.op, edit.from, edit.to);
    else if (nodeAt(root, edit.path)) update(edit.path, () => undefined);
  }
  return root;
}

export function withoutPaths(files: Files, paths: Iterable<string>): Files {
  return {
    ...files,
    root: applyEdits(
      files.root,
      Array.from(paths, (path): Remove => ({ op: 'remove', path })),
    ),
  };
}

function placed(entry: Entry, old: TreeNode | undefined): TreeNode {
  if (entry.kind !== 'folder') return entry;
  return old?.kind === 'folder' ? old : EMPTY_FOLDER;
}

function written(path: string, content: Content, old: TreeNode | undefined): FileNode {
  if (old && old.kind !== 'file') throw new Refusal(`${asCode(path)} is a ${old.kind}, not a file.`);
  return { ...old, kind: 'file', content };
}

/** The edits that turn one tree into another. It compares by identity, so it costs only what changed. */
export function editsBetween(before: FolderNode, after: FolderNode): (Put | Remove)[] {
  return [...differingNodes(before, after)].flatMap<Put | Remove>(({ path, next }) =>
    next ? subtree(path, next).map(([inner, node]) => putOfNode(inner, node)) : { op: 'remove', path },
  );
}

export function putOfNode(path: string, node: TreeNode): Put {
  return { op: 'put', path, entry: node.kind === 'folder' ? { kind: 'folder' } : node };
}
