import { LIMITS } from '../limits.ts';
import { code } from '../rules/quoting.ts';
import { nodeAt } from './tree.ts';
import type { FolderNode } from './tree.ts';

const CLUTTER = new Set(['__MACOSX', '.DS_Store', 'Icon\r', '.git']);

/** What Finder and Git leave in a folder. It is no part of any plugin. */
export function isClutter(name: string): boolean {
  return CLUTTER.has(name) || name.startsWith('._');
}

/** Why a path cannot be made. `moving` is the path that is being given this one instead. */
export function newPathFault(root: FolderNode, path: string, moving?: string): string | undefined {
  const names = path.split('/');
  if (path.trim() === '') return 'Enter a name.';
  if (names.length > LIMITS.pathDepth) return `A path can be ${LIMITS.pathDepth} folders deep.`;
  if (moving !== undefined && path.startsWith(`${moving}/`)) return 'A folder cannot be moved into itself.';
  for (const [depth, name] of names.entries()) {
    const above = names.slice(0, depth).join('/');
    const here = names.slice(0, depth + 1).join('/');
    const folder = nodeAt(root, above);
    const existing = nodeAt(root, here);
    if (existing && here === path) return `${code(path)} already exists.`;
    if (existing && existing.kind !== 'folder') return `${code(here)} is a ${existing.kind}, not a folder.`;
    if (existing) continue;
    const fault = nameFault(name);
    if (fault) return fault;
    const twin =
      folder?.kind === 'folder'
        ? [...folder.children.keys()].find((other) => other.toLowerCase() === name.toLowerCase())
        : undefined;
    if (twin !== undefined && [...names.slice(0, depth), twin].join('/') !== moving) {
      return `${code(twin)} is already there, and on Windows and macOS that is the same name.`;
    }
  }
  return undefined;
}

function nameFault(name: string): string | undefined {
  if (name === '') return 'A path cannot start or end with `/`, or hold `//`.';
  if (name === '.' || name === '..') return `${code(name)} cannot be a name.`;
  if (name !== name.trim()) return 'A name cannot start or end with a space.';
  if (name.includes('\\')) return 'Use `/` between folders, not `\\`.';
  const forbidden = /[\p{Cc}<>:"|?*]/u.exec(name)?.[0];
  if (forbidden !== undefined) return `A name cannot hold ${code(forbidden)}, which Windows forbids.`;
  if (new TextEncoder().encode(name).length > 255) return 'A name can be 255 bytes long.';
  return isClutter(name) ? `${code(name)} is a name that zips leave out.` : undefined;
}
