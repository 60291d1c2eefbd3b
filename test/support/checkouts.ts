import { execFileSync } from 'node:child_process';
import { lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';

/** Runs git in a folder, free of this machine's settings. It throws if git fails. */
export function git(folder: string, args: string[], input?: Uint8Array | string) {
  return execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
    cwd: folder,
    input,
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 2 ** 28,
    env: { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' },
  });
}

/** Makes a folder a checkout, with all of its files committed. */
export function committed(folder: string) {
  git(folder, ['init', '--quiet', '--template=']);
  git(folder, ['add', '--all', '--force']);
  git(folder, ['commit', '--quiet', '--allow-empty', '--message', 'Start']);
  return folder;
}

/** Every path on the disk with its mode and content, those that a listing leaves out too. Only the top `.git` is skipped. */
export function everythingIn(folder: string, inner = ''): Record<string, string> {
  const found: Record<string, string> = {};
  for (const name of readdirSync(join(folder, inner))) {
    const path = inner === '' ? name : `${inner}/${name}`;
    if (path === '.git') continue;
    const location = join(folder, path);
    const stats = lstatSync(location);
    const content = stats.isSymbolicLink()
      ? readlinkSync(location)
      : stats.isFile()
        ? readFileSync(location, 'latin1')
        : '';
    found[path] = `${stats.mode.toString(8)} ${content}`;
    if (stats.isDirectory()) Object.assign(found, everythingIn(folder, path));
  }
  return found;
}
