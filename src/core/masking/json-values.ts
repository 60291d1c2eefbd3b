// The texts in a JSON file, each with the label that it stands under. The file may be broken.
import { createScanner } from 'jsonc-parser';
import type { Span } from '../base/text/document.ts';
import { merged, nameOfArgument } from './likely.ts';
import { Place } from './places.ts';
import type { Label } from './roles.ts';
import type { Secret } from './secret.ts';

export interface JsonValue extends Span {
  /** `bare` is a word that has lost its quotes. */
  kind: 'key' | 'string' | 'number' | 'comment' | 'bare';
  /** With its escapes read, and without its quotes or comment marks. */
  text: string;
  /** Its key, or in a list the flag before it. */
  name: string;
  label: () => Label;
  /** A key is one only where the author chooses it, as in `env`. */
  isSetting: boolean;
}

interface Level {
  place: Place;
  /** In a list: the item before. */
  key: string;
}

const noLabel = (): Label => ({ key: '', role: 'unknown' });

export function isJson(path: string, text: string): boolean {
  return /\.json[c5]?$/i.test(path) || /^\uFEFF?\s*(\{\s*["'/}]|\[\s*["{])/.test(text);
}

export function jsonValuesIn(source: string, isSettingsFile: boolean): JsonValue[] {
  const values: JsonValue[] = [];
  const scanner = createScanner(source);
  const above: Level[] = [];
  let level: Level = { place: new Place(undefined, '', false, isSettingsFile), key: '' };
  const colon = /\s*:/y;

  for (scanner.scan(); scanner.getTokenOffset() < source.length; scanner.scan()) {
    const start = scanner.getTokenOffset();
    const token = source.slice(start, start + scanner.getTokenLength());
    const { place } = level;
    const key = place.isList ? '' : level.key;

    if (token === '{' || token === '[') {
      above.push(level);
      level = { place: new Place(place, key, token === '['), key: '' };
    } else if (token === '}' || token === ']') level = above.pop() ?? level;
    else if (/^(true|false|null)$/.test(token)) place.add(key, token);
    else if (!/^([:,]|\s*)$/.test(token)) {
      const [lead = ''] = /^("|\/[/*]|['“‘]?)/.exec(token) ?? [];
      const inside = token.slice(lead.length).replace(lead === '"' ? /"$/ : /(\*\/|['”’])$/, '');
      const text = lead === '"' ? scanner.getTokenValue() : inside;
      colon.lastIndex = start + token.length;
      const kind = kindOf(lead, text, !place.isList && colon.test(source));
      values.push({
        start: start + lead.length,
        end: start + lead.length + inside.length,
        kind,
        text,
        name: place.isList ? nameOfArgument(level.key, text) : kind === 'key' ? '' : key,
        label: kind === 'key' || kind === 'comment' ? noLabel : place.add(key, text),
        isSetting: kind === 'key' ? place.namesValues : place.holdsSetting(key),
      });
      if (kind === 'key' || (place.isList && kind !== 'comment')) level.key = text;
    }
  }
  return values;
}

function kindOf(lead: string, text: string, isBeforeColon: boolean): JsonValue['kind'] {
  if (lead.startsWith('/')) return 'comment';
  if (isBeforeColon) return 'key';
  return lead === '"' ? 'string' : /^-?\d[\d.eE+-]*$/.test(text) ? 'number' : 'bare';
}

/** Where spans of a value's text lie in the file. */
export function inSource(source: string, { start, end, text }: JsonValue, spans: readonly Secret[]): Secret[] {
  if (spans.length === 0) return [];
  // The scanner drops an escape that is not valid, so with one of those the offsets are unknown.
  const offsets =
    end - start === text.length
      ? undefined
      : Array.from(source.slice(start, end).matchAll(/\\u[\dA-Fa-f]{4}|\\[^]|[^]/g), ({ index }) => start + index);
  if (offsets && offsets.length !== text.length) return [{ ...merged(spans)[0], start, end }];
  const at = (offset: number): number => (offsets ? (offsets[offset] ?? end) : start + offset);
  return spans.map((span) => ({ ...span, start: at(span.start), end: at(span.end) }));
}
