import { applyEdits } from './edits.ts';
import type { Entry } from './edits.ts';
import { EMPTY_FOLDER } from './tree.ts';
import type { FileNode, Files, FolderNode } from './tree.ts';

/** A plugin written as an object literal, by path. A path that ends in `/` is a folder. */
export type FileLiterals = Readonly<Record<string, FileLiteral>>;
export type FileLiteral =
  | string
  | Uint8Array
  | { link: string }
  | { text: string; executable?: boolean; omitted?: FileNode['omitted'] };

export function treeOf(literals: FileLiterals): FolderNode {
  return applyEdits(
    EMPTY_FOLDER,
    Object.entries(literals).map(([path, literal]) =>
      path.endsWith('/')
        ? { op: 'put', path: path.slice(0, -1), entry: { kind: 'folder' } }
        : { op: 'put', path, entry: entryOf(literal) },
    ),
  );
}

function entryOf(literal: FileLiteral): Entry {
  if (typeof literal === 'string') return { kind: 'file', content: { text: literal } };
  if (literal instanceof Uint8Array) return { kind: 'file', content: { bytes: literal } };
  if ('link' in literal) return { kind: 'link', target: literal.link };
  const { text, ...rest } = literal;
  return { kind: 'file', content: { text }, ...rest };
}

/** For a tree that holds all of its content. */
export function inMemory(root: FolderNode): Files {
  return { root, readStored: ({ key }) => Promise.reject(new Error(`No source holds ${key}`)) };
}

export function filesOf(literals: FileLiterals): Files {
  return inMemory(treeOf(literals));
}
