import { chmodSync, chownSync, mkdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { readBytes } from '../../../core/base/files/content.ts';
import type { Entry } from '../../../core/base/files/edits.ts';
import type { TreeNode } from '../../../core/base/files/tree.ts';
import { Refusal } from '../../../core/base/limits.ts';
import { code } from '../../../core/masking/quoting.ts';
import type { Directory } from '../directory.ts';
import { ignoringSystemErrors } from '../system-errors.ts';

/** Whoever may read an executable file may run it. */
function modeFor(mode: number, executable: boolean | undefined): number {
  if (executable === undefined || executable === ((mode & 0o100) !== 0)) return mode & 0o777;
  return executable ? (mode & 0o777) | ((mode & 0o444) >> 2) | 0o100 : mode & 0o666;
}

/** Makes an entry away from its place. A file has the permissions of the one that it replaces, or is a copy of. */
export async function stage(
  directory: Directory,
  location: string,
  { path, entry, old }: { path: string; entry: Entry; old: TreeNode | undefined },
): Promise<void> {
  if (entry.kind === 'folder') return mkdirSync(location);
  if (entry.kind === 'link') return symlinkSync(entry.target, location);
  const bytes = entry.irregular ? undefined : await readBytes(directory, entry.content, Infinity);
  if (!bytes) throw new Refusal(`${code(path)} would be a copy of a pipe, socket or device.`);
  writeFileSync(location, bytes, { flag: 'wx' });
  const model = (old?.kind === 'file' ? directory.statsOf(old.content) : undefined) ?? directory.statsOf(entry.content);
  const made = statSync(location);
  // Root, as in a container, would otherwise take a file from its owner. Other users may not give one away, which is no fault.
  if (model && (model.uid !== made.uid || model.gid !== made.gid))
    ignoringSystemErrors(() => chownSync(location, model.uid, model.gid));
  const mode = modeFor((model ?? made).mode, entry.executable);
  if (mode !== (made.mode & 0o777)) chmodSync(location, mode);
}
