// What Claude Code accepts in a marketplace. Unlike in a manifest, the fields that only describe a plugin are checked too.
import { textAt } from '../../../base/syntax/json-nodes.ts';
import { ANY, BOOLEAN, fields, listOf, matching, oneOrList, STRING, STRING_MAP, STRINGS } from '../shape.ts';
import type { Shape } from '../shape.ts';
import { SOUND_EVENTS } from './hooks-schema.ts';
import { COUNT, FILLED, MANIFEST_FIELDS, URL_TEXT } from './schema.ts';

/** Each part of `plugin@marketplace`. */
export const ID_PART = /^[a-z\d][\w.-]*$/i;

const PERSON = fields({ name: FILLED }, { email: STRING, url: STRING });
const ABOUT = { description: STRING, version: STRING };

export const MARKETPLACE = fields(
  { plugins: listOf(ANY) },
  {
    ...ABOUT,
    $schema: STRING,
    owner: PERSON,
    metadata: fields({}, { ...ABOUT, pluginRoot: STRING }),
    forceRemoveDeletedPlugins: BOOLEAN,
    allowCrossMarketplaceDependenciesOn: STRINGS,
  },
);

const COMMIT = { ref: STRING, sha: matching(/^[\da-f]{40}$/) };
const ADDRESS = matching(/^[^.]/);

/** By their own `source`. Each is in another repository. */
export const SOURCES = new Map([
  ['github', fields({ repo: STRING }, COMMIT)],
  ['url', fields({ url: ADDRESS }, COMMIT)],
  ['git-subdir', fields({ url: ADDRESS, path: FILLED }, COMMIT)],
  ['npm', fields({ package: STRING }, { version: STRING, registry: matching(/^https?:\/\//) })],
  ['archive', fields({ url: matching(/^https:\/\//) }, { sha256: matching(/^[\da-f]{64}$/i) })],
  ['command', fields({ command: FILLED }, { timeout: COUNT, mode: matching(/^(copy|link)$/) })],
]);

/** A path, and an object of a kind that it does not know, have reasons of their own. */
const SOURCE: Shape = (node) =>
  (node.type === 'object' ? (SOURCES.get(textAt(node, 'source') ?? '') ?? ANY) : STRING)(node);

export const ENTRY = fields(
  { source: SOURCE },
  {
    ...MANIFEST_FIELDS,
    ...ABOUT,
    $schema: STRING,
    displayName: STRING,
    author: PERSON,
    homepage: URL_TEXT,
    repository: STRING,
    license: STRING,
    category: STRING,
    keywords: STRINGS,
    tags: STRINGS,
    strict: BOOLEAN,
    headers: STRING_MAP,
    headersHelper: STRING,
    hooks: oneOrList((node) => (node.type === 'string' ? STRING : SOUND_EVENTS)(node)),
  },
);
