import pLimit from 'p-limit';
import type { StoredContent } from '../../core/base/files/tree.ts';
import type { OnProgress } from '../../core/base/lanes.ts';
import { Refusal, Unavailable } from '../../core/base/limits.ts';
import { asCode } from '../../core/base/text/wording.ts';
import type { Supplier } from '../supplier.ts';
import { encodedPath } from './address.ts';
import { gitHubFileOf } from './keys.ts';
import type { GitHubFile } from './keys.ts';
import { request } from './request.ts';

export const FILES_AT_ONCE = 6;

/** What has been fetched before, by the id of its content. */
export interface Fetched {
  get: (blob: string) => Promise<Uint8Array | undefined>;
  put: (blob: string, bytes: Uint8Array) => Promise<void>;
}

async function fetchFile(file: GitHubFile, size: number, signal: AbortSignal): Promise<Uint8Array> {
  const { owner, repository, commit, path } = file;
  const url = `https://raw.githubusercontent.com/${encodedPath([owner, repository, commit, ...path.split('/')])}`;
  try {
    const { status, bytes } = await request(url, { maxBytes: size, signal });
    if (status !== 200)
      throw new Refusal(
        `GitHub no longer serves it (status ${status}). The repository may have been made private or deleted, or its history rewritten.`,
      );
    if (bytes.length !== size) throw new Refusal('Only a part of it arrived. Try again.');
    return bytes;
  } catch (error) {
    throw error instanceof Refusal ? new Unavailable(`${asCode(path)} could not be fetched. ${error.message}`) : error;
  }
}

/** Serves one piece of work, which `signal` cancels. Equal files are fetched once, and a failure is not remembered. */
export function fetcherFor(fetched: Fetched, signal: AbortSignal, onProgress?: OnProgress): Supplier {
  const limit = pLimit(FILES_AT_ONCE);
  const pending = new Map<string, Promise<Uint8Array>>();
  let [done, total] = [0, 0];

  async function bytesOf(file: GitHubFile, size: number): Promise<Uint8Array> {
    const known = await fetched.get(file.blob);
    if (known?.length === size) return known;
    onProgress?.(done, ++total);
    const bytes = await limit(fetchFile, file, size, signal);
    await fetched.put(file.blob, bytes);
    onProgress?.(++done, total);
    return bytes;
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
