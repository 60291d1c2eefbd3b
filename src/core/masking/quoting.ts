import { asCode } from '../base/text/wording.ts';
import { masked } from './likely.ts';

/** Quotes a plugin's own text inside a message, free of likely secrets. */
export function code(written: string): string {
  // Out of its place, a placeholder's default has lost the name that would tell whether it is a secret.
  return asCode(masked(written.slice(0, 10_000)).replaceAll(/(\$\{\w{1,100}:-)[^}]{1,4000}/g, '$1…'));
}
