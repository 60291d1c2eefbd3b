// A list of what secrets look like always misses some. So in a setting, all is masked that its role does not make public
// and that is not plainly harmless. The punctuation that a rule goes by stays, so a masked value has the same findings.
import type { Span } from '../base/text/document.ts';
import { suggestsSecret } from './names.ts';
import { looksLikePassword } from './passwords.ts';
import { blank, cut, DONE, piecesOf, spanOf, whole } from './pieces.ts';
import type { Piece } from './pieces.ts';
import { DIGEST, longTokensIn, proseSecrets, spansOf } from './prose.ts';
import { labelOfName } from './roles.ts';
import type { Label } from './roles.ts';
import type { Secret } from './secret.ts';
import { looksLikeShell, shellWordsIn } from './shell-words.ts';
import { isNamePart, isShortName, randomSpans } from './words.ts';
import type { IsPublic } from './words.ts';

const PLACEHOLDER = /\$\{([^{}]{0,200})\}|(?<![\w$])(?:\$[A-Z][A-Z_]*(?:\d[A-Z_]+)*\b|%[A-Z][A-Z_]*%)/g;
const URL_PARTS =
  /^(?<scheme>[a-z][a-z\d+.:-]{0,30}:\/\/)(?<user>(?:[^/?#]*|[^/?#:]*:(?!\d*[/?#])[^]*)@)?(?<host>[^/?#]*)(?<path>[^?#]*)(?<query>[^]*)$/di;
const BARE_HOST = /^(?<host>(?:[a-z\d-]+\.)+[a-z]{2,20}(?::\d{1,5})?)(?<path>\/[^?#\s]*)?$/d;
const CODE_HOST = /^(raw\.)?(github(usercontent)?\.com|gitlab\.com|ghcr\.io|docker\.io)$/;
const NAMED = /^(?<name>-{0,2}[A-Za-z_][\w.-]{0,100})(?<mark>=(?!=)|:(?!\/\/))/;
const NUMBER =
  /^(?:[-+v]|python)?\d{1,10}(?:[.:/x-]\d{1,5}){0,5}(?:[a-z]{1,2}|%|-(?:preview|beta))?$|^#[\da-f]{6}$|^HEAD[~^\d]*$/i;
const VERSION = String.raw`(?:[v^~]|[<>]=?)?\d{1,4}(?:\.[\dx*]{1,8}[\w.+!-]{0,40}|(?<!\d{3}))|latest|next|beta|alpha|stable|canary|main|\0+`;
/** One that its scope or its version gives away, wherever it stands. */
const PACKAGE = new RegExp(
  String.raw`^(?:(?:npm|jsr):)?(?:@[\w.-]+\/[\w./-]+(?:@[\w.+^~<>=\0-]+)?|[\w./-]+(?:\[[\w,-]+\])?(?:[@:#]|[=~<>]=)(?:${VERSION}|sha\d+:\0+)(?:@sha\d+:\0+)?)$|^(?:github|gitlab|bitbucket):[\w./#\0-]+$`,
);
/** As `date`, `printf` and `git log` take one. */
const FORMAT = /^[+\0]?(?:(?:%[A-Za-z]{1,2}|\\[nt])[\s\0:/.,_|TZ-]{0,3}){1,20}$/;
/** `user/password` and `user/password@database`, as databases take them. */
const LOGIN = /^\w[\w-]*\/(?<password>[^/.\s@\0]+)(?<database>@\S+)?$/d;
const PATH =
  /^(?:\.{1,2}|~|[A-Za-z]:|\0+)?[/\\]|^[\w.@*\0-]+(?:[/\\][\w.@*\0-]*)+(?::[\w.-]+)?$|^(?:[\w.][\w .()-]*\/[\w ./()-]*|[\w.*\0-]*)\.[a-z][a-z\d]{0,9}$/;
const IN_PLUGIN = /^(?:\.|\0+)\//;
/** Several programs take a password after one of these, with or without a space. */
const PASSWORD_FLAG = /^-[pPkaw]$/;
const MOST_NESTED = 8;
/** No setting that a person writes is longer, and the patterns would be slow on one. */
const LONGEST_JUDGED = 4000;

const UNLABELLED: Label = { key: '', role: 'unknown' };

function likely(spans: readonly Span[]): Secret[] {
  return spans.map((span) => ({ ...span, isLikely: true }));
}

/** The innermost key wins. */
function under(key: string, secrets: readonly Secret[]): Secret[] {
  return secrets.map((secret) => (secret.key || key === '' ? secret : { ...secret, key }));
}

/** Its role makes it public, but a password may stand in it, or under a key that only sounds harmless. */
function secretsInPublic(text: string, isPublic: IsPublic): Secret[] {
  const madeUp = spansOf(text, /[A-Za-z\d]{8,}/g).filter(({ start, end }) => {
    const part = text.slice(start, end);
    return /\d[A-Za-z]+\d/.test(part) && !/^[\da-f]+$/.test(part) && !isPublic(part);
  });
  return [...madeUp, ...(/\s/.test(text) ? proseSecrets(text, isPublic) : longTokensIn(text, isPublic))];
}

class Judge {
  readonly #isPublic: IsPublic;

  constructor(isPublic: IsPublic) {
    this.#isPublic = isPublic;
  }

  /** Deals with placeholders and digests first, since they may stand inside anything else. */
  setting(piece: Piece, label: Label): Secret[] {
    const spans: Secret[] = [];
    const text = piece.text
      .replaceAll(PLACEHOLDER, (found: string, inside: string | undefined, index: number) => {
        const lead = inside === undefined ? 1 : 2;
        spans.push(...this.#placeholder(cut(piece, index + lead, index + found.length - (lead - 1)), label));
        return blank(found);
      })
      .replaceAll(DIGEST, (digest) => (label.role === 'secret' ? digest : blank(digest)));
    return under(label.key, [...spans, ...this.#value({ text, at: piece.at }, label, 0)]);
  }

  #placeholder(inside: Piece, outer: Label): Secret[] {
    const [lead = '', variable = ''] = /^\s*((?:(?:env|input):)?[\w./]*)(?::?[-=])?/.exec(inside.text) ?? [];
    const rest = cut(inside, lead.length);
    const own = labelOfName(variable, rest.text);
    const label = own.role === 'unknown' && outer.role !== 'shell' ? outer : own;
    // An editor's `${input:api-key}` has a hyphen in its name, and no default.
    const fallback = variable.startsWith('input:') ? this.parts(rest) : this.#value(rest, label, 1);
    return [...this.parts(cut(inside, 0, lead.length)), ...fallback];
  }

  #value(padded: Piece, label: Label, depth: number): Secret[] {
    const piece = cut(padded, padded.text.length - padded.text.trimStart().length, padded.text.trimEnd().length);
    return under(label.key, this.#byRole(piece, label, depth));
  }

  #byRole(piece: Piece, label: Label, depth: number): Secret[] {
    const { text } = piece;
    const { key, role } = label;
    if (/^[\0./\\*@:-]{0,3}$|^\0+$|^(true|false|none)$/i.test(text)) return [];
    if (depth > MOST_NESTED) return whole(piece);
    const url = (URL_PARTS.exec(text) ?? BARE_HOST.exec(text))?.indices?.groups;
    if (role === 'shell' && !url) return this.#shell(piece, true, depth);
    if (role === 'unknown' && !url && looksLikeShell(text)) return this.#shell(piece, false, depth);
    if (key === 'type' || (IN_PLUGIN.test(text) && role !== 'public' && !looksLikeShell(text)))
      return this.#path(piece);
    if (role === 'secret') return likely(whole(cut(piece, /^(Bearer|Basic|Token) /i.exec(text)?.[0].length ?? 0)));
    if (url && !PASSWORD_FLAG.test(key)) return this.#url((group) => cut(piece, ...(url[group] ?? [0, 0])), depth);
    return role === 'public' ? this.#public(piece) : this.#word(piece, label, depth);
  }

  #public({ text, at }: Piece, find = secretsInPublic): Secret[] {
    return find(text, this.#isPublic).flatMap((secret) =>
      piecesOf(cut({ text, at }, secret.start, secret.end), /[^\0/\\]+/g).map((part) => ({
        ...secret,
        ...spanOf(part),
      })),
    );
  }

  #word(piece: Piece, label: Label, depth: number): Secret[] {
    const { text } = piece;
    const inner = (start: number, own: Label, end?: number): Secret[] =>
      this.#value(cut(piece, start, end), own, depth + 1);
    if (NUMBER.test(text) || FORMAT.test(text)) return [];
    const { name = '', mark } = NAMED.exec(text)?.groups ?? {};
    const value = text.slice(name.length + 1);
    if (mark === '=' || (mark === ':' && (suggestsSecret(name) || /^[\s\0]/.test(value))))
      return [...this.parts(cut(piece, 0, name.length)), ...inner(name.length + 1, labelOfName(name, value))];
    if (/^-[pPkaw]\S{3}/.test(text) && !/^-(path|print0?|prune|perm)$/.test(text))
      return inner(2, { key: text.slice(0, 2), role: 'unknown' });
    // `Thistle#88` has the form of a package too.
    if (PACKAGE.test(text) && (/[./]/.test(text) || (/^[a-z][^#]*$/.test(text) && !PASSWORD_FLAG.test(label.key))))
      return this.#public(piece);
    if (/^(--[a-z]{1,12})(-[a-z]{1,12})*$/.test(text)) return [];
    if (/^--?[A-Za-z][\w.-]*$/.test(text)) return this.parts(piece);
    const login = LOGIN.exec(text)?.indices?.groups;
    const password = cut(piece, ...(login?.password ?? [0, 0]));
    if (login?.database || looksLikePassword(password.text))
      return [
        ...this.#path(cut(piece, 0, password.at - piece.at)),
        ...likely(whole(password)),
        ...this.#path(cut(piece, ...(login?.database ?? [0, 0]))),
      ];
    if (PATH.test(text) || (this.#isPublic(text) && !PASSWORD_FLAG.test(label.key))) return this.#path(piece);
    if (/^[^\s,|]+([,|][^\s,|]+)+$/.test(text))
      return piecesOf(piece, /[^,|]+/g).flatMap((item) => this.#value(item, label, depth + 1));
    // An image and its tag, or a user and a password.
    if (mark === ':' && /^[\w.-]+:[\w.-]+$/.test(text))
      return [...inner(0, label, name.length), ...whole(cut(piece, name.length + 1))];
    const isPlain =
      /^[\w.\0-]+$/.test(text) &&
      isShortName(text) &&
      !PASSWORD_FLAG.test(label.key) &&
      !(/^[A-Z].*[a-z]/.test(text) && looksLikePassword(text));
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
  #path(piece: Piece, isPublic = false): Span[] {
    const end = piece.text.search(/[=?&;#!^|]|$/);
    const path = cut(piece, 0, end);
    return [
      ...(isPublic ? this.#public(path, longTokensIn) : this.parts(path)),
      ...piecesOf(cut(piece, end), /[\p{L}\p{N}]+/gu).map(spanOf),
    ];
  }

  /** A subdomain can be an account's secret address, which has digits in it or is long. */
  #host(host: Piece): Span[] {
    const labels = host.text.startsWith('[')
      ? []
      : piecesOf(host, /%[\dA-Fa-f]{2}|[^\0.:%]+/g).filter(({ text }) => !/^\d+$/.test(text));
    const isPrivate = (label: Piece, index: number): boolean =>
      index >= labels.length - 2 || /^([a-z]{1,8}(-|$))+$/.test(label.text)
        ? longTokensIn(label.text, this.#isPublic).length > 0
        : this.parts(label).length > 0;
    // Half a label could be an invalid one.
    return labels.filter(isPrivate).flatMap((label) => piecesOf(label, /[\p{L}\p{N}-]+/gu).map(spanOf));
  }

  #url(group: (name: string) => Piece, depth: number): Secret[] {
    const host = group('host');
    // On a code host, the path is an owner and a repository.
    const namesCode = CODE_HOST.test(host.text) || group('scheme').text.startsWith('git+');
    const user = piecesOf(group('user'), /[^\0/\\?#@:]+/g).filter(({ text }) => text !== 'git');
    return [
      ...this.parts(group('scheme')),
      ...likely(user.map(spanOf)),
      ...this.#host(host),
      ...this.#path(group('path'), namesCode),
      ...piecesOf(group('query'), /[^?&#]+/g).flatMap((pair) => this.#value(pair, UNLABELLED, depth + 1)),
    ];
  }

  /** `isCertain`: its key says that it is a command, and not only its shape. */
  #shell(piece: Piece, isCertain: boolean, depth: number): Secret[] {
    return shellWordsIn(piece).flatMap(({ word, label }) => {
      if (label !== 'program') return this.#value(word, label, depth + 1);
      // The lines of a here-document read as commands too.
      const isName = isCertain && !looksLikePassword(word.text.replaceAll(DONE, ''));
      return isName ? this.#path(word, true) : this.#value(word, UNLABELLED, depth + 1);
    });
  }
}

/** All of a setting that may not be sent. The spans may overlap. */
export function settingSecrets(value: string, label: Label, isPublic: IsPublic): Secret[] {
  if (label.role === 'public' && /\s/.test(value)) return under(label.key, secretsInPublic(value, isPublic));
  if (value.length > LONGEST_JUDGED) return [{ start: 0, end: value.length, key: label.key }];
  return new Judge(isPublic).setting({ text: value, at: 0 }, label).map((secret) => {
    const text = value.slice(secret.start, secret.end);
    const hasSecretShape = looksLikePassword(text) || longTokensIn(text, isPublic).length > 0;
    return hasSecretShape ? { ...secret, isLikely: true } : secret;
  });
}

/** The same for a key, and for what a message quotes: a name, a path or a command, or else a few words of our own. */
export function secretsInName(name: string, isPublic: IsPublic): Secret[] {
  const isCommand = /^[^\s/\\]*[/\\]\S*\s/.test(name);
  // A whole header line, or `NAME=value`, is often written where only its name belongs.
  const isSetting = NAMED.test(name) && /[:=]\s*\S/.test(name);
  if (isCommand || isSetting) return settingSecrets(name, { key: '', role: isCommand ? 'shell' : 'unknown' }, isPublic);
  return [...new Judge(isPublic).parts({ text: name, at: 0 }), ...proseSecrets(name, isPublic)];
}
