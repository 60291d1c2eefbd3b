// A guess at what is a credential, from the name beside it or from its own shape.
// Every pattern is bounded, since these run over whole files.
import { spliced } from '../syntax/document.ts';
import type { Span } from '../syntax/document.ts';

export const MASK = '••••••';

const TOKEN_SHAPES = new RegExp(
  String.raw`(?<![\w-])(?:${[
    String.raw`(?:gh[pousr]|github_pat|npm|hf|whsec|[sr]k_(?:live|test))_\w{16,255}`,
    String.raw`(?:sk|glpat|xox[abeprs]|pypi)-(?=[\w-]{0,64}[A-Za-z0-9]{14})(?=[\w-]{0,64}\d)[\w-]{18,255}`,
    String.raw`(?:AKIA|ASIA)[A-Z0-9]{16}\b`,
    String.raw`AIza[\w-]{35}`,
    String.raw`eyJ[\w-]{8,2000}\.[\w-]{8,8000}\.[\w-]{8,2000}`,
  ].join('|')})`,
  'g',
);
const PRIVATE_KEY =
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----([^-]{0,200}(?:-(?!----)[^-]{0,200}){0,8}[^-]{16,20000})/dg;
const URL_PASSWORD = /:\/\/[^\s/:?#"']{0,200}:(?!\d{1,5}[?#])([^\s/"']{1,500})@/dg;
const URL_USER = /:\/\/([^\s/:?#"'@]{20,500})@/dg;
const SCHEME_VALUE = /\b(?:Bearer|Basic|Token|[Aa]uthorization: ?[\w-]{2,20}) ([\w.~+/=-]{12,4000})/dg;
const DEFAULT_VALUE = /\$\{(\w{1,100}):-([^}]{1,4000})\}/dg;
// `name=value`, `"name": "value"` and their kin in code and YAML, then `--name value` and `"--name", "value"`.
const NAME =
  /(?<![\w.-])(?:([\w.-]{1,100})\\?["']?\]?(?:: ?[Ss]tr(?:ing)?(?= ?=))?[ \t]{0,8}(?::=|[:=])[ \t]{0,8}(?:[|>]-?\r?\n {1,40})?|(--?[\w-]{1,100})(?:["'],\s{0,80}| ))/g;
const VALUE = /\\?"([^"\\\r\n]{1,4000})|'([^'\r\n]{1,4000})|([^\s"'`&,;)\\]{1,4000})/y;

function wordsOf(name: string): string[] {
  return name
    .replaceAll(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z]+/)
    .filter((word) => word !== '');
}

type Strength = 'password' | 'strong' | 'weak';

function strengthOfEnding(words: readonly string[]): Strength | undefined {
  const last = words.at(-1) ?? '';
  if (/(password|passwd|passphrase)$|^(pass|pwd)$/.test(last)) return 'password';
  if (/(token|secret|apikey)$|^(authorization|credentials?)$/.test(last)) return 'strong';
  if (last === 'key' && /^(api|access|secret|private|license|subscription|auth|app)$/.test(words.at(-2) ?? ''))
    return 'strong';
  return /^(keys?|tokens|secrets|auth|pat|cookie|session|sig|signature|bearer)$/.test(last) ? 'weak' : undefined;
}

/** The last word says most: `TOKEN_FILE` is a path. Beside a weak name, only a value that looks random counts. */
function strengthOfName(name: string): Strength | undefined {
  const words = wordsOf(name);
  const strength = strengthOfEnding(words);
  if (strength) return /^(no|use|ask|max|min|requires?|has|is|skip|show)$/.test(words[0] ?? '') ? 'weak' : strength;
  if (/^(id|name|file|path|dir|url|uri|type|version|arn|header|endpoint|model|hash)$/.test(words.at(-1) ?? ''))
    return undefined;
  const hasStrongPart = words.some((_word, end) => (strengthOfEnding(words.slice(0, end)) ?? 'weak') !== 'weak');
  return hasStrongPart ? 'weak' : undefined;
}

function looksRandom(value: string): boolean {
  return (
    value.length >= 16 &&
    !/\s/.test(value) &&
    /[a-z]/i.test(value) &&
    /\d/.test(value) &&
    /[a-z\d+/]{10}/i.test(value.replaceAll(/\b[a-z]+\//g, ' '))
  );
}

/** A placeholder, a path, an address or a setting. */
function standsForSomethingElse(value: string): boolean {
  return (
    /\$\{|\{\{|^\$[A-Z_(]+$|^%\w+%$|^[<[{].*[>\]}]$|^(\.{1,2}|~)[/\\]|^[A-Za-z]:[/\\]|^[a-z][\w+.-]*:\/\/|…|•/.test(
      value,
    ) ||
    // An AWS secret key is 40 characters of Base64, and so may start with a slash.
    (/^\/[\w.-]{1,20}(\/[\w .@-]+)*$/.test(value) && !/^(?=.*[A-Z])(?=.*\d)[A-Za-z\d/]{40}$/.test(value)) ||
    /^[a-z_.-]+(\/[a-z_.-]+)+$|^[\w./-]+\.(json|pem|txt|key|ya?ml|env)$/.test(value) ||
    /^(true|false|null|none|required|optional|string|default|enabled|disabled|oauth2?|bearer|basic)$/i.test(value) ||
    /^your[-_ ]|^my[-_ ][a-z_ -]*$|^(change|replace)[-_ ]?me|[-_ ]here$|^(placeholder|redacted|todo)$|^[x*.]+$|\.\.\.$/i.test(
      value,
    )
  );
}

/** The part of a named value that is likely a secret: all of it but a scheme such as `Bearer`. */
function secretPart(name: string, value: string): string | undefined {
  const strength = strengthOfName(name);
  if (!strength) return undefined;
  const scheme = /authorization$/i.test(name) ? /^[\w-]{2,20} +/ : /^(Bearer|Basic|Token) +/i;
  const bare = value
    .trim()
    .replace(scheme, '')
    .replace(/^\$\{\w+:-(.+)\}$/, '$1');
  if (standsForSomethingElse(bare)) return undefined;
  if (strength === 'weak') return looksRandom(bare) ? bare : undefined;
  if (strength === 'password') return bare.length >= 3 ? bare : undefined;
  return bare.length >= 6 && !/\s/.test(bare) ? bare : undefined;
}

/** With no quotes, what follows `token =` or `token:` is often a call, a variable or more of a sentence. */
function readsAsCode(lead: string, value: string, next: string): boolean {
  if (/[([]|^(process|os|self|this|env|config)\./.test(value)) return true;
  if (/^[a-z_]+\.?$/.test(value) && (/^-.* $/.test(lead) || strengthOfName(value))) return true;
  const isSetting = /\w=$|^-/.test(lead) || (lead.includes(':') && /^[\r\n]?$/.test(next));
  return !isSetting && !/\d/.test(value);
}

/** Where likely secrets stand in any text, in order and without overlap. */
export function secretSpans(text: string): Span[] {
  const spans: Span[] = [];
  function add(range: [number, number] | undefined): void {
    if (range) spans.push({ start: range[0], end: range[1] });
  }
  for (const { 0: token, index } of text.matchAll(TOKEN_SHAPES)) add([index, index + token.length]);
  for (const match of text.matchAll(PRIVATE_KEY)) add(match.indices?.[1]);
  for (const match of text.matchAll(URL_PASSWORD))
    if (!/\$\{|^<.*>$|•|^x+$/.test(match[1] ?? '')) add(match.indices?.[1]);
  for (const pattern of [URL_USER, SCHEME_VALUE]) {
    for (const match of text.matchAll(pattern)) if (looksRandom(match[1] ?? '')) add(match.indices?.[1]);
  }
  for (const { 1: name = '', 2: value = '', indices } of text.matchAll(DEFAULT_VALUE))
    if (secretPart(name, value) ?? (looksRandom(value) && !standsForSomethingElse(value))) add(indices?.[2]);
  return merged([...spans, ...namedSecrets(text)]);
}

function* namedSecrets(text: string): Generator<Span> {
  let done = 0;
  for (const { 0: lead, 1: key, 2: flag, index } of text.matchAll(NAME)) {
    const name = key ?? flag ?? '';
    if (index < done || !strengthOfName(name)) continue;
    VALUE.lastIndex = index + lead.length;
    const [, doubleQuoted, singleQuoted, bare] = VALUE.exec(text) ?? [];
    const value = doubleQuoted ?? singleQuoted ?? bare;
    if (value === undefined) continue;
    done = VALUE.lastIndex;
    const isCode = bare !== undefined && readsAsCode(lead, value, text.charAt(done));
    const secret = isCode || value.startsWith('-') ? undefined : secretPart(name, value);
    const start = done - value.length + value.lastIndexOf(secret ?? '');
    if (secret !== undefined) yield { start, end: start + secret.length };
  }
}

function merged(spans: Span[]): Span[] {
  const result: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && span.start <= last.end) last.end = Math.max(last.end, span.end);
    else result.push(span);
  }
  return result;
}

/** The likely secrets in one value. Its name, such as a header's or the flag before it, is the best clue. */
export function secretSpansOfValue(value: string, name: string): Span[] {
  const [, flag, rest] = /^(--?[\w-]{1,100})=(.*)$/.exec(value) ?? [];
  const whole = secretPart(name, value) ?? secretPart(flag ?? '', rest ?? '');
  return whole === undefined
    ? secretSpans(value)
    : [{ start: value.lastIndexOf(whole), end: value.lastIndexOf(whole) + whole.length }];
}

/** An argument is named by the flag before it. */
export function nameOfArgument(before: string | undefined, argument: string): string {
  return before !== undefined && /^--?[\w-]+$/.test(before) && !argument.startsWith('-') ? before : '';
}

export function masked(value: string, name = ''): string {
  return spliced(
    value,
    secretSpansOfValue(value, name).map((span) => ({ ...span, insert: MASK })),
  );
}
