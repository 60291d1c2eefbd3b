import { proxy, wrap } from 'comlink';
import type { Remote } from 'comlink';
import type { StoredContent } from '../core/base/files/tree.ts';
import type { OnFetch, Supplier } from '../sources/supplier.ts';
import { withItsClass } from './errors.ts';
import type { WorkerApi } from './worker.ts';

export class WorkerLost extends Error {
  override name = 'WorkerLost';
}

const PING_MS = 500;

/** Fetches a file from GitHub for the work that `signal` ends. */
export type FetchFile = (content: StoredContent, signal: AbortSignal, onFetch?: OnFetch) => Promise<Uint8Array>;

let fetchFile: FetchFile;

/** The page calls this as it starts, since it has the storage for what is fetched. */
export function supplyWorkersWith(fetcher: FetchFile): void {
  fetchFile = fetcher;
}

declare global {
  interface Window {
    /** `offline/head-start.ts` starts it before this script has arrived. */
    earlyWorker?: Worker;
  }
}

function startWorker(): Worker {
  const { earlyWorker } = window;
  delete window.earlyWorker;
  return earlyWorker ?? new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
}

/** One worker, seen from the page. Once it is lost or closed, every call to it fails. */
export class Connection {
  readonly #worker = startWorker();
  readonly #api = wrap<WorkerApi>(this.#worker);
  readonly #ended = new AbortController();
  readonly #patienceMs: number;
  #isStarted = false;

  constructor(patienceMs: number) {
    this.#patienceMs = patienceMs;
    this.#worker.addEventListener('error', () => this.close(new WorkerLost('The worker failed')));
    this.fetchFor(this.#ended.signal);
  }

  /** From now on, the files that the worker asks for are fetched for the work that `signal` ends. */
  fetchFor(signal: AbortSignal, onFetch?: OnFetch): void {
    const supply: Supplier = (content) => fetchFile(content, signal, onFetch);
    void this.#api.start(proxy(supply)).then(() => (this.#isStarted = true));
  }

  get isOpen(): boolean {
    return !this.#ended.signal.aborted;
  }

  close(reason: unknown = new WorkerLost('The worker was closed')): void {
    this.#worker.terminate();
    this.#ended.abort(reason);
  }

  async call<Result>(work: (api: Remote<WorkerApi>) => Promise<Result>): Promise<Result> {
    const { signal } = this.#ended;
    signal.throwIfAborted();
    // A worker that was killed or hangs sends no event, so it is asked for a sign of life while a call waits.
    // Ticks are counted rather than time, which also passes while a laptop sleeps.
    let unanswered = 0;
    const timer = setInterval(() => {
      if (this.#isStarted && ++unanswered * PING_MS > this.#patienceMs)
        this.close(new WorkerLost('The worker stopped answering'));
      else void this.#api.ping().then(() => (unanswered = 0));
    }, PING_MS);
    const settled = new AbortController();
    try {
      return await new Promise((resolve, reject) => {
        signal.addEventListener('abort', () => reject(signal.reason), { signal: settled.signal });
        work(this.#api).then(resolve, reject);
      });
    } catch (error) {
      throw withItsClass(error);
    } finally {
      settled.abort();
      clearInterval(timer);
    }
  }
}
