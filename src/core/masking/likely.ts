// What is likely a credential, by the name beside it or by its own shape. It is behind a warning, so it stays narrow.
// Every pattern is bounded, since these run over whole files.
import { spliced } from '../base/text/document.ts';
import type { Span } from '../base/text/document.ts';
import { matchesIn } from '../base/text/matches.ts';
import { isCrossedOut, SECRET_MARK } from './cross-out.ts';
import { isStandIn, looksRandom, secretPart, strengthOfName } from './names.ts';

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
const MARKED = new RegExp(`${SECRET_MARK}+`, 'g');

const PRIVATE_KEY =
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----([^-]{0,200}(?:-(?!----)[^-]{0,200}){0,8}[^-]{16,20000})/dg;
const PASSWORD_FORMS = [
  /:\/\/[^\s/:?#"'[{]{0,200}:(?!\d{1,5}[/?#]|\$)([^\s"']{0,500}?[^\s/"'])@(?![^\s/"']{0,200}@)/dg,
  /@(?=tcp\(|unix\()(?<=\w:([^\s"':]{1,500})@)/dg,
  /(?:^|\s)(?:-u|--user)[ =]["']?[\w.@-]{1,100}:(?!\d+\b|root\b|\$)([^\s"'`]{4,500})/dg,
  /(?:hooks\.slack\.com\/services\/\w{1,20}\/\w{1,20}|discord(?:app)?\.com\/api\/webhooks\/\d{1,25})\/([\w-]{12,200})/dg,
];
const URL_USER = /:\/\/([^\s/:?#"'@]{20,500})@/dg;
const SCHEME_VALUE = /\b(?:Bearer|Basic|Token|[Aa]uthorization: ?[\w-]{2,20}) ([\w.~+/=-]{12,4000})/dg;
const DEFAULT_VALUE = /\$\{(\w{1,100}):-([^{}]{1,4000})\}/dg;
// `name=value`, `"name": "value"` and their kin in code and YAML, then `--name value` and `"--name", "value"`.
const NAME =
  /(?<![\w.-])(?:([\w.-]{1,100})\\?["']?\]?(?:: ?[Ss]tr(?:ing)?(?= ?=))?[ \t]{0,60}(?::=|[:=])[ \t]{0,60}(?:[|>]-?\r?\n {1,40})?|(--?[\w-]{1,100})(?:["'],\s{0,80}| ))/g;
// Without quotes, a separator ends the value only before a space, the end, or the next `name=`.
const VALUE =
  /\\?"([^"\\\r\n]{1,4000})|'([^'\r\n]{1,4000})|((?:(?![&,;)]{1,4}(?:[\s"'`.]|$|[\w%[\]-]{1,60}(?: \w{1,20})?[=:]))[^\s"'`\\]){1,4000})/y;

/** With no quotes, what follows `token =` or `token:` is often a call, a variable or more of a sentence. */
function readsAsCode(lead: string, value: string, next: string): boolean {
  if (/[([]|^\*\w+$|^(process|os|self|this|env|config)\./.test(value)) return true;
  if (/^[a-z_.]+$/.test(value) && (/^-.* $/.test(lead) || strengthOfName(value))) return true;
  const isSetting = /\w=$|^-/.test(lead) || (lead.includes(':') && /^[\r\n]?$/.test(next));
  return !isSetting && !/\d/.test(value);
}

/** Where likely secrets stand in any text, in order and without overlap. */
export function secretSpans(text: string): Span[] {
  const spans: Span[] = [];
  function add(range: [number, number] | undefined): void {
    if (range) spans.push({ start: range[0], end: range[1] });
  }
  for (const { 0: token, index } of matchesIn(text, TOKEN_SHAPES))
    if (!isCrossedOut(token) && !token.includes('EXAMPLE')) add([index, index + token.length]);
  for (const { 0: mark, index } of matchesIn(text, MARKED)) add([index, index + mark.length]);
  for (const match of matchesIn(text, PRIVATE_KEY)) add(match.indices?.[1]);
  for (const pattern of PASSWORD_FORMS) {
    for (const match of matchesIn(text, pattern))
      if (!/\$\{|^<.*>$|•|^1+$/.test(match[1] ?? '') && !isCrossedOut(match[1] ?? '')) add(match.indices?.[1]);
  }
  for (const pattern of [URL_USER, SCHEME_VALUE]) {
    for (const match of matchesIn(text, pattern)) if (looksRandom(match[1] ?? '')) add(match.indices?.[1]);
  }
  for (const { 1: name = '', 2: value = '', indices } of matchesIn(text, DEFAULT_VALUE))
    if (secretPart(name, value) ?? (looksRandom(value) && !isStandIn(value))) add(indices?.[2]);
  return merged([...spans, ...namedSecrets(text)]);
}

function* namedSecrets(text: string): Generator<Span> {
  let done = 0;
  for (const { 0: lead, 1: key, 2: flag, index } of matchesIn(text, NAME)) {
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

/** In order, and without overlap. Spans that touch become one, with the marks of both. */
export function merged<Marked extends Span>(spans: readonly Marked[]): Marked[] {
  const result: Marked[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && span.start <= last.end)
      result[result.length - 1] = { ...last, ...span, start: last.start, end: Math.max(last.end, span.end) };
    else result.push(span);
  }
  return result;
}

/** The likely secrets in one value. Its name, such as a header's or the flag before it, is the best clue. */
export function secretSpansOfValue(value: string, name: string): Span[] {
  const [, flag, rest] = /^(--?[\w-]{1,100})=(.*)$/.exec(value) ?? [];
  const whole = secretPart(name, value) ?? secretPart(flag ?? '', rest ?? '');
  if (whole !== undefined) return [{ start: value.lastIndexOf(whole), end: value.lastIndexOf(whole) + whole.length }];
  // `--user name:password` can be told only with its flag.
  const lead = /^(-u|--user)$/.test(name) ? `${name} ` : '';
  return secretSpans(lead + value).map(({ start, end }) => ({ start: start - lead.length, end: end - lead.length }));
}

/** An argument is named by the flag before it. */
export function nameOfArgument(before: string | undefined, argument: string): string {
  return before !== undefined && /^--?[\w-]+$/.test(before) && !argument.startsWith('-') ? before : '';
}

export function covered(text: string, spans: readonly Span[]): string {
  return spliced(
    text,
    spans.map((span) => ({ ...span, insert: MASK })),
  );
}

/** One value as its owner is shown it. */
export function masked(value: string, name = ''): string {
  return covered(value, secretSpansOfValue(value, name));
}
