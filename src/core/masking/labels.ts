// Passwords in prose and code, which a label near them gives away. These are guesses, so they are
// masked and raise no warning. Every pattern is bounded, since these run over whole files.
import type { Span } from '../base/text/document.ts';
import { matchesIn } from '../base/text/matches.ts';
import { isStandIn, suggestsSecret, wordsOf } from './names.ts';
import { isTechnical, looksLikePassword } from './passwords.ts';
import type { Secret } from './secret.ts';
import { UUID } from './words.ts';

/** `key` is as often a dictionary's, and `pass` a verb, so after those only a value that looks made up counts. */
type Kind = 'phrase' | 'password' | 'number' | 'secret' | 'weak';

const KINDS: [Kind, RegExp][] = [
  ['phrase', /(pass ?phrase|(seed|recovery|secret) phrase|mnemonic)$/],
  ['password', /(pass(word|wd|code)|(store|key|db|ssh)pass|pwd|\bpw|identified by|secure string)$/],
  ['number', /\b(pin|(pin|access|door|security|unlock|activation|recovery|backup) code)$/],
  ['secret', /(secret|token|credentials?|\bcreds|\b(log|sign) ?in|\bauth(enticate)?|bearer)$/],
  ['secret', /(api|access|secret|private|licen[cs]e|app|master|admin|encryption|signing|shared|product|account) ?key$/],
  ['weak', /\b(key|pass)$/],
];
const STEM =
  /pass|pw|pin\b|secret|token|key|cred|log ?in|sign in|auth|bearer|code\b|phrase|mnemonic|identified by|securestring/gi;
const WORD = /`([^`\r\n]{1,200})`|"([^"\r\n]{1,200})"|(?<!\w)'([^'\r\n]{1,200})'|[^\s`"'|,;()=:]{1,200}/dg;
/** What stands right before a value in a sentence or a table. */
const INTRODUCES = /(?:[:|→—–]|\s-\s|\b(?:is|are|to|as|was|enter|type))[\s*_`"']*$/;
const MADE_UP = /\d.*[a-z].*\d|[A-Z].*[a-z].*\d\d|\d[A-Z].*\d/;
/** A password may go on past a mark that ends other words. */
const TAIL = /^(?:[,:(][^\s`"'|,;()=:]+)*/;
const FARTHEST = 80;
const MOST_WORDS = 8;

interface Word extends Span {
  text: string;
  /** It stands in quotes, or alone in a table's cell. */
  isSetOff: boolean;
}

function kindOf(label: string): Kind | undefined {
  const words = wordsOf(label).join(' ');
  return KINDS.find(([, pattern]) => pattern.test(words))?.[0];
}

function wordsIn(text: string, start: number, end: number): Word[] {
  return [...text.slice(start, end).matchAll(WORD)].flatMap((match) => {
    const [at = match.index] = match.indices?.slice(1).find(Boolean) ?? [];
    const quoted = match[1] ?? match[2] ?? match[3];
    // Markdown's stars, and the end of a sentence.
    const [, lead = '', word = quoted ?? ''] = (quoted === undefined && /^([*_]*)(.*?)[*_.]*$/.exec(match[0])) || [];
    const from = start + at + lead.length;
    const to = from + word.length;
    const isCell = text.slice(from - 2, from) + text.slice(to, to + 2) === '|  |' && word.length >= 6;
    return word === '' ? [] : { start: from, end: to, text: word, isSetOff: quoted !== undefined || isCell };
  });
}

/** Whether a word that a label plainly introduces is its secret. */
function isValueOf(kind: Kind, { text, isSetOff }: Word): boolean {
  const isPassword = kind === 'password' || kind === 'phrase';
  if (/^\d[\d -]{2,14}\d$/.test(text))
    return isPassword || kind === 'number' || (kind === 'secret' && /^\d{8}/.test(text));
  if (kind === 'secret') return looksLikePassword(text) && !/^[A-Z]+\d+$/.test(text);
  if (!isPassword) return looksLikePassword(text) && MADE_UP.test(text) && !/[=/]/.test(text) && !UUID.test(text);
  if (isStandIn(text)) return false;
  if (looksLikePassword(text.replace(/^[#@$]/, ''))) return true;
  const isPlainText =
    /^[a-z][^()]{3}/i.test(text) && !/^[A-Z]+$/.test(text) && !isTechnical(text) && !suggestsSecret(text);
  return isPlainText && (isSetOff || /^[a-z]+(-[a-z]+){2,}$|^([A-Z][a-z]{2,}){2,}$/.test(text));
}

/** A word that is only near its label, as in "the login is admin / Winter2025", must be plainly made up. */
function isNearby(kind: Kind, { text }: Word): boolean {
  return (
    kind !== 'weak' && kind !== 'number' && looksLikePassword(text) && /^(?=.*[a-z])[^=/]*[A-Z!][^=/]*$/.test(text)
  );
}

/** As in "use Winter2025 as the password". */
function valueBefore(text: string, kind: Kind, end: number): Span | undefined {
  const start = Math.max(0, end - FARTHEST);
  const link = text.slice(start, end).search(/ (?:as|is|for) (?:the|your|its|our) (?:\w+ )?[\w-]+$/);
  const word = link < 0 ? undefined : wordsIn(text, start, start + link).at(-1);
  return word && kind !== 'weak' && looksLikePassword(word.text) ? word : undefined;
}

function valueAfter(text: string, kind: Kind, start: number): Span | undefined {
  // The value may be on the next line, after a colon or in a block of code.
  const line = /^[*_`"']*(?::?[*_]*\s*```\w*\s+|:[*_]*\s*)?[^\r\n]*/.exec(text.slice(start, start + 300))?.[0] ?? '';
  const phrase = kind === 'phrase' && /^[*_]*\s?[:=|][\s*_`"']*([a-z]+(?: [a-z]+){2,})/d.exec(line)?.indices?.[1];
  if (phrase) return { start: start + phrase[0], end: start + phrase[1] };
  // Most sentences about passwords are only words.
  if (!/[\d"'`|!@#$%^&*+-]|[a-z][A-Z]/.test(line)) return undefined;
  const first = start + (/^[^`]*```\w*\s|^[`"']/.exec(line)?.[0].length ?? 0);
  const words = wordsIn(text, first, start + line.length).slice(0, MOST_WORDS);
  const value = words.find((word, index) => {
    const between = text.slice(start, word.start);
    if (between.length > FARTHEST || /[.?]\s|e\.g\./.test(between)) return false;
    if (index === 0 && !between.includes(',')) return isValueOf(kind, word);
    if (INTRODUCES.test(between)) return (kind !== 'weak' || index === 1) && isValueOf(kind, word);
    return isNearby(kind, word);
  });
  return value && { ...value, end: value.end + (TAIL.exec(text.slice(value.end, value.end + 100))?.[0].length ?? 0) };
}

function* afterLabels(text: string): Generator<Secret> {
  for (const { index } of matchesIn(text, STEM)) {
    const end =
      index +
      (/^(?:identified by|(?:log|sign) in\b|[a-z]{1,20})/i.exec(text.slice(index, index + 20))?.[0].length ?? 0);
    if (/^(?:[\d-]|_+[a-z\d])/i.test(text.slice(end, end + 3))) continue;
    // The word before counts too, as in "API key".
    const [both = '', own = ''] = /(?:[a-z]{1,20} )?([\w-]{1,60})$/i.exec(text.slice(Math.max(0, end - 50), end)) ?? [];
    const kind = kindOf(both);
    const value = kind && (valueAfter(text, kind, end) ?? valueBefore(text, kind, end));
    if (value) yield { start: value.start, end: value.end, key: kindOf(own) === kind ? own : both };
  }
}

const TABLE = /^(?=[^|\r\n]{0,200}\|)(.{1,500})\r?\n[-:| ]{5,500}\r?\n((?:.{1,2000}(?:\r?\n|$)){1,500})/dgm;
const CELL = /(?:^\|?|\|)([^|]*)/dg;

/** A column's heading labels each cell under it. */
function* inTables(text: string): Generator<Secret> {
  for (const { 1: head = '', 2: body = '', indices } of matchesIn(text, TABLE)) {
    const keys = Array.from(head.matchAll(CELL), ([, cell = '']) => cell.replaceAll(/[*`]/g, '').trim());
    const kinds = keys.map(kindOf);
    for (const row of kinds.some(Boolean) ? body.matchAll(/.+/g) : []) {
      const offset = (indices?.[2]?.[0] ?? 0) + row.index;
      for (const [column, cell] of [...row[0].matchAll(CELL)].entries()) {
        const [kind, [start, end] = [0, 0]] = [kinds[column], cell.indices?.[1]];
        const words = wordsIn(text, offset + start, offset + end);
        const value = kind && words.find((word) => (words.length === 1 ? isValueOf : isNearby)(kind, word));
        if (value) yield { start: value.start, end: value.end, key: keys[column] ?? '' };
      }
    }
  }
}

/** They may overlap. */
export function labelledSecrets(text: string): Secret[] {
  return [...afterLabels(text), ...inTables(text)];
}
