import { masked } from '../secrets/secrets.ts';
import { asCode } from './wording.ts';

/** Quotes a plugin's own text inside a message, free of likely secrets. */
export function code(written: string): string {
  return asCode(masked(written.slice(0, 10_000)));
}
