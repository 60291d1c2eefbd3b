import { lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { isClutter } from '../../core/files/path-names.ts';
import type { Files, FolderNode, TreeNode } from '../../core/files/tree.ts';
import { Refusal } from '../../core/limits.ts';
import { code } from '../../core/rules/quoting.ts';
import { checkPathDepth, checkSourceSize, decodeNames } from '../listing.ts';

const SLASH = Buffer.from('/');

/** Lists a folder, following no link below it. A file is read when it is asked for. */
export async function readDirectory(path: string): Promise<Files> {
  // Paths stay bytes, since a name need not be UTF-8. The calls are synchronous because that is several times faster.
  const locations: Buffer[] = [];
  let entries = 0;
  let bytes = 0;

  function list(folder: Buffer, depth: number): FolderNode {
    checkPathDepth(path, depth);
    const listing = readdirSync(folder, { encoding: 'buffer', withFileTypes: true });
    const names = decodeNames(listing.map(({ name }) => name));
    const children = new Map<string, TreeNode>();
    for (const [index, entry] of listing.entries()) {
      const name = names[index] ?? '';
      if (isClutter(name)) continue;
      const location = Buffer.concat([folder, SLASH, entry.name]);
      children.set(
        name,
        entry.isDirectory() ? list(location, depth + 1) : entry.isSymbolicLink() ? linkAt(location) : fileAt(location),
      );
      checkSourceSize(++entries, bytes);
    }
    return { kind: 'folder', children };
  }

  function fileAt(location: Buffer): TreeNode {
    const stats = lstatSync(location);
    if (!stats.isFile()) return { kind: 'file', content: { text: '' }, irregular: true };
    bytes += stats.size;
    const content = { key: String(locations.push(location) - 1), size: stats.size };
    return { kind: 'file', content, executable: process.platform === 'win32' ? undefined : (stats.mode & 0o100) !== 0 };
  }

  return {
    root: refusingSystemErrors(() => list(Buffer.from(resolve(path)), 0)),
    readStored: async ({ key, size }, maxBytes) =>
      size > maxBytes ? undefined : refusingSystemErrors(() => readFileSync(locations[Number(key)] ?? '')),
  };
}

function linkAt(location: Buffer): TreeNode {
  const target = decodeNames([readlinkSync(location, 'buffer')]).join('');
  return { kind: 'link', target: process.platform === 'win32' ? target.replaceAll('\\', '/') : target };
}

export function refusingSystemErrors<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Error && 'errno' in error && typeof error.errno === 'number')) throw error;
    const subject = 'path' in error && typeof error.path === 'string' ? code(error.path) : 'It';
    throw new Refusal(`${subject} cannot be opened: ${getSystemErrorMap().get(error.errno)?.[1] ?? error.message}.`);
  }
}
