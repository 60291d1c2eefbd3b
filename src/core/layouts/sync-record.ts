// What Convert and `sync` wrote into a plugin, so that they can tell it from what the author wrote.
import { getNodeValue } from 'jsonc-parser';
import { sizeOf } from '../base/files/content.ts';
import type { Edit } from '../base/files/edits.ts';
import { baseName, compareNames, nodeAt } from '../base/files/tree.ts';
import type { Files } from '../base/files/tree.ts';
import { jsonFileText, writeJson } from '../base/files/write-json.ts';
import { LIMITS, OUR_LIMIT, Refusal } from '../base/limits.ts';
import { membersOf, textAt, textsIn, valueOf } from '../base/syntax/json-nodes.ts';
import { CODEX_JOINED_HOOKS } from '../formats/codex.ts';
import { COPILOT_FOLDER, COPILOT_PORTABLE_HOOKS, COPILOT_PORTABLE_LSP } from '../formats/github-copilot.ts';
import { readJsonAt } from '../load/reading/json-file.ts';

export const SYNC_RECORD = '.agent-plugins-sync.json';
const ABOUT =
  'Written by agent-plugins-playground. Commit it: `sync` updates or removes only what is listed here. Edit the originals, not the copies.';

export interface RecordedCopy {
  from: string;
  /** Of the copy, as it was written. */
  hash: string;
}

export interface SyncRecord {
  /** By the copy's path. */
  copies: ReadonlyMap<string, RecordedCopy>;
  /** The names of the servers that `sync` wrote, by the file that has them. These paths are unchecked: only look them up. */
  servers: ReadonlyMap<string, readonly string[]>;
  /** A hash of each value, such as a description, that a client's file repeated from `plugin.json`. */
  metadata: readonly string[];
  /** Where the root `plugin.json` said that its parts are, before Convert rewrote it. */
  formerManifest?: unknown;
}

const isPlainPath = (path: string): boolean =>
  !/[\\\p{Cc}]/u.test(path) && path.split('/').every((name) => !/^(\.{0,2}|\.git)$/i.test(name));

/** Anyone can write a record, so it counts only for what could be one of our copies. */
export function couldBeCopy(path: string, from: string): boolean {
  if (!isPlainPath(path) || !isPlainPath(from) || path === from) return false;
  if ([COPILOT_PORTABLE_HOOKS, COPILOT_PORTABLE_LSP, CODEX_JOINED_HOOKS].includes(path)) return true;
  const [top, folder = '', ...rest] = path.split('/');
  if (top === 'skills') return rest.length > 0 && `/${from}`.endsWith(`/${rest.join('/')}`);
  return (
    top === COPILOT_FOLDER &&
    /^(commands|agents)$/.test(folder) &&
    /\.md$/i.test(from) &&
    rest.join('/') === baseName(from)
  );
}

/** Empty if the plugin has none, and `undefined` if it has one that cannot be read. */
export async function readSyncRecord(files: Files): Promise<SyncRecord | undefined> {
  const node = nodeAt(files.root, SYNC_RECORD);
  const json = node?.kind === 'file' ? (await readJsonAt(files, SYNC_RECORD)).json : undefined;
  if (node && (!json || json.isGuess)) return undefined;
  const copies = new Map<string, RecordedCopy>();
  for (const { name, value } of membersOf(valueOf(json?.root, 'copies')).values()) {
    const [from, hash] = [textAt(value, 'from'), textAt(value, 'hash')];
    if (from !== undefined && hash !== undefined && couldBeCopy(name, from)) copies.set(name, { from, hash });
  }
  const servers = [...membersOf(valueOf(json?.root, 'servers')).values()];
  const former = valueOf(json?.root, 'formerManifest');
  return {
    copies,
    servers: new Map(servers.map(({ name, value }) => [name, textsIn(value)])),
    metadata: textsIn(valueOf(json?.root, 'metadata')),
    formerManifest: former && getNodeValue(former),
  };
}

function contentOf({ copies, servers, metadata, formerManifest }: SyncRecord): object {
  const sorted = (entries: [string, unknown][]): object | undefined =>
    entries.length > 0 ? Object.fromEntries(entries.toSorted(([a], [b]) => compareNames(a, b))) : undefined;
  const named = [...servers].filter(([, names]) => names.length > 0);
  return {
    formerManifest,
    copies: sorted([...copies]),
    servers: sorted(named.map(([path, names]) => [path, names.toSorted()])),
    metadata: metadata.length > 0 ? metadata.toSorted() : undefined,
  };
}

/** No edit if both say the same. A record with nothing in it is removed. */
export function writeSyncRecord(old: SyncRecord, next: SyncRecord): Edit[] {
  const content = contentOf(next);
  const text = JSON.stringify(content);
  if (text === JSON.stringify(contentOf(old))) return [];
  if (text === '{}') return [{ op: 'remove', path: SYNC_RECORD }];
  const whole = { about: ABOUT, ...content };
  // A record that we could not read again would leave every copy unkept.
  if (sizeOf({ text: jsonFileText(whole) }) > LIMITS.fileBytes)
    throw new Refusal(`This plugin needs more copies than \`${SYNC_RECORD}\` can list. ${OUR_LIMIT}`);
  return [writeJson(SYNC_RECORD, whole)];
}
