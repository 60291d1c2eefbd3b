// The git checkout that a folder is part of. Git itself is never run, since a checkout's settings can name programs.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { GitIgnoreAbove } from '../../core/base/files/tree.ts';
import { namesGitHub, parseAddress } from '../github/address.ts';

export interface Checkout {
  top: string;
  /** The way from there to the folder, `''` if it is the top. */
  inner: string;
}

export function withSlashes(path: string): string {
  return path.replaceAll(sep, '/');
}

export function isInside(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

export function checkoutAround(location: string): Checkout | undefined {
  for (let top = location; ; top = dirname(top)) {
    if (existsSync(join(top, '.git'))) return { top, inner: withSlashes(relative(top, location)) };
    if (top === dirname(top)) return undefined;
  }
}

/** Like git, it passes over a file that is missing or cannot be read. */
function textAt(path: string, encoding: 'utf8' | 'latin1' = 'utf8'): string {
  try {
    return statSync(path).isFile() ? readFileSync(path, encoding) : '';
  } catch {
    return '';
  }
}

/** In a worktree or a submodule, `.git` is a file that says where the folder is. */
function ownGitFolderOf(top: string): string {
  return resolve(top, /^gitdir: (.+)/.exec(textAt(join(top, '.git')))?.[1] ?? '.git');
}

/** The one that all worktrees share. */
function gitFolderOf(top: string): string {
  const own = ownGitFolderOf(top);
  return resolve(own, textAt(join(own, 'commondir')).trim());
}

/** One character for each byte. It is empty outside a checkout. */
export function gitIndexAround(location: string): string {
  const checkout = checkoutAround(location);
  return checkout ? textAt(join(ownGitFolderOf(checkout.top), 'index'), 'latin1') : '';
}

function settingsFolder(): string {
  return join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git');
}

/** The checkout's own file comes last. */
function configOf(gitFolder: string): string {
  return [join(settingsFolder(), 'config'), join(homedir(), '.gitconfig'), join(gitFolder, 'config')]
    .map((path) => textAt(path))
    .join('\n');
}

/** The last value wins. */
function settingOf(config: string, name: string): string | undefined {
  return [...config.matchAll(new RegExp(String.raw`^\s*${name}\s*=\s*"?([^"\r\n]*[^"\s])`, 'gim'))].at(-1)?.[1];
}

/** The owner of the checkout's remote `origin`, if that is on GitHub. */
export function gitHubOwnerAround(location: string): string | undefined {
  const checkout = checkoutAround(location);
  const config = checkout ? textAt(join(gitFolderOf(checkout.top), 'config')) : '';
  const url = settingOf(/^\s*\[remote "origin"\]([^]*?)(?=^\s*\[|(?![^]))/m.exec(config)?.[1] ?? '', 'url') ?? '';
  return namesGitHub(url) ? parseAddress(url)?.owner : undefined;
}

/** The user's own patterns, the checkout's, and the `.gitignore` of each folder above this one. */
export function gitIgnoresAround(location: string): GitIgnoreAbove[] {
  const checkout = checkoutAround(location);
  if (!checkout) return [];
  const { top, inner } = checkout;
  const gitFolder = gitFolderOf(top);
  const config = configOf(gitFolder);
  const usersFile = settingOf(config, 'excludesFile')?.replace(/^~(?=\/)/, homedir());
  const ignoresCase = /^(true|yes|on|1)$/i.test(settingOf(config, 'ignoreCase') ?? '');
  const steps = inner === '' ? [] : inner.split('/');
  return [
    { path: usersFile ?? join(settingsFolder(), 'ignore'), way: inner },
    { path: join(gitFolder, 'info', 'exclude'), way: inner },
    ...steps.map((_step, depth) => ({
      path: join(top, ...steps.slice(0, depth), '.gitignore'),
      way: steps.slice(depth).join('/'),
    })),
  ].map(({ path, way }) => ({ file: { kind: 'file', content: { text: textAt(path) } }, way, ignoresCase }));
}
