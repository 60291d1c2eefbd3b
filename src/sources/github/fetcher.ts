import type { StoredContent } from '../../core/base/files/tree.ts';
import { Refusal, Unavailable } from '../../core/base/limits.ts';
import { asCode } from '../../core/base/text/wording.ts';
import type { OnFetch, Supplier } from '../supplier.ts';
import { encodedPath } from './address.ts';
import { gitHubFileOf } from './keys.ts';
import type { GitHubFile } from './keys.ts';
import { Pace } from './pace.ts';
import { request } from './request.ts';

// In seconds. GitHub asks for a minute, but only work that shows its progress can keep the user waiting that long.
const PAUSES = [1, 3];
const PAUSES_IN_VIEW = [...PAUSES, 10, 60];

/** What has been fetched before, by the id of its content. */
export interface Fetched {
  get: (blob: string) => Promise<Uint8Array | undefined>;
  put: (blob: string, bytes: Uint8Array) => Promise<void>;
}

function fetchFile(file: GitHubFile, size: number, pace: Pace, signal: AbortSignal): Promise<Uint8Array> {
  const { owner, repository, commit, path } = file;
  const url = `https://raw.githubusercontent.com/${encodedPath([owner, repository, commit, ...path.split('/')])}`;
  async function send(): Promise<Uint8Array> {
    const { status, bytes } = await request(url, { maxBytes: size, hidesRefusals: true, signal });
    if (status !== 200)
      throw new Refusal(
        `GitHub no longer serves it (status ${status}). The repository may have been made private or deleted, or its history rewritten.`,
      );
    if (bytes.length !== size) throw new Refusal('Only a part of it arrived. Try again.');
    return bytes;
  }
  return pace.run(send).catch((error: unknown) => {
    throw error instanceof Refusal ? new Unavailable(`${asCode(path)} could not be fetched. ${error.message}`) : error;
  });
}

/** Serves one piece of work, which `signal` cancels. Equal files are fetched once, and one that failed can be asked for again. */
export function fetcherFor(fetched: Fetched, signal: AbortSignal, onFetch?: OnFetch): Supplier {
  const report = (): void => onFetch?.(done, total, pace.isRefused);
  const pace = new Pace(onFetch ? PAUSES_IN_VIEW : PAUSES, report);
  const pending = new Map<string, Promise<Uint8Array>>();
  let [done, total] = [0, 0];

  async function bytesOf(file: GitHubFile, size: number): Promise<Uint8Array> {
    const known = await fetched.get(file.blob);
    if (known?.length === size) return known;
    total++;
    report();
    try {
      const bytes = await fetchFile(file, size, pace, signal);
      await fetched.put(file.blob, bytes);
      return bytes;
    } finally {
      done++;
      report();
    }
  }

  return async (content: StoredContent) => {
    const file = gitHubFileOf(content);
    if (!file) throw new Error('This file is not on GitHub');
    if (content.size === 0) return new Uint8Array();
    const bytes = pending.get(file.blob) ?? bytesOf(file, content.size).finally(() => pending.delete(file.blob));
    pending.set(file.blob, bytes);
    return bytes;
  };
}
