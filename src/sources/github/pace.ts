// GitHub publishes no limit for its files, so the pace is found by trying.
import pLimit from 'p-limit';
import { TooManyRequests } from './request.ts';

export const FILES_AT_ONCE = 32;

/** One queue of requests. A refusal pauses it and halves how many are under way, and answers slowly raise that again. */
export class Pace {
  readonly #limit = pLimit(FILES_AT_ONCE);
  #atOnce = FILES_AT_ONCE;
  /** Requests that were under way together are refused together, and count as one refusal. */
  #pause: Promise<unknown> = Promise.resolve();
  #refusalsInARow = 0;
  #givenUp: TooManyRequests | undefined;
  readonly #pauses: readonly number[];
  readonly #onPause: () => void;

  /** `pauses` has the seconds to wait after each refusal in a row. After one more, every request fails unsent. */
  constructor(pauses: readonly number[], onPause: () => void) {
    this.#pauses = pauses;
    this.#onPause = onPause;
  }

  get isRefused(): boolean {
    return this.#refusalsInARow > 0;
  }

  async run(send: () => Promise<Uint8Array>): Promise<Uint8Array> {
    let bytes: Uint8Array | undefined;
    while (!bytes) bytes = await this.#limit(() => this.#attempt(send));
    return bytes;
  }

  /** Gives `undefined` if it should be sent again. */
  async #attempt(send: () => Promise<Uint8Array>): Promise<Uint8Array | undefined> {
    const pause = this.#pause;
    await pause;
    if (this.#givenUp) throw this.#givenUp;
    try {
      const bytes = await send();
      if (pause === this.#pause) {
        this.#refusalsInARow = 0;
        this.#allow(this.#atOnce + 1 / this.#atOnce);
      }
      return bytes;
    } catch (error) {
      if (!(error instanceof TooManyRequests)) throw error;
      if (pause === this.#pause) this.#slowDown(error);
      return undefined;
    }
  }

  #slowDown(refusal: TooManyRequests): void {
    const planned = this.#pauses[this.#refusalsInARow++] ?? Infinity;
    const seconds = Math.max(planned, refusal.retryAfter);
    if (seconds > Math.max(...this.#pauses)) {
      this.#givenUp = refusal;
      return;
    }
    this.#pause = new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    this.#allow(this.#atOnce / 2);
    this.#onPause();
  }

  #allow(atOnce: number): void {
    this.#atOnce = Math.min(Math.max(atOnce, 1), FILES_AT_ONCE);
    this.#limit.concurrency = Math.floor(this.#atOnce);
  }
}
