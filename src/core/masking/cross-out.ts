// What stands in a link for a masked value. Every rule must give the same answer for it as for the value.

/** Starts the stand-in for a likely secret, so that the receiver gets the warning too. */
export const SECRET_MARK = 'xSECRETx';

const NUMBERED_FROM = 12;

/**
 * The same length and blanks, a number for a number, and nothing in ASCII for what was beyond it. An escape stays one.
 * `serial` keeps two long keys of one object apart.
 */
export function crossedOut(secret: string, serial: number, warns: boolean): string {
  if (/^\d+$/.test(secret) && !warns) return '1'.repeat(secret.length);
  const crossed = secret.replaceAll(/\\u[\dA-Fa-f]{4}|\\.|[^\s\p{Cc}]/gu, (written) => {
    const character = written.length === 6 ? String.fromCharCode(Number.parseInt(written.slice(2), 16)) : written;
    return /^\\.|[\s\p{Cc}]/u.test(character) ? written : character > '~' ? '×' : 'x';
  });
  if (warns) return SECRET_MARK + crossed.replace(/^x{1,8}/, '');
  const number = serial === 0 || crossed.length < NUMBERED_FROM ? '' : String(serial + 1);
  return crossed.endsWith('x'.repeat(number.length + 4))
    ? crossed.slice(0, crossed.length - number.length) + number
    : crossed;
}

/** For the settings of a file that a link masked. */
export function holdsStandIn(text: string): boolean {
  return /[x×]{3}|(?<![a-z])xx(?![a-z])|(?<![\w.])1{3,}(?![\w.])|xSECRETx/.test(text);
}

/** By a link, or by the author of an example. */
export function isCrossedOut(value: string): boolean {
  return /x{4}|(^|[^a-z\d])x{3}($|[^a-z\d])|^[x×\W]*[x×][x×\W]*$/i.test(value.slice(0, 500));
}
