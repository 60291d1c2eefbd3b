// Tells what a person wrote from what a program made up, by how it is spelt.
import type { Span } from '../base/text/document.ts';

// Each letter, then those that often follow it. These pairs make up 98% of those in published skills' words.
const FOLLOWERS =
  'abcdfgiklmnprstuvwxyz baeilorsu cacehiklorstuy dabdegilorsuv eabcdefghilmnopqrstuvwxy faefilortuy gaeghilmnorsu ' +
  'haeimortuy iabcdefglmnoprstvxz jaeosu kadeis ladeilostuvy mabeimopsu nabcdefgiklmnoprstuvy oabcdfgiklmnoprstuvwx ' +
  'paehiloprstuy qlu rabcdefgiklmnoprstuvy sacefhiklmopqstuwy tacefhilmoprstuwy uabcdefgilmnprst vaeio waehilnors ' +
  'xaceipt yeimnpst zaeiu';
const COMMON_PAIRS = new Set(
  FOLLOWERS.split(' ').flatMap((row) => Array.from(row.slice(1), (next) => row.charAt(0) + next)),
);

function isSpellable(letters: string): boolean {
  const lower = letters.toLowerCase();
  let rare = 0;
  for (let at = 1; at < lower.length; at++) if (!COMMON_PAIRS.has(lower.slice(at - 1, at + 1))) rare++;
  // A long one is often several words run together.
  return rare <= Math.floor((lower.length + 1) / 6);
}

/** `parseHTMLPage` has three. */
function humpsOf(text: string): string[] {
  return text.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? [];
}

/** A word, an abbreviation such as `npx`, or several in camel case. */
export function isWord(text: string): boolean {
  if (!/^[A-Za-z]{1,40}$/.test(text)) return false;
  const humps = humpsOf(text);
  const hasRealHumps = humps.length === 1 || (text.length >= 3 * humps.length && !/^[a-z][A-Z]/.test(text));
  const odd = humps.filter((hump) => !isSpellable(hump));
  return hasRealHumps && odd.length <= 1 && odd.every((hump) => hump.length <= 4);
}

/** What stands between the punctuation of a path, a host or a package: a word, a number, or one such as `neo4j`. */
export function isNamePart(part: string): boolean {
  const [, before = '', digits, after = ''] = /^([A-Za-z]*)(\d{1,4})?([A-Za-z]*)$/.exec(part.slice(0, 90)) ?? [];
  if (digits === undefined) return isWord(part) || /^\d{1,10}$/.test(part);
  const endsWell = /^([a-z]{0,3}|[A-Z]{1,3})$/.test(after) || (/^[A-Z][a-z]{3}/.test(after) && isWord(after));
  return endsWell && (before === '' || isWord(before));
}

const SHORT_WORD = /^(a[nst]|b[ey]|db|do|i[dfnps]|my|no|o[fnr]|to|up)$/i;

function isMostlyWords(part: string): boolean {
  const humps = humpsOf(part);
  // A random token seldom has several long humps, so in camel case a rare pair of letters is no sign of one.
  const isCamelCase = humps.length >= 2 && part.length >= 4 * humps.length;
  const isOwnWord = (hump: string): boolean =>
    hump.length < 3
      ? SHORT_WORD.test(hump)
      : isSpellable(hump) || (isCamelCase && /^[A-Z]?[a-z]*[aeiou][a-z]*$/.test(hump) && hump.length <= 10);
  const inWords = humps.reduce((sum, hump) => sum + (isOwnWord(hump) ? hump.length : 0), 0);
  // The pairs of letters alone let too many tokens of one case through, and those have digits all over.
  return inWords >= 0.7 * part.length && (part.match(/\d+/g)?.length ?? 0) <= 2;
}

/** Whether a run of letters and digits is known to be no secret, as a part of a file's name is. */
export type IsPublic = (part: string) => boolean;

const TOKEN = /\\(?:u[\dA-Fa-f]{4}|x[\dA-Fa-f]{2}|[^/])|(?:[\w+/=~.!#$%&*?@^:-]|\\\/){12,4000}/g;
const PART = /%[\dA-F]{2}|[A-Za-z\d]+/g;
export const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i;

/** Its case or its digits change every character or two, as no name's do. */
function isJumbled(part: string): boolean {
  const pieces = part.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g)?.length ?? 0;
  return pieces >= 3 && part.length < 3 * pieces && /[a-z]/.test(part) && /[A-Z]/.test(part);
}

/** `parts` are those of one token that are no words. */
function isRandom(parts: readonly string[]): boolean {
  const isMixed = (part: string): boolean => /\d[a-z]|[a-z]\d/i.test(part);
  if (parts.some(isJumbled)) return parts.join('').length >= 11;
  if (parts.some((part) => part.length >= (isMixed(part) ? 12 : 24))) return true;
  const heavy = parts.filter((part) => part.length >= 4);
  return heavy.some((part) => isMixed(part) || /[a-z]{6}/i.test(part)) && heavy.join('').length >= 16;
}

/** Too long to be part of a name, as the `4o-2024` of a model or the id of a page is. */
export function isLong(token: string): boolean {
  return (
    token.length >= 16 &&
    (/[a-z\d]{14}/i.test(token) ||
      UUID.test(token) ||
      token.split(/[\W_]/).some((part) => part.length >= 7 && isJumbled(part)))
  );
}

/** Most of a text is short words, and finding the long runs first spares them the slower pattern. */
function* tokensIn(text: string): Generator<{ token: string; index: number }> {
  for (const run of text.matchAll(/(?<!\S)\S{12,}/g))
    for (const { 0: token, index } of run[0].matchAll(TOKEN)) yield { token, index: run.index + index };
}

/** The long tokens that look random, in any text. Words at either end of one, such as a prefix, are not part of it. */
export function randomSpans(text: string, isPublic: IsPublic): Span[] {
  const spans: Span[] = [];
  for (const { token, index } of tokensIn(text)) {
    // An escape stays as it is, or the file's syntax would change.
    if (token.length < 12 || /^[a-z_./:-]{0,15}$/.test(token)) continue;
    const isUuid = UUID.test(token);
    const odd = [...token.matchAll(PART)].filter(
      ([part]) =>
        !part.startsWith('%') && !isPublic(part) && (isUuid && /^[\da-f]+$/i.test(part) ? true : !isMostlyWords(part)),
    );
    const [first, last] = [odd[0], odd.at(-1)];
    if (first && last && isRandom(odd.map(([part]) => part)))
      spans.push({ start: index + first.index, end: index + last.index + last[0].length });
  }
  return spans;
}

/** Few enough words to be a setting, such as `debug` or `us-east-1`, and no passphrase. */
export function isShortName(text: string): boolean {
  if (/^[A-Z]+(_[A-Z]+)+$/.test(text)) return text.split('_').every(isWord);
  const parts = text.split(/[\0._-]+/).filter((part) => part !== '');
  // By itself, a word with a number is too often a password.
  if (parts.length === 1)
    return parts.every((part) => part.length <= 20 && (isWord(part) || /^[a-z]{1,3}\d{1,3}$/.test(part)));
  const counted = parts.filter((part) => !/^(mcp|server|\d{1,2})$/.test(part));
  return counted.length <= 3 && parts.every((part) => isNamePart(part) && !/[a-z]\d{3}|^\d{4,7}$/i.test(part));
}
