// Puts the stand-in behind `fetch`.
import { setMaxListeners } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import { EMPTY_FOLDER } from '../../src/core/base/files/tree.ts';
import { parseAddress } from '../../src/sources/github/address.ts';
import { fetchListing, resolveAddress } from '../../src/sources/github/api.ts';
import { fetcherFor } from '../../src/sources/github/fetcher.ts';
import { readListing } from '../../src/sources/github/listing.ts';
import { filesIn } from '../../src/sources/snapshot.ts';
import { setSupplier } from '../../src/sources/supplier.ts';
import { GitHub } from './github.ts';
import { host } from './hosts.ts';

const NO_FILES = filesIn({ root: EMPTY_FOLDER, archives: new Map(), linksUnseen: false, isArchive: true });

/** With nothing fetched before. */
async function openAddress(text: string, signal = new AbortController().signal) {
  setMaxListeners(0, signal);
  const held = new Map<string, Uint8Array>();
  setSupplier(
    fetcherFor({ get: async (blob) => held.get(blob), put: async (blob, bytes) => void held.set(blob, bytes) }, signal),
  );
  const address = parseAddress(text);
  if (!address) throw new Error(`${text} is no address`);
  const { pin, path } = await resolveAddress(address, signal);
  const { root, submodules } = await readListing(await fetchListing(pin, signal), pin, NO_FILES.readStored);
  return { pin, path, submodules, files: { ...NO_FILES, root } };
}

/** The only way to `openAddress`, so that no test can use it with the real `fetch`. It lasts for one test. */
export async function standIn() {
  const github = new GitHub();
  const server = await host((request, response) => {
    const [, name = '', ...rest] = (request.url ?? '').split('/');
    github.listener(name, `/${rest.join('/')}`, request, response);
  });
  const realFetch = fetch;
  vi.stubGlobal('fetch', (url: string, init: RequestInit) =>
    realFetch(url.replace('https://', `http://127.0.0.1:${server.port}/`), init),
  );
  onTestFinished(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
    setSupplier(() => Promise.reject(new Error('The stand-in is gone')));
    server[Symbol.dispose]();
  });
  return { github, openAddress };
}
