import { execFileSync } from 'node:child_process';
import { devNull } from 'node:os';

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
