import { characterCount } from '../base/text/wording.ts';

export const MAX_NAME_LENGTH = 64;

/** §5.5 allows periods in a plugin's name. A skill's name has none, and may go beyond ASCII. */
export type NameKind = 'plugin' | 'skill';

const FOREIGN = { plugin: /[^a-z0-9.-]/u, skill: /[^\p{Ll}\p{Lo}\p{Lm}\p{M}\p{Nd}-]/u };

export type NameFault =
  | { kind: 'empty' | 'capitals' }
  | { kind: 'too-long'; length: number }
  | { kind: 'foreign' | 'starts' | 'ends' | 'doubled'; character: string };

/** The first thing that is wrong with a name. */
export function nameFault(name: string, kind: NameKind): NameFault | undefined {
  if (name === '') return { kind: 'empty' };
  const length = characterCount(name);
  if (length > MAX_NAME_LENGTH) return { kind: 'too-long', length };
  const foreign = FOREIGN[kind].exec(name.toLowerCase())?.[0];
  if (foreign !== undefined) return { kind: 'foreign', character: foreign };
  if (name !== name.toLowerCase()) return { kind: 'capitals' };
  if (/^[.-]/.test(name)) return { kind: 'starts', character: name.charAt(0) };
  if (/[.-]$/.test(name)) return { kind: 'ends', character: name.slice(-1) };
  if (name.includes('--')) return { kind: 'doubled', character: '-' };
  if (name.includes('..')) return { kind: 'doubled', character: '.' };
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
