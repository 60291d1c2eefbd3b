import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import type { FileLiterals } from '../../src/core/base/files/memory.ts';

const home = realpathSync(mkdtempSync(join(tmpdir(), 'playground-test-')));
process.on('exit', () => rmSync(home, { recursive: true, force: true }));

export const scratchFolder = () => mkdtempSync(join(home, 'case-'));

export function writeFolder(literals: FileLiterals, root = join(scratchFolder(), 'demo')) {
  mkdirSync(root, { recursive: true });
  for (const [path, literal] of Object.entries(literals)) {
    const target = join(root, path);
    mkdirSync(path.endsWith('/') ? target : dirname(target), { recursive: true });
    if (path.endsWith('/')) continue;
    if (typeof literal === 'string' || literal instanceof Uint8Array) writeFileSync(target, literal);
    else if ('link' in literal) symlinkSync(literal.link, target);
    else writeFileSync(target, literal.text, { mode: literal.executable ? 0o755 : 0o644 });
  }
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
