// The addresses that people copy from GitHub, and the playground's own for them.
import { percentDecoded } from '../../core/base/syntax/url.ts';
import { OWNER, REPOSITORY } from './pin.ts';
import type { Pin } from './pin.ts';

export interface GitHubAddress extends Pick<Pin, 'owner' | 'repository'> {
  /** The ref and then the path, by their parts. A ref may hold `/`, so only GitHub can tell where it ends. */
  place: string[];
}

const HOST =
  /^(?:git\+)?(?:(?:https?|ssh|git):\/\/)?(?:[^@/\s]+@)?(?:www\.)?(github\.com|raw\.githubusercontent\.com)[:/]+/i;

/** Without a host, `skills/pdf` would pass for an address too. */
export function namesGitHub(text: string): boolean {
  return HOST.test(text.trim());
}

/** From what follows the repository in an address of github.com. Any other page of it stands for the default branch. */
function placeIn([page, first, ...rest]: string[]): string[] {
  if (first === undefined) return [];
  if (page === 'pull' && /^\d+$/.test(first)) return [`refs/pull/${first}/head`];
  if (page === 'releases' && first === 'tag' && rest.length > 0) return [rest.join('/')];
  if (page === 'archive') return [[first, ...rest].join('/').replace(/\.(zip|tar\.gz)$/, '')];
  if (page === 'commit') return [first];
  return ['tree', 'blob', 'raw', 'blame', 'edit', 'commits'].includes(page ?? '') ? [first, ...rest] : [];
}

/** Also takes `owner/repo` and what follows it, without a host. Gives `undefined` for anything else. */
export function parseAddress(given: string): GitHubAddress | undefined {
  const text = given.trim();
  const host = HOST.exec(text);
  const [path = ''] = text.slice(host?.[0].length).split(/[?#]/, 1);
  const [owner = '', name = '', ...rest] = path.split('/').filter(Boolean).map(percentDecoded);
  const repository = name.replace(/\.git$/, '');
  const parts = host?.[1]?.toLowerCase().startsWith('raw.') ? rest : placeIn(rest);
  const place = parts[0] === 'refs' && parts.length > 2 ? [parts.slice(0, 3).join('/'), ...parts.slice(3)] : parts;
  const isPlain = place.every((part) => !/(^|\/)\.\.?(\/|$)|[\p{Cc}\p{Cs}]/u.test(part));
  return OWNER.test(owner) && REPOSITORY.test(repository) && isPlain ? { owner, repository, place } : undefined;
}

export function addressOf({ owner, repository, ref }: Omit<Pin, 'commit'>, path = ''): GitHubAddress {
  const place = path === '' ? [] : path.split('/');
  return { owner, repository, place: ref === undefined && path === '' ? [] : [ref ?? 'HEAD', ...place] };
}

/** The number of the pull request that was opened, if one was. */
export function pullRequestOf({ ref = '' }: Pick<Pin, 'ref'>): string | undefined {
  return /^refs\/pull\/(\d+)\/head$/.exec(ref)?.[1];
}

export function nameOf({ owner, repository }: Pick<Pin, 'owner' | 'repository'>): string {
  return `${owner}/${repository}`;
}

/** GitHub ignores letter case in the names of owners and repositories. */
export function isSameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

/** A commit was asked for, by its id or the start of that. */
export function isAtCommit({ ref = '', commit }: Pin): boolean {
  return ref.length >= 4 && commit.startsWith(ref.toLowerCase());
}

export function shortIdOf({ commit }: Pick<Pin, 'commit'>): string {
  return commit.slice(0, 7);
}

export function encodedPath(parts: readonly string[]): string {
  return parts.map(encodeURIComponent).join('/');
}

function pathOf(address: GitHubAddress): string {
  return nameOf(address) + (address.place.length === 0 ? '' : `/tree/${encodedPath(address.place)}`);
}

export function hashOf(address: GitHubAddress): string {
  return `#github/${pathOf(address)}`;
}

export function pageOf(address: GitHubAddress): string {
  return `https://github.com/${pathOf(address)}`;
}

/** A page may link to it, but cannot read it. */
export function zipOf(repository: Pick<Pin, 'owner' | 'repository'>, ref = 'HEAD'): string {
  return `https://github.com/${nameOf(repository)}/archive/${encodedPath(ref.split('/'))}.zip`;
}
