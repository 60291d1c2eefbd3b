import { randomUUID } from 'node:crypto';
import { lstatSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parentPath } from '../../core/base/files/tree.ts';
import { Refusal } from '../../core/base/limits.ts';
import { code } from '../../core/base/masking/quoting.ts';
import { causeOf } from './system-errors.ts';

function checkWay(root: string, path: string): void {
  for (let above = parentPath(path); above !== ''; above = parentPath(above)) {
    if (lstatSync(join(root, above), { throwIfNoEntry: false })?.isDirectory() === false)
      throw new Refusal(`${code(above)} is not a real folder, and nothing is written through a symlink.`);
  }
}

/** Writes each file beside its place first, so that a full disk leaves the old ones whole. A symlink is replaced, never followed. */
export function writeFiles(root: string, files: ReadonlyMap<string, Uint8Array>): void {
  const made: string[] = [];
  try {
    for (const path of files.keys()) checkWay(root, path);
    const ready = Array.from(files, ([path, bytes]) => {
      const target = join(root, path);
      const aside = `${target}.${randomUUID()}`;
      const old = lstatSync(target, { throwIfNoEntry: false });
      made.push(mkdirSync(dirname(target), { recursive: true }) ?? aside);
      writeFileSync(aside, bytes, { flag: 'wx', mode: old?.isFile() ? old.mode : undefined });
      return { aside, target };
    });
    for (const { aside, target } of ready) renameSync(aside, target);
  } catch (error) {
    for (const path of made) rmSync(path, { recursive: true, force: true });
    throw error instanceof Refusal ? error : new Refusal(`The files cannot be written: ${causeOf(error)}.`);
  }
}
