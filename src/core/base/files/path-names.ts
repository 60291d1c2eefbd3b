import { LIMITS } from '../limits.ts';
import { asCode } from '../text/wording.ts';
import { joinPath, nodeAt } from './tree.ts';
import type { FolderNode, TreeNode } from './tree.ts';

const WINDOWS_DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[1-9¹²³])(?= *(\.|$))/i;
/** Holds files while the command line changes a folder. */
export const WORK_FOLDER = '.agent-plugins-playground-work';
/** Holds files that could not be put back after an interrupted change. */
export const KEPT_FOLDER = '.agent-plugins-playground-kept';
const CLUTTER = new Set(['__MACOSX', '.DS_Store', 'Icon\r', '.git', WORK_FOLDER, KEPT_FOLDER]);

/** What Finder, Git and this tool leave in a folder. It is no part of any plugin. */
export function isClutter(name: string): boolean {
  return CLUTTER.has(name) || name.startsWith('._');
}

/** Why a path cannot be made. `moving` is the path that is being given this one instead. */
export function newPathFault(root: FolderNode, path: string, moving?: string): string | undefined {
  const names = path.split('/');
  if (path.trim() === '') return 'Enter a name.';
  if (names.length > LIMITS.pathDepth) return `A path can be at most ${LIMITS.pathDepth} folders deep.`;
  if (moving !== undefined && path.startsWith(`${moving}/`)) return 'A folder cannot be moved into itself.';
  for (const [depth, name] of names.entries()) {
    const above = names.slice(0, depth).join('/');
    const here = names.slice(0, depth + 1).join('/');
    const folder = nodeAt(root, above);
    const existing = nodeAt(root, here);
    if (existing && here === path) return `${asCode(path)} already exists.`;
    if (existing && existing.kind !== 'folder') return `${asCode(here)} is a ${existing.kind}, not a folder.`;
    if (existing) continue;
    const fault = nameFault(name);
    if (fault) return fault;
    const twin = namesIn(folder).find((other) => folded(other) === folded(name) && joinPath(above, other) !== moving);
    if (twin !== undefined) return twinFault(name, twin);
  }
  return undefined;
}

/** Why the contents of `added` cannot go into `folder`. A path that is already there is replaced, which is no fault. */
export function additionFault(folder: TreeNode | undefined, added: FolderNode): string | undefined {
  const taken = new Map(namesIn(folder).map((name) => [folded(name), name]));
  for (const [name, node] of added.children) {
    const old = folder?.kind === 'folder' ? folder.children.get(name) : undefined;
    const twin = taken.get(folded(name));
    const own = old ? undefined : twin === undefined ? nameFault(name) : twinFault(name, twin);
    const fault = own ?? (node.kind === 'folder' ? additionFault(old, node) : undefined);
    if (fault !== undefined) return fault;
    taken.set(folded(name), name);
  }
  return undefined;
}

function namesIn(node: TreeNode | undefined): string[] {
  return node?.kind === 'folder' ? [...node.children.keys()] : [];
}

/** Windows and macOS ignore case, and macOS also how an accent is stored. */
function folded(name: string): string {
  return name.normalize().toLowerCase();
}

function twinFault(name: string, twin: string): string {
  return `${asCode(twin)} is already there, and on Windows or macOS ${asCode(name)} is the same name.`;
}

function nameFault(name: string): string | undefined {
  if (name === '') return 'A path cannot start or end with `/`, or contain `//`.';
  if (name === '.' || name === '..') return `${asCode(name)} cannot be a name.`;
  if (name !== name.trim()) return `${asCode(name)} cannot start or end with a space.`;
  if (name.includes('\\')) return `${asCode(name)} cannot be a name. Use \`/\` between folders, not \`\\\`.`;
  const forbidden = /[\p{Cc}<>:"|?*]/u.exec(name)?.[0];
  if (forbidden !== undefined) return `${asCode(name)} contains ${asCode(forbidden)}, which Windows forbids in a name.`;
  if (name.endsWith('.')) return `${asCode(name)} ends with a dot, which Windows forbids.`;
  const device = WINDOWS_DEVICE.exec(name)?.[0];
  if (device !== undefined)
    return `${asCode(name)} cannot be a name on Windows, which reserves ${asCode(device)} for a device.`;
  if (new TextEncoder().encode(name).length > 255) return 'A name can be at most 255 bytes long.';
  return isClutter(name)
    ? `${asCode(name)} is a name that this tool skips when it reads a zip or a folder.`
    : undefined;
}
