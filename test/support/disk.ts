import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { FileLiterals } from '../../src/core/base/files/memory.ts';
import { writeLiterals } from '../../src/sources/node/write-literals.ts';
import { runCapped } from './capped.ts';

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

/** Runs the built command line, with its heap and its CPU time capped. */
export const cli = (...args: string[]) => runCapped(CLI, ...args);
