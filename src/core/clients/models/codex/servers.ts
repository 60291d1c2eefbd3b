// Which servers Codex lists.
import { membersOf, textAt } from '../../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../../base/syntax/json-nodes.ts';
import { isUrl } from '../../../base/syntax/url.ts';
import { normalPath } from '../../../layouts/skill-search.ts';
import { invalidUrl, urlUser } from '../../../load/mcp/remote-rules.ts';
import { commandForm, commandLine } from '../../../load/mcp/stdio-rules.ts';
import { anyOf, EVERY_ERROR, factsOf } from '../../fact-tests.ts';
import { UNREADABLE } from '../common.ts';
import type { ServerReader } from '../model.ts';
import {
  BOOLEAN,
  fields,
  listOf,
  mapOf,
  matching,
  OBJECT,
  ofType,
  STRING,
  STRING_MAP,
  STRINGS,
  where,
} from '../shape.ts';
import { OWN_START_FAULTS, PORTABLE_START_FAULTS } from './starting.ts';
import { blame, misfitIn, optional } from './values.ts';

function isInside(path: string): boolean {
  return !path.includes('\\') && normalPath(path) !== undefined;
}

function isAllowed(text: string): boolean {
  // Engines disagree about `${}` in a host, and Codex takes it.
  const parsable = text.replaceAll(/[${}]/g, 'x');
  if (!isUrl(parsable) || text.includes('#')) return false;
  const { protocol, hostname, username, password } = new URL(parsable);
  const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
  return username + password === '' && (protocol === 'https:' || (protocol === 'http:' && isLoopback));
}

export const PORTABLE_SERVER: ServerReader['judge'] = {
  // It judges a path after the symlinks are gone, and a URL after tidying it.
  tolerates: anyOf(UNREADABLE, factsOf(commandLine), factsOf(commandForm), factsOf(invalidUrl), factsOf(urlUser)),
  evidence: 'codex/portable-servers',
  quirks: [
    {
      evidence: 'codex/portable-servers',
      about: 'invalid `command`',
      says: 'needs `command` to be a name with no slash, or a `./` path inside the plugin with no backslash.',
      when({ node, facts }) {
        const command = textAt(node, 'command') ?? 'none';
        const isFine = /^[^/\\]+$/.test(command) || (/^\.\/./.test(command) && isInside(command));
        return !isFine && blame(facts, /command|backslash|escapes/);
      },
    },
    {
      evidence: 'codex/portable-servers',
      id: 'cwd',
      about: 'invalid `cwd`',
      says: 'needs `cwd` to stay inside the plugin or its data folder, and to have no backslash.',
      when: ({ node, facts }) =>
        !isInside(textAt(node, 'cwd')?.replace(/^\$\{\w+\}/, '.') ?? '') && blame(facts, /cwd|backslash|escapes/),
    },
    {
      evidence: 'codex/portable-servers',
      id: 'url',
      about: 'invalid URL',
      says: 'needs an `https://` URL with no user name or fragment. It accepts `http://` only for the user’s own machine.',
      when({ node, facts }) {
        const url = textAt(node, 'url');
        return url !== undefined && !isAllowed(url) && blame(facts, /url|http/);
      },
    },
    ...PORTABLE_START_FAULTS,
  ],
};

const AMOUNT = where(({ type, value }) => type === 'number' && value >= 0);
const OAUTH = fields(
  {},
  { ...optional('clientId client_id', STRING), ...optional('callbackPort callback_port', AMOUNT) },
);

const SHAPE = fields(
  {},
  {
    ...optional('command cwd url name bearer_token_env_var http_headers_helper oauth_resource', STRING),
    ...optional('args scopes enabled_tools disabled_tools', STRINGS),
    ...optional('env http_headers env_http_headers', STRING_MAP),
    ...optional('env_vars', listOf(ofType('string', 'object'))),
    ...optional('enabled required supports_parallel_tool_calls', BOOLEAN),
    ...optional('startup_timeout_sec startup_timeout_ms tool_timeout_sec', AMOUNT),
    ...optional(
      'tools',
      mapOf(() => OBJECT),
    ),
    ...optional('auth', matching(/^(oauth|chatgpt)$/)),
    ...optional('default_tools_approval_mode', matching(/^(auto|prompt|writes|approve)$/)),
    oauth: (node) => (node.type === 'object' ? OAUTH(node) : undefined),
  },
);

const NOT_WITH_COMMAND = /^(url|o?auth|oauth_resource|bearer_token(_env_var)?|(env_)?http_headers(_helper)?)$/;
const NOT_WITH_URL = /^(args|cwd|env(_vars)?|bearer_token)$/;

function strayField(server: JsonNode): string | undefined {
  const strays = textAt(server, 'command') === undefined ? NOT_WITH_URL : NOT_WITH_COMMAND;
  return [...membersOf(server).values()].find(
    ({ name, value }) => strays.test(name) && (name === 'oauth' ? membersOf(value).size > 0 : value.type !== 'null'),
  )?.name;
}

export const OWN_SERVER: ServerReader['judge'] = {
  tolerates: EVERY_ERROR,
  evidence: 'codex/own-servers',
  quirks: [
    {
      evidence: 'codex/own-servers',
      about: 'no `command` or `url`',
      says: 'needs a server to have a string in `command` or in `url`.',
      when: ({ node }) => (textAt(node, 'command') ?? textAt(node, 'url')) === undefined,
    },
    {
      evidence: 'codex/own-servers',
      id: 'wrong-type',
      about: 'a field has the wrong type',
      says: (field) => `skips this server, because ${field} has the wrong type or value.`,
      hint: 'Write it as in Codex’s `config.toml`, or remove it.',
      when: ({ document, node }) => misfitIn(document, node, SHAPE),
    },
    {
      evidence: 'codex/own-servers',
      id: 'other-transport',
      about: 'a field of the other transport',
      says: (field) => `does not accept ${field} for this kind of server.`,
      hint: 'Remove it.',
      when: ({ node }) => strayField(node),
    },
    ...OWN_START_FAULTS,
  ],
};
