import { wrap } from 'comlink';
import type { Remote } from 'comlink';
import { Refusal } from '../core/base/limits.ts';
import type { WorkerApi } from './worker.ts';

export class WorkerLost extends Error {
  override name = 'WorkerLost';
}

const PING_MS = 500;

/** One worker, seen from the page. Once it is lost or closed, every call to it fails. */
export class Connection {
  readonly #worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  readonly #api = wrap<WorkerApi>(this.#worker);
  readonly #ended = new AbortController();
  readonly #patienceMs: number;
  #isStarted = false;

  constructor(patienceMs: number) {
    this.#patienceMs = patienceMs;
    this.#worker.addEventListener('error', () => this.close(new WorkerLost('The worker failed')));
    void this.#api.ping().then(() => (this.#isStarted = true));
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
      // An error loses its class on the way here, and keeps its name.
      throw error instanceof Error && error.name === 'Refusal' ? new Refusal(error.message) : error;
    } finally {
      settled.abort();
      clearInterval(timer);
    }
  }
}
