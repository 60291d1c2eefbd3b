// A worker asks the page for files that are on GitHub, so that every request comes under the page's security policy.
import type { StoredContent } from '../core/base/files/tree.ts';
import { Refusal } from '../core/base/limits.ts';

export type Supplier = (content: StoredContent) => Promise<Uint8Array>;

/** `isRefused` while GitHub refuses requests, and the work waits to try again. */
export type OnFetch = (done: number, total: number, isRefused: boolean) => void;

let supplier: Supplier = () => Promise.reject(new Refusal('This file is on GitHub, and only the page can fetch it.'));

export function setSupplier(next: Supplier): void {
  supplier = next;
}

export function supply(content: StoredContent): Promise<Uint8Array> {
  return supplier(content);
}
