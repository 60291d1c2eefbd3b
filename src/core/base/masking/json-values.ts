// The texts in a JSON file, each with the name that it stands under. The file may be broken.
import { createScanner } from 'jsonc-parser';
import type { Span } from '../text/document.ts';
import { nameOfArgument } from './likely.ts';
import { suggestsSecret } from './names.ts';

/** What stands below these keys is a server's settings or extension data, in any layout and any file. */
const SETTINGS_KEY =
  /^(mcp_?[sS]ervers|lspServers|servers|mcp|extensions|command|args|env|(http_)?headers|url|httpUrl)$/;
/** These declare what a client asks its user for, and a `default` in there can be a password. */
const INPUTS_KEY = /^(userConfig|user_config|settings|inputs|variables)$/;
/** A server may be called `auth`. That says nothing of these fields of it. */
const STRUCTURE_KEY = /^(type|command|args|env|cwd|url|headers)$/;

export interface JsonValue extends Span {
  /** `bare` is a word that has lost its quotes. */
  kind: 'key' | 'string' | 'number' | 'comment' | 'bare';
  /** With its escapes read, and without its quotes or comment marks. */
  text: string;
  /** Its key, or in a list the flag before it. */
  name: string;
  /** The nearest key above it that tells more than `name` does. */
  owner: string;
  isSetting: boolean;
}

interface Level {
  isList: boolean;
  isSetting: boolean;
  isInput: boolean;
  owner: string;
  /** In a list: the item before. */
  key: string;
}

export function isJson(path: string, text: string): boolean {
  return /\.json[c5]?$/i.test(path) || /^\uFEFF?\s*(\{\s*["'/}]|\[\s*["{])/.test(text);
}

export function* jsonValuesIn(source: string, isServerFile: boolean): Generator<JsonValue> {
  const scanner = createScanner(source);
  const above: Level[] = [];
  let level: Level = { isList: false, isSetting: isServerFile, isInput: false, owner: '', key: '' };
  const colon = /\s*:/y;

  for (scanner.scan(); scanner.getTokenOffset() < source.length; scanner.scan()) {
    const start = scanner.getTokenOffset();
    const token = source.slice(start, start + scanner.getTokenLength());
    const key = level.isList ? '' : level.key;
    const isDefault = level.isInput && key === 'default';
    const isSetting = level.isSetting || isDefault || SETTINGS_KEY.test(key);
    const owner = isDefault ? 'secret' : STRUCTURE_KEY.test(key) || suggestsSecret(key) ? key : level.owner;

    if (token === '{' || token === '[') {
      above.push(level);
      level = { isList: token === '[', isSetting, isInput: level.isInput || INPUTS_KEY.test(key), owner, key: '' };
    } else if (token === '}' || token === ']') level = above.pop() ?? level;
    else if (!/^([:,]|\s*|true|false|null)$/.test(token)) {
      const [lead = ''] = /^("|\/[/*]|['“‘]?)/.exec(token) ?? [];
      const inside = token.slice(lead.length).replace(lead === '"' ? /"$/ : /(\*\/|['”’])$/, '');
      const text = lead === '"' ? scanner.getTokenValue() : inside;
      colon.lastIndex = start + token.length;
      const kind = kindOf(lead, text, !level.isList && colon.test(source));
      const name = level.isList ? nameOfArgument(level.key, text) : kind === 'key' ? '' : key;
      const span = { start: start + lead.length, end: start + lead.length + inside.length };
      yield {
        ...span,
        kind,
        text,
        name,
        owner: kind === 'key' ? level.owner : owner,
        isSetting: kind === 'key' ? level.isSetting : isSetting,
      };
      if (kind === 'key' || (level.isList && kind !== 'comment')) level.key = text;
    }
  }
}

function kindOf(lead: string, text: string, isBeforeColon: boolean): JsonValue['kind'] {
  if (lead.startsWith('/')) return 'comment';
  if (isBeforeColon) return 'key';
  return lead === '"' ? 'string' : /^-?\d[\d.eE+-]*$/.test(text) ? 'number' : 'bare';
}

/** Where spans of a value's text lie in the file. */
export function inSource(source: string, { start, end, text }: JsonValue, spans: readonly Span[]): Span[] {
  if (spans.length === 0) return [];
  // The scanner drops an escape that is not valid, so with one of those the offsets are unknown.
  const offsets =
    end - start === text.length
      ? undefined
      : Array.from(source.slice(start, end).matchAll(/\\u[\dA-Fa-f]{4}|\\[^]|[^]/g), ({ index }) => start + index);
  if (offsets && offsets.length !== text.length) return [{ start, end }];
  const at = (offset: number): number => (offsets ? (offsets[offset] ?? end) : start + offset);
  return spans.map((span) => ({ start: at(span.start), end: at(span.end) }));
}
