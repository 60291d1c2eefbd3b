// Finds what to mask in one file.
import { blanked } from '../text/document.ts';
import type { Span } from '../text/document.ts';
import { spansInFileForms } from './file-forms.ts';
import { keepingYamlSyntax, serverSettingsInFrontmatter } from './frontmatter.ts';
import { opaqueSpans } from './harmless.ts';
import { inSource, isJson, jsonValuesIn } from './json-values.ts';
import type { JsonValue } from './json-values.ts';
import { merged, secretSpans, secretSpansOfValue } from './likely.ts';
import { suggestsSecret } from './names.ts';
import { isWord, randomSpans } from './words.ts';
import type { IsPublic } from './words.ts';

export interface Secret extends Span {
  /** It is a setting that gets the warning of a likely secret. */
  warns?: boolean;
}

/** In order, and without overlap. In JSON a value can have escapes and stand far from its name, so it is read apart. */
export function likelySecretsIn(path: string, text: string): Secret[] {
  const values = isJson(path, text) ? [...jsonValuesIn(text, false)] : [];
  const found = values.flatMap((value) => {
    const spans = value.kind === 'string' ? inSource(text, value, secretSpansOfValue(value.text, value.name)) : [];
    return spans.length > 0 ? [{ value, spans }] : [];
  });
  const rest = blanked(
    text,
    found.map(({ value }) => value),
  );
  const inText = merged([...secretSpans(rest), ...spansInFileForms(path, rest)]);
  return merged([
    ...found.flatMap(({ value, spans }) => spans.map((span) => ({ ...span, warns: value.isSetting }))),
    ...(values.length > 0 ? withinValues(inText, values) : inText),
  ]);
}

/** The patterns for any text know no JSON, and can run on into its punctuation or the next key. Both lists are in order. */
function withinValues(spans: readonly Span[], values: readonly JsonValue[]): Span[] {
  const parts: Span[] = [];
  let first = 0;
  for (const { start, end } of spans) {
    while ((values[first]?.end ?? Infinity) <= start) first++;
    for (let at = first, value = values[at]; value && value.start < end; value = values[++at]) {
      if (value.kind !== 'key' || !isWord(value.text))
        parts.push({ start: Math.max(start, value.start), end: Math.min(end, value.end) });
    }
  }
  return parts;
}

function spansOf(text: string, pattern: RegExp): Span[] {
  return Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({ start: index, end: index + found.length }));
}

function opaqueIn({ kind, text, name, owner }: JsonValue, isPublic: IsPublic): Span[] {
  // Its punctuation stays, so that a broken file is broken in the same way.
  if (kind === 'bare') return spansOf(text, /[\p{L}\p{N}]+/gu);
  const spans = opaqueSpans(text, suggestsSecret(owner) || name === '' ? owner : name, isPublic);
  // The digits alone, so that it stays a number.
  return kind === 'number' && spans.length > 0 ? spansOf(text, /\d+/g) : spans;
}

/** A guess can run over the `#` of a URL or the like. Whether that stays is for `opaqueSpans` to say. */
function betweenPunctuation(text: string, { start, end }: Secret): Secret[] {
  const runs = [...text.slice(start, end).matchAll(/(?:\\[^\\/]|[^/\\?#@:])+/g)];
  if (runs.length === 0) return [{ start, end, warns: true }];
  return runs.map(({ 0: run, index }, place) => ({
    start: start + index,
    end: start + index + run.length,
    ...(place === 0 && { warns: true }),
  }));
}

/** All that may not be sent on: likely secrets, settings that are not plainly harmless, and random-looking tokens. */
export function privateSpansIn(path: string, text: string, isServerFile: boolean, isPublic: IsPublic): Secret[] {
  const values = (isServerFile || isJson(path, text)) && /[{:]/.test(text) ? [...jsonValuesIn(text, isServerFile)] : [];
  // A whole header line, or `NAME=value`, is often written where only its name belongs.
  const settings = values.filter(
    ({ kind, isSetting, owner, text: key }) =>
      isSetting && (kind !== 'key' || (/^(env|headers)$/.test(owner) && /[:=]\s*\S/.test(key))),
  );
  const spans = merged([
    ...serverSettingsInFrontmatter(text, isPublic),
    ...likelySecretsIn(path, text).flatMap((secret) => (secret.warns ? betweenPunctuation(text, secret) : secret)),
    ...settings.flatMap((value) => inSource(text, value, opaqueIn(value, isPublic))),
    ...randomSpans(blanked(text, settings), isPublic),
  ]);
  return keepingYamlSyntax(text, spans);
}
