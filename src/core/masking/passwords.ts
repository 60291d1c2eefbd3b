// Passwords that their shape gives away. Every pattern is bounded, since these run over whole files.
import { matchesIn } from '../base/text/matches.ts';
import { isStandIn } from './names.ts';
import type { Secret } from './secret.ts';

/** What has a password's mix of characters, and is something else. */
const TECHNICAL = [
  // An algorithm or a standard, a version, a size.
  /^(sha|md|aes|rsa|[hre]s|ed|secp|utf|base|oauth|pkcs|x|argon|pbkdf|fido|u?int|float|ipv|iso|rfc|cve|tls|python|win|sigv|v)[-.]?\d[\w.\]-]{0,12}$/i,
  /^\d+([.,]\d+)*[-+/]?[a-z-]*$/i,
  // A constant, a ticket, a file or a dotted name.
  /^[A-Z][A-Z\d]*(_[A-Z\d]+)+$|^([A-Z]{2,8}|[a-z]+)-\d{1,3}$|^[\w/.-]+\.[a-z]{1,5}$|^[a-z-]+(\.[\w-]+){2,}$/,
  // Code, a pattern or a placeholder.
  /^[\w.]+[([]|^[$#/.<@-]|\.\.\.|::|\*[*.]|[\\{]|==./,
];

export function isTechnical(word: string): boolean {
  return TECHNICAL.some((pattern) => pattern.test(word));
}

/** Letters mixed with digits or symbols, as people are told to write one. */
export function looksLikePassword(word: string): boolean {
  const isMixed =
    /\d\d|\d.*[a-z].*\d|[A-Z].*\d|[a-z]\d$|[a-z][!@#$%^&*+]+[A-Za-z\d]/.test(word) || /[a-z]\d[a-z]/.test(word);
  return (
    /^\S{6,}$/.test(word) &&
    /\p{L}/u.test(word) &&
    isMixed &&
    !isTechnical(word) &&
    !isStandIn(word) &&
    !/^[\w.+-]+@[\w-]+\.[a-z.]+$/.test(word)
  );
}

/** Places in a command or in code where only a password has a password's shape. */
const IN_COMMANDS = [
  /\s(?<key>-[pPawk]|\/p(?= )) ?["']?(?<value>(?=[^\s"'`]{0,100}(?:[A-Z!@#%^&*]|[a-z]{4}\d\d|[\da-f]{20}))[^\s"'`/:=]{6,100})(?![^\s"'`])/dg,
  /\s(?<key>-[uU]|--user)[ =]["']?[\w.@-]{1,60}[,%](?<value>[^\s"'`]{6,100})/dg,
  /\s(?<key>\/user):\S{1,60} (?<value>[^\s"'`]{6,100})/dg,
  /\/(?<=\s(?<key>\w{1,30})\/)(?<value>[^\s"'`/@]{6,100})@(?![v\d]|latest|main)\w/dg,
  // `user:password@host`, with no scheme before it. A version, a branch or a digest is no host.
  /(?<!mailto):(?<=\w:)(?<value>(?=[^\s@]{0,100}[A-Z])(?=[^\s@]{0,100}\d)[^\s"'`/:@$]{6,100})@(?:[a-z][\w-]{0,60}\.[a-z]|(?!v\d|(?:latest|main|sha\d+)\b)[a-z]|(?:\d{1,3}\.){3}\d)/dg,
  /\b(?<key>sqlplus|rman|expdp|impdp|sqlldr) (?:-\w )?\w{1,30}\/(?<value>[^\s"'`/@]{6,100})/dg,
  /\b(?<key>echo|printf) (?:-n )?["']?(?<value>[^\s"'`]{6,100})["']? ?\|/dg,
  // Letters, digits and a symbol in one word make nothing but a password.
  /(?<![^\s"'`(|=:])(?!(?:Issue|Recall|Hits|Pass|Precision)[#@])(?<value>[A-Z](?=[^\s"'`]{0,40}\d)[A-Za-z\d]{3,30}(?:[!#$%&*][A-Za-z\d]|\d[!#$%&*?]|@\d{3})[A-Za-z\d!#$%&*?@]{0,30})(?![^\s"'`).,;|])/dg,
];

export function* passwordsInCommands(text: string): Generator<Secret> {
  // Without a digit, or a symbol before a letter, no word looks like a password.
  if (!/\d|[!@#$%^&*+][A-Za-z]/.test(text)) return;
  for (const pattern of IN_COMMANDS) {
    for (const { groups: { key = '', value = '' } = {}, indices } of matchesIn(text, pattern)) {
      const [start = 0, end = 0] = indices?.groups?.value ?? [];
      if (looksLikePassword(value)) yield { start, end, key };
    }
  }
}
