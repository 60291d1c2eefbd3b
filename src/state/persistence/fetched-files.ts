// This tab's files from GitHub.
import type { StoredContent } from '../../core/base/files/tree.ts';
import { fetcherFor } from '../../sources/github/fetcher.ts';
import type { OnFetch, Supplier } from '../../sources/supplier.ts';
import { isEmbed } from '../shell/embed.ts';
import { FetchedFiles } from './storage/fetched.ts';

export const fetchedFiles = new FetchedFiles(isEmbed ? undefined : 'agent-plugins-playground-github');

const suppliers = new WeakMap<AbortSignal, Supplier>();

/** The calls that share a signal are one piece of work, with one queue and one count. */
export function fetchFile(content: StoredContent, signal: AbortSignal, onFetch?: OnFetch): Promise<Uint8Array> {
  const supplier = suppliers.get(signal) ?? fetcherFor(fetchedFiles, signal, onFetch);
  suppliers.set(signal, supplier);
  return supplier(content);
}
