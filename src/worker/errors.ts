import { Refusal, Unavailable } from '../core/base/limits.ts';

/** How Chrome and Firefox, and Safari, word it. The error has no class or code of its own. */
const FAILED_IMPORT = /dynamically imported module|module script/;

/** An error loses its class between the page and a worker, and keeps its name. */
export function withItsClass(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  if (error.name === 'Unavailable') return new Unavailable(error.message);
  // The next try has a new worker, which fetches the script again.
  if (error.name === 'TypeError' && FAILED_IMPORT.test(error.message))
    return new Unavailable('Part of the playground could not be loaded. Check your connection, and try again.');
  return error.name === 'Refusal' ? new Refusal(error.message) : error;
}
