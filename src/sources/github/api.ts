// The questions that the page asks of GitHub's API. Each counts against a small quota.
import * as v from 'valibot';
import { Refusal } from '../../core/base/limits.ts';
import { asCode } from '../../core/base/text/wording.ts';
import { nameOf, shortIdOf } from './address.ts';
import type { GitHubAddress } from './address.ts';
import { OBJECT_ID } from './pin.ts';
import type { Pin } from './pin.ts';
import { request } from './request.ts';

const API = 'https://api.github.com/repos';
const MOST_GUESSES = 5;
// GitHub itself cuts a listing at 7 MB, not counting the addresses in it.
const LARGEST_LISTING = 64 * 2 ** 20;
const LARGEST_COMMIT_ANSWER = 2 ** 20;
const NO_COMMIT =
  'GitHub’s answer does not contain a commit id. A proxy or a login page on your network may have replaced the answer.';

type Repository = Pick<Pin, 'owner' | 'repository'>;

export class NoSuchRef extends Refusal {}

function refusalFor(status: number, repository: Repository): Refusal {
  const name = asCode(nameOf(repository));
  if (status === 404)
    return new Refusal(
      `GitHub shows no public repository named ${name}. Check the spelling. If it is private, the playground cannot see it, since it never logs in.`,
    );
  return new Refusal(
    status === 409 ? `${name} is empty: it has no commit yet.` : `GitHub refuses to show ${name} (status ${status}).`,
  );
}

/** The commit that an address names, and the path in it. A commit's full id needs no request. */
export async function resolveAddress(address: GitHubAddress, signal: AbortSignal): Promise<{ pin: Pin; path: string }> {
  const { owner, repository } = address;
  const place = address.place.length === 0 ? ['HEAD'] : address.place;
  for (let parts = 1; parts <= Math.min(place.length, MOST_GUESSES); parts++) {
    const ref = place.slice(0, parts).join('/');
    const at = (commit: string): { pin: Pin; path: string } => ({
      pin: { owner, repository, ref: ref === 'HEAD' ? undefined : ref, commit },
      path: place.slice(parts).join('/'),
    });
    if (OBJECT_ID.test(ref)) return at(ref);
    const { status, bytes } = await request(`${API}/${nameOf(address)}/commits/${encodeURIComponent(ref)}`, {
      accept: 'application/vnd.github.sha',
      maxBytes: LARGEST_COMMIT_ANSWER,
      isLive: true,
      signal,
    });
    const commit = new TextDecoder().decode(bytes).trim();
    if (OBJECT_ID.test(commit)) return at(commit);
    if (status === 200) throw new Refusal(NO_COMMIT);
    if (status !== 422 && !(status === 404 && parts > 1)) throw refusalFor(status, address);
  }
  throw new NoSuchRef(
    `${asCode(nameOf(address))} has no branch, tag or commit ${place.length > 1 ? 'at the start of' : 'named'} ${asCode(place.join('/'))}.`,
  );
}

const COMMIT = v.object({ sha: v.pipe(v.string(), v.regex(OBJECT_ID)) });

async function commitIn(pin: Pin, path: string, field: string, signal: AbortSignal): Promise<string> {
  const url = `${API}/${nameOf(pin)}/${path}`;
  const { status, bytes } = await request(url, { maxBytes: LARGEST_LISTING, isLive: true, signal });
  if (status !== 200)
    throw new Refusal(
      `GitHub does not say where this pull request starts (status ${status}). Type its base branch or commit instead.`,
    );
  const schema = v.pipe(v.string(), v.parseJson(), v.object({ [field]: COMMIT }));
  const answer = v.safeParse(schema, new TextDecoder().decode(bytes));
  const commit = answer.success ? answer.output[field] : undefined;
  if (!commit) throw new Refusal(NO_COMMIT);
  return commit.sha;
}

/** Where a pull request left its base branch. What that branch has gained since then would look as if the pull request removed it. */
export async function resolveBase(pin: Pin, pullRequest: string, signal: AbortSignal): Promise<Pin> {
  const tip = await commitIn(pin, `pulls/${pullRequest}`, 'base', signal);
  const commit = await commitIn(pin, `compare/${tip}...${pin.commit}?per_page=1`, 'merge_base_commit', signal);
  return { owner: pin.owner, repository: pin.repository, commit };
}

/** Every path of a commit, for `readListing`. */
export async function fetchListing(pin: Pin, signal: AbortSignal): Promise<Uint8Array> {
  const { status, bytes } = await request(`${API}/${nameOf(pin)}/git/trees/${pin.commit}?recursive=1`, {
    maxBytes: LARGEST_LISTING,
    signal,
  });
  if (status === 404 || status === 422)
    throw new Refusal(
      `GitHub shows no files for the commit ${asCode(shortIdOf(pin))} of ${asCode(nameOf(pin))}. The commit may be gone, or the repository may be private.`,
    );
  if (status !== 200) throw refusalFor(status, pin);
  return bytes;
}
