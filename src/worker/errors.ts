import { Refusal, Unavailable } from '../core/base/limits.ts';

/** An error loses its class between the page and a worker, and keeps its name. */
export function withItsClass(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  if (error.name === 'Unavailable') return new Unavailable(error.message);
  return error.name === 'Refusal' ? new Refusal(error.message) : error;
}
