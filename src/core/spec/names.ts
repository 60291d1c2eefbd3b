import { asCode, characterCount, formatCount } from '../base/text/wording.ts';

const MAX_NAME_LENGTH = 64;

/** §5.5 allows periods in a plugin's name. A skill's name has none, and may go beyond ASCII. */
export type NameKind = 'plugin' | 'skill';

const FOREIGN = { plugin: /[^a-z0-9.-]/u, skill: /[^\p{Ll}\p{Lo}\p{Lm}\p{M}\p{Nd}-]/u };
const ALLOWED = { plugin: '`a-z`, digits, hyphens and periods', skill: 'lower-case letters, digits and hyphens' };

const MARK_NAMES: Record<string, string> = { ' ': 'a space', '.': 'a period', '-': 'a hyphen', _: 'an underscore' };

function inWords(character: string): string {
  return MARK_NAMES[character] ?? asCode(character);
}

/** What is wrong with a name, as the end of a sentence about it. */
export function nameFault(name: string, kind: NameKind): string | undefined {
  if (name === '') return 'is empty';
  const length = characterCount(name);
  if (length > MAX_NAME_LENGTH) return `has ${formatCount(length)} characters; the most is ${MAX_NAME_LENGTH}`;
  const foreign = FOREIGN[kind].exec(name.toLowerCase())?.[0];
  if (foreign !== undefined) return `has ${inWords(foreign)}, but may hold only ${ALLOWED[kind]}`;
  if (name !== name.toLowerCase()) return 'has capital letters';
  if (/^[.-]/.test(name)) return `starts with ${inWords(name.charAt(0))}`;
  if (/[.-]$/.test(name)) return `ends with ${inWords(name.slice(-1))}`;
  if (name.includes('--')) return 'has two hyphens in a row';
  if (name.includes('..')) return 'has two periods in a row';
  return undefined;
}

/** The nearest name that every client accepts, or `''` when nothing of it is left. */
export function normaliseName(name: string, kind: NameKind): string {
  return name
    .normalize('NFKD')
    .replaceAll(/\p{M}/gu, '')
    .toLowerCase()
    .replaceAll(kind === 'plugin' ? /[^a-z0-9.]+/g : /[^a-z0-9]+/g, '-')
    .replaceAll(/\.{2,}/g, '.')
    .replace(/^[.-]+/, '')
    .slice(0, MAX_NAME_LENGTH)
    .replace(/[.-]+$/, '');
}

export function isReverseDomain(name: string): boolean {
  const labels = name.split('.');
  return labels.length > 1 && labels.every((label) => /^[\p{L}\p{N}_-]+$/u.test(label));
}

/** A name that had to be cut, or lost letters beyond ASCII, is the author's to choose again. */
export function keepsEveryLetter(name: string, normalised: string): boolean {
  const letters = /[\p{L}\p{N}]/gu;
  return name.match(letters)?.length === normalised.match(letters)?.length;
}
