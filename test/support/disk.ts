import { spawnSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { FileLiterals } from '../../src/core/base/files/memory.ts';
import { writeLiterals } from '../../src/sources/node/write-literals.ts';

const home = realpathSync(mkdtempSync(join(tmpdir(), 'playground-test-')));
process.on('exit', () => rmSync(home, { recursive: true, force: true }));

export const scratchFolder = () => mkdtempSync(join(home, 'case-'));

export function writeFolder(literals: FileLiterals, root = join(scratchFolder(), 'demo')) {
  writeLiterals(literals, root);
  return root;
}

export function writeScratch(name: string, bytes: Uint8Array | string) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, bytes);
  return path;
}

export const CLI = resolve('dist/node/cli.js');

/** Runs the built command line, with its heap and its time capped. */
export function cli(...args: string[]) {
  return spawnSync(process.execPath, ['--max-old-space-size=1024', CLI, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    timeout: 30_000,
  });
}
