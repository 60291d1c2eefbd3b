// Entries whose plugin is in another repository. Nothing is fetched until the user opens one.
import { masked } from '../../../core/masking/likely.ts';
import { addressOf, hashOf, namesGitHub, parseAddress } from '../../../sources/github/address.ts';

type Address = Readonly<Record<string, string>>;

/** The playground's address for it, if it is on GitHub. A commit goes before a ref, as it does in a client. */
export function hashForEntry({ source, repo, url = repo ?? '', path = '', ref, sha }: Address): string | undefined {
  const isShort = (source === 'github' || source === 'git-subdir') && /^[\w-]+\/[\w.-]+$/.test(url);
  const repository = isShort || namesGitHub(url) ? parseAddress(url) : undefined;
  const steps = path.split('/').filter((step) => step !== '' && step !== '.');
  if (!repository || steps.includes('..')) return undefined;
  const address = addressOf({ ...repository, ref: sha || ref || undefined }, steps.join('/'));
  // An address cannot hold half of a surrogate pair.
  return /\p{Cs}/u.test(address.place.join()) ? undefined : hashOf(address);
}

/** Without any password. */
export function addressInWords({ repo, url, package: name, path, ref }: Address): string {
  const where = repo ?? url?.replace(/^\w+:\/\/([^/]*@)?/, '').replace(/\.git$/, '') ?? name;
  return masked([where, path, ref].filter(Boolean).join(' · ').slice(0, 300));
}
