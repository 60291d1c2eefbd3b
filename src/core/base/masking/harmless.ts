// A list of what secrets look like always misses some. So this knows what is plainly harmless in a setting, and finds
// all the rest. It leaves alone the punctuation that a rule goes by, so a masked value has the same findings.
import type { Span } from '../text/document.ts';
import { suggestsSecret } from './names.ts';
import { isNamePart, isWord, randomSpans } from './words.ts';
import type { IsPublic } from './words.ts';

/** Stands for text that has been dealt with, such as a placeholder, and keeps the offsets. */
const DONE = '\0';

const PLACEHOLDER = /\$\{([^{}]{0,200})\}|(?<![\w$])(?:\$[A-Z][A-Z_]*(?:\d[A-Z_]+)*\b|%[A-Z][A-Z_]*%)/g;
/** An image's digest, or the commit of something that is fetched from git. */
const DIGEST =
  /(?<=@sha(?:256|512):)[\da-f]{64,128}\b|(?<=(?:\bgit[+:@]|\b(?:github|gitlab|bitbucket):|\.git\b|(?:^|[\s=])[\w.-]{1,100}\/)[^\s?]{0,300}[@#])(?:v[\w.-]{5,40}-)?[\da-f]{12,40}\b/g;
const URL_PARTS =
  /^(?<scheme>[a-z][a-z\d+.:-]{0,30}:\/\/)(?<user>(?:[^/?#]*|[^/?#:]*:(?!\d*[/?#])[^]*)@)?(?<host>[^/?#]*)(?<path>[^?#]*)(?<query>[^]*)$/di;
const NAMED = /^(?<name>-{0,2}[A-Za-z_][\w.-]{0,100})(?<mark>=(?!=)|:(?!\/\/))/;
const NUMBER = /^[-+v]?\d{1,10}(?:[.:/x-]\d{1,5}){0,5}(?:[a-z]{1,2}|%|-(?:preview|beta))?$/i;
const VERSION = String.raw`(?:[v^~]|[<>]=?)?\d{1,4}(?:\.[\dx*]{1,8}[\w.+!-]{0,40}|(?<!\d{3}))|latest|next|beta|alpha|stable|canary|main|\0+`;
const PACKAGE = new RegExp(
  String.raw`^(?:(?:npm|jsr):)?(?:@?[\w.-]+\/[\w./-]+(?:[@:#][\w.+^~<>=\0:-]+){0,2}|[\w.-]+(?:\[[\w,-]+\])?(?:[@:]|[=~<>]=)(?:${VERSION}|sha\d+:\0+)(?:@sha\d+:\0+)?)$|^(?:github|gitlab|bitbucket):[\w./#\0-]+$`,
);
const PATH =
  /^(?:\.{1,2}|~|[A-Za-z]:|\0+)?[/\\]|^[\w.@*\0-]+(?:[/\\][\w.@*\0-]*)+$|^(?:[\w.][\w .()-]*\/[\w ./()-]*|[\w.*\0-]*)\.[a-z][a-z\d]{0,5}$/;
const IN_PLUGIN = /^(?:\.|\0+)\//;
const SHELL_FLAG = /^(-[a-z]?c|\/c|--call|-command)$/i;
const SHELL_WORD = /(?:"[^"]{0,2000}"|'[^']{0,2000}'|\S){1,4000}/g;
const MOST_NESTED = 8;
/** No setting that a person writes is longer, and the patterns would be slow on one. */
const LONGEST_JUDGED = 4000;

interface Piece {
  text: string;
  at: number;
}

function cut({ text, at }: Piece, start: number, end = text.length): Piece {
  return { text: text.slice(start, end), at: at + start };
}

function piecesOf({ text, at }: Piece, pattern: RegExp): Piece[] {
  return Array.from(text.matchAll(pattern), (match) => ({ text: match[0], at: at + match.index }));
}

function spanOf({ text, at }: Piece): Span {
  return { start: at, end: at + text.length };
}

/** All of it that is not dealt with, without the blanks at its ends. */
function whole(piece: Piece): Span[] {
  return piecesOf(piece, /[^\0\s](?:[^\0]*[^\0\s])?/g)
    .filter(({ text }) => !/^[\s./\\:=,@-]+$/.test(text))
    .map(spanOf);
}

/** Few enough words to be a setting, such as `debug` or `us-east-1`, and no passphrase. */
function isShortName(text: string): boolean {
  if (/^[A-Z]+(_[A-Z]+)+$/.test(text)) return text.split('_').every(isWord);
  const parts = text.split(/[\0._-]+/).filter((part) => part !== '');
  // By itself, a word with a number is too often a password.
  if (parts.length === 1)
    return parts.every((part) => part.length <= 20 && (isWord(part) || /^[a-z]{1,3}\d{1,3}$/.test(part)));
  const counted = parts.filter((part) => !/^(mcp|server|\d{1,2})$/.test(part));
  return counted.length <= 3 && parts.every((part) => isNamePart(part) && !/[a-z]\d{3}|^\d{4,7}$/i.test(part));
}

class Judge {
  readonly #isPublic: IsPublic;

  constructor(isPublic: IsPublic) {
    this.#isPublic = isPublic;
  }

  /** Deals with placeholders and digests first, since they may stand inside anything else. */
  setting(piece: Piece, name: string): Span[] {
    const spans: Span[] = [];
    const text = piece.text
      .replaceAll(PLACEHOLDER, (found: string, inside: string | undefined, index: number) => {
        const lead = inside === undefined ? 1 : 2;
        spans.push(...this.#placeholder(cut(piece, index + lead, index + found.length - (lead - 1)), name));
        return DONE.repeat(found.length);
      })
      .replaceAll(DIGEST, (digest) => (suggestsSecret(name) ? digest : DONE.repeat(digest.length)));
    return [...spans, ...this.#value({ text, at: piece.at }, name, 0)];
  }

  #placeholder(inside: Piece, name: string): Span[] {
    const [lead = '', variable = ''] = /^\s*((?:(?:env|input):)?[\w./]*)(?::?[-=])?/.exec(inside.text) ?? [];
    const rest = cut(inside, lead.length);
    const isSecret = suggestsSecret(name) || suggestsSecret(variable);
    // An editor's `${input:api-key}` has a hyphen in its name, and no default.
    const fallback = variable.startsWith('input:')
      ? this.parts(rest)
      : isSecret
        ? whole(rest)
        : this.#value(rest, '', 1);
    return [...this.parts(cut(inside, 0, lead.length)), ...fallback];
  }

  #value(padded: Piece, name: string, depth: number): Span[] {
    const piece = cut(padded, padded.text.length - padded.text.trimStart().length, padded.text.trimEnd().length);
    const { text } = piece;
    if (/^[\0./\\*@:-]{0,3}$|^\0+$|^(true|false)$/i.test(text)) return [];
    if (depth > MOST_NESTED) return whole(piece);
    const isLine = name === 'command' || SHELL_FLAG.test(name) || /^-\S+\s|^\S+ @ /.test(text);
    if (name === 'type' || (IN_PLUGIN.test(text) && !isLine)) return this.path(piece);
    if (suggestsSecret(name)) return whole(cut(piece, /^(Bearer|Basic|Token) /i.exec(text)?.[0].length ?? 0));
    const url = URL_PARTS.exec(text)?.indices?.groups;
    if (url) return this.#url((group) => cut(piece, ...(url[group] ?? [0, 0])), depth);
    if (isLine && (name === 'command' || /\s/.test(text))) return this.#line(piece, name === 'command', depth);
    return this.#word(piece, name, depth);
  }

  #word(piece: Piece, name: string, depth: number): Span[] {
    const { text } = piece;
    if (NUMBER.test(text)) return [];
    const { name: own = '', mark } = NAMED.exec(text)?.groups ?? {};
    if (mark === '=' || (mark === ':' && (suggestsSecret(own) || /^[\s\0]/.test(text.slice(own.length + 1)))))
      return [...this.parts(cut(piece, 0, own.length)), ...this.#value(cut(piece, own.length + 1), own, depth + 1)];
    // `-pSECRET` is how several programs take a password.
    if (/^-[pkaw]\S{3}/.test(text)) return this.#value(cut(piece, 2), text.slice(0, 2), depth + 1);
    if (/^--?[A-Za-z][\w.-]*$/.test(text) || PACKAGE.test(text)) return this.parts(piece);
    if (PATH.test(text)) return this.path(piece);
    if (/^[^\s,|]+([,|][^\s,|]+)+$/.test(text))
      return piecesOf(piece, /[^,|]+/g).flatMap((item) => this.#value(item, name, depth + 1));
    // An image and its tag, or a user and a password.
    if (mark === ':' && /^[\w.-]+:[\w.-]+$/.test(text))
      return [...this.#value(cut(piece, 0, own.length), name, depth + 1), ...whole(cut(piece, own.length + 1))];
    const isPlain = /^[\w.\0-]+$/.test(text) && isShortName(text) && !/^-[pPkaw]$/.test(name);
    return isPlain ? [] : whole(piece);
  }

  /** The parts between its punctuation that are no part of a name. A random token may have a word in it by chance. */
  parts(piece: Piece): Span[] {
    const odd = piecesOf(piece, /%[\dA-F]{2}|[\p{L}\p{M}\p{N}]+/gu).filter(
      ({ text }) => !text.startsWith('%') && !isNamePart(text) && !this.#isPublic(text),
    );
    const random = randomSpans(piece.text.replace(/\.[a-z]{1,4}\d?$/, ''), this.#isPublic).flatMap(({ start, end }) =>
      piecesOf(cut(piece, start, end), /[\w+-]+/g),
    );
    return [...odd, ...random].map(spanOf);
  }

  /** What follows a character that paths do not have is no path. */
  path(piece: Piece): Span[] {
    const end = piece.text.search(/[=?&;#!^|]|$/);
    return [...this.parts(cut(piece, 0, end)), ...piecesOf(cut(piece, end), /[\p{L}\p{N}]+/gu).map(spanOf)];
  }

  #url(group: (name: string) => Piece, depth: number): Span[] {
    const host = group('host');
    const labels = host.text.startsWith('[') ? [] : piecesOf(host, /%[\dA-Fa-f]{2}|[^\0.:%]+/g);
    const pairs = piecesOf(group('query'), /[^?&#]+/g);
    return [
      ...this.parts(group('scheme')),
      ...piecesOf(group('user'), /[^\0/\\?#@:]+/g)
        .filter(({ text }) => text !== 'git')
        .map(spanOf),
      // Half a label could be an invalid one.
      ...labels
        .filter((label) => this.parts(label).length > 0)
        .flatMap((label) => piecesOf(label, /[\p{L}\p{N}-]+/gu))
        .map(spanOf),
      ...this.path(group('path')),
      ...pairs.flatMap((pair) => this.#value(pair, '', depth + 1)),
    ];
  }

  /** A program and its arguments. Each is named by the flag before it. */
  #line(piece: Piece, isCommand: boolean, depth: number): Span[] {
    const words = piecesOf(piece, SHELL_WORD).map(({ text, at }) => ({ text: text.replaceAll(/["']/g, DONE), at }));
    return words.flatMap((word, index) => {
      if (/^[|&;<>(){}[\]\d]{1,4}$/.test(word.text)) return [];
      if (index === 0 && !/\s/.test(word.text) && (isCommand || !/=|^-/.test(word.text))) return this.path(word);
      const before = words[index - 1]?.text ?? '';
      const unquoted = cut(word, word.text.startsWith(DONE) && !IN_PLUGIN.test(word.text) ? 1 : 0);
      return this.#value(unquoted, /^--?[\w-]+$/.test(before) && !word.text.startsWith('-') ? before : '', depth + 1);
    });
  }
}

/** All of a setting that is not plainly harmless. `name` is its key, or the flag before it. The spans may overlap. */
export function opaqueSpans(value: string, name: string, isPublic: IsPublic): Span[] {
  if (value.length > LONGEST_JUDGED) return [{ start: 0, end: value.length }];
  return new Judge(isPublic).setting({ text: value, at: 0 }, name);
}

/** The same for what a message quotes: a name, a path or a command, or else a few words of our own. */
export function opaqueSpansOfQuote(quote: string): Span[] {
  const judge = new Judge(() => false);
  const piece = { text: quote, at: 0 };
  return /^[^\s/\\]*[/\\]\S*\s/.test(quote) ? judge.setting(piece, 'command') : judge.parts(piece);
}
