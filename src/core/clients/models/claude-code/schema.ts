// What Claude Code accepts. Fields that only describe a plugin, such as `author`, may hold anything.
import { itemsOf, membersOf, textAt, textOf, valueOf } from '../../../base/syntax/json-nodes.ts';
import { isUrl } from '../../../base/syntax/url.ts';
import {
  all,
  ANY,
  BOOLEAN,
  fields,
  listOf,
  mapOf,
  matching,
  NEVER,
  NUMBER,
  OBJECT,
  ofType,
  oneOrList,
  STRING,
  STRING_MAP,
  STRINGS,
  where,
} from '../shape.ts';
import type { Shape } from '../shape.ts';

export const FILLED = matching(/./s);
export const POSITIVE = all(
  NUMBER,
  where(({ value }) => value > 0),
);
export const URL_TEXT = where((node) => isUrl(textOf(node) ?? ''));
export const COUNT = all(
  POSITIVE,
  where(({ value }) => Number.isInteger(value)),
);

const ANY_SERVER = { timeout: COUNT, alwaysLoad: BOOLEAN };
const LOCAL_SERVER = fields({ command: FILLED }, { ...ANY_SERVER, args: STRINGS, env: STRING_MAP });
const REMOTE_SERVER = fields(
  { type: matching(/^(http|streamable-http|sse|ws)$/), url: STRING },
  {
    ...ANY_SERVER,
    headers: STRING_MAP,
    headersHelper: STRING,
    tools: listOf(fields({ name: STRING })),
    oauth: fields(
      {},
      { clientId: STRING, callbackPort: COUNT, scopes: STRING, authServerMetadataUrl: matching(/^https:\/\//) },
    ),
  },
);

export const SERVER: Shape = (node) => {
  const type = valueOf(node, 'type');
  if (type) return (type.value === 'stdio' ? LOCAL_SERVER : REMOTE_SERVER)(node);
  return (valueOf(node, 'url') && !valueOf(node, 'command') ? REMOTE_SERVER : LOCAL_SERVER)(node);
};

const SETTING = all(
  fields(
    { type: matching(/^(string|number|boolean|directory|file)$/), title: STRING, description: STRING },
    {
      default: (node) => (node.type === 'array' ? STRINGS : ofType('string', 'number', 'boolean'))(node),
      options: STRINGS,
      required: BOOLEAN,
      sensitive: BOOLEAN,
      multiple: BOOLEAN,
      min: NUMBER,
      max: NUMBER,
    },
    NEVER,
  ),
  (node) => {
    const get = (name: string): unknown => valueOf(node, name)?.value;
    const options = itemsOf(valueOf(node, 'options')).map(textOf);
    const isOneString = get('type') === 'string' && !get('multiple') && !get('sensitive');
    const hasChoice = valueOf(node, 'default') ? options.some((one) => one === get('default')) : get('required');
    return fields({}, { options: isOneString && hasChoice && options.length > 0 ? ANY : NEVER })(node);
  },
);
export const SETTINGS = mapOf((name) => (/^[a-z_]\w*$/i.test(name) ? SETTING : NEVER));

const LANGUAGE_SERVER = fields(
  {
    command: matching(/^\/|^[^ ]+$/),
    extensionToLanguage: all(
      mapOf((name) => (/^\../.test(name) ? STRING : NEVER)),
      where((node) => membersOf(node).size > 0),
    ),
  },
  {
    args: STRINGS,
    env: STRING_MAP,
    transport: STRING,
    workspaceFolder: STRING,
    initializationOptions: ANY,
    settings: ANY,
    startupTimeout: NUMBER,
    shutdownTimeout: NUMBER,
    requestTimeout: NUMBER,
    maxRestarts: NUMBER,
    restartOnCrash: BOOLEAN,
    diagnostics: BOOLEAN,
  },
  NEVER,
);

const COMMAND = all(
  fields(
    {},
    {
      source: matching(/^\.\//),
      content: STRING,
      description: STRING,
      argumentHint: STRING,
      model: STRING,
      allowedTools: STRINGS,
    },
  ),
  where((node) => !textAt(node, 'source') !== !textAt(node, 'content')),
);

/** The form of a path is checked apart, by `PATH_FIELDS`. */
function pathOr(shape: Shape): Shape {
  return (node) => (node.type === 'string' ? undefined : shape(node));
}

const PATHS = oneOrList(STRING);
const EXPERIMENTAL = {
  outputStyles: PATHS,
  themes: PATHS,
  monitors: pathOr(listOf(fields({ name: STRING, command: STRING, description: STRING }, { when: STRING }, NEVER))),
};

export const INLINE_SERVERS = oneOrList(pathOr(mapOf(() => SERVER)));

export const OTHER_FIELDS = {
  ...EXPERIMENTAL,
  version: STRING,
  defaultEnabled: BOOLEAN,
  settings: OBJECT,
  types: STRING,
  skills: PATHS,
  agents: PATHS,
  hooks: oneOrList(pathOr(OBJECT)),
  workflows: PATHS,
  commands: (node) => (node.type === 'object' ? mapOf(() => COMMAND) : PATHS)(node),
  lspServers: oneOrList(pathOr(mapOf(() => LANGUAGE_SERVER))),
  dependencies: listOf((node) => (node.type === 'object' ? fields({ name: FILLED }) : FILLED)(node)),
  channels: listOf(fields({ server: FILLED }, { displayName: STRING, userConfig: SETTINGS }, NEVER)),
  experimental: (node) => (node.type === 'object' ? fields({}, { ...EXPERIMENTAL, evals: PATHS })(node) : undefined),
} satisfies Record<string, Shape>;

export const MANIFEST_FIELDS = { ...OTHER_FIELDS, mcpServers: INLINE_SERVERS, userConfig: SETTINGS };

const PATH = /^\.\//;
const JSON_PATH = /^\.\/.*\.json$/;

/** The form of a path in each field that takes some. */
export const PATH_FIELDS = new Map([
  ['skills', /^\.(\/|$)/],
  ['commands', PATH],
  ['outputStyles', PATH],
  ['themes', PATH],
  ['workflows', PATH],
  ['agents', /^\.\/.*\.md$/],
  ['types', /^\.\/.*\.d\.ts$/],
  ['hooks', JSON_PATH],
  ['lspServers', JSON_PATH],
  ['monitors', JSON_PATH],
  ['mcpServers', /^\.\/.*\.json$|^(\.|https?:\/)\/.*\.(mcpb|dxt)$/],
]);
