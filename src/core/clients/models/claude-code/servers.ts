import { writeJson } from '../../../base/files/write-json.ts';
import { membersOf, textAt, textOf, valueOf } from '../../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../../base/syntax/json-nodes.ts';
import { BUNDLE, CLAUDE_FORMAT, CLAUDE_MANIFEST } from '../../../formats/claude-code.ts';
import type { Change, Fix } from '../../../load/fixes/fix.ts';
import { insertInto, memberSource, replaceNode, sourceOf } from '../../../load/fixes/json-changes.ts';
import { INTERPRETER } from '../../../load/mcp/script.ts';
import { byteOrderMark } from '../../../load/reading/path-rules.ts';
import { allBut, EVERY_ERROR, factsOf } from '../../fact-tests.ts';
import { hasFact, UNREADABLE } from '../common.ts';
import type { Opened, ServerReader } from '../model.ts';
import { deadPath, misfitIn, NAME } from './manifest.ts';
import { SERVER } from './schema.ts';
import { isLocal, NEEDS, placeholdersOf, settingOf, START_FAULTS, withDefaults, wordsOf } from './starting.ts';

const POINTER = '"./mcp.json"';

/** Its type and headers make no difference. */
function keyOf(server: JsonNode): string | undefined {
  const env = [...membersOf(valueOf(server, 'env')).values()].map(({ name, value }) => `${name}=${textOf(value)}`);
  if (isLocal(server)) return withDefaults(JSON.stringify([wordsOf(server), env.toSorted()]));
  const url = withDefaults(textAt(server, 'url') ?? '');
  return URL.canParse(url) ? new URL(url).href.replace(/#.*/, '').replace(/^([^?]*)\/(?=\?|$)/, '$1') : undefined;
}

/** A portable server may count on starting in the plugin, where `npm start` or `python -m server` finds its files. */
function worksAsItIs(node: JsonNode, opened: Opened): boolean {
  const [command = '', ...args] = wordsOf(node);
  const usesFolder =
    INTERPRETER.test(command) ||
    /^(npm|pnpm|yarn|poetry|cargo|make)$/.test(command) ||
    args.some((arg) => arg !== '' && 'path' in opened.plugin.resolve(arg));
  return !SERVER(node) && !usesFolder && !START_FAULTS.some(({ when }) => when({ ...opened, node }));
}

async function pointAtPortable(opened: Opened): Promise<Fix | undefined> {
  const { plugin } = opened;
  const [portable, own, mcp] = await Promise.all(
    ['plugin.json', CLAUDE_MANIFEST, 'mcp.json'].map(async (path) => plugin.json(path)),
  );
  const servers = [...membersOf(valueOf(mcp?.json?.root, 'mcpServers')).values()];
  if (mcp?.facts.found.some(({ rule, severity }) => severity === 'error' || rule === byteOrderMark)) return undefined;
  if (servers.length === 0 || !servers.every(({ value }) => worksAsItIs(value, opened))) return undefined;

  const fix = (label: string, change: Change): Fix => ({ label, safe: false, changes: () => [change] });
  if (own?.json) {
    const { document, root } = own.json;
    const field = valueOf(root, 'mcpServers');
    // First in the list, so that a server written for Claude Code still wins.
    const change = !field
      ? insertInto(document, root, memberSource('mcpServers', POINTER), 'last')
      : field.type === 'array'
        ? insertInto(document, field, POINTER, 'first')
        : replaceNode(document, field, `[${POINTER}, ${sourceOf(document, field)}]`);
    return fix(`Point \`${CLAUDE_MANIFEST}\` to \`mcp.json\``, change);
  }
  const name = textAt(portable?.json?.root, 'name') ?? '';
  const folder = plugin.resolve('.claude-plugin').kind;
  if (own || !NAME.test(name) || (folder !== 'missing' && folder !== 'folder')) return undefined;
  const change = writeJson(CLAUDE_MANIFEST, { name, mcpServers: './mcp.json' });
  return fix(`Add a \`${CLAUDE_MANIFEST}\` that points to \`mcp.json\``, change);
}

export const SERVERS: ServerReader = {
  where: {
    evidence: 'claude-code/portable-servers',
    id: 'servers',
    about: 'it has its own server file',
    says: `reads servers from \`.mcp.json\` and from \`mcpServers\` in \`${CLAUDE_MANIFEST}\`. It does not look for \`mcp.json\`.`,
    hint: 'The client shows no error. Add `./mcp.json` to `mcpServers` in that manifest. A server that runs the plugin’s own files needs a `.mcp.json` instead, with paths that start with `${CLAUDE_PLUGIN_ROOT}`.',
  },
  misses: [deadPath('mcpServers', 'servers', 'a file', (kind, path) => kind === 'file' || BUNDLE.test(path))],
  ...CLAUDE_FORMAT.servers,
  // The manifest's judge answers for a bundle.
  sources: async (opened) =>
    (await CLAUDE_FORMAT.servers.sources(opened)).filter((one) => typeof one !== 'string' || !BUNDLE.test(one)),
  file: {
    quirks: [
      {
        evidence: 'claude-code/server-files',
        about: 'a byte-order mark',
        says: 'loads no server from a file that starts with a byte-order mark.',
        hint: 'Save it as UTF-8 without the mark.',
        when: hasFact(factsOf(byteOrderMark)),
      },
    ],
    tolerates: allBut(UNREADABLE),
  },
  judge: {
    quirks: [
      {
        evidence: 'claude-code/server-forms',
        about: 'a field of the server',
        says: (field) => `skips this server, because ${field} is missing or invalid.`,
        hint: 'It needs a `command`, or a `url` and `"type": "http"`. Values in `args`, `env` and `headers` must be strings.',
        when({ node, document, name }) {
          const spot = misfitIn(document, node, SERVER);
          return spot && { ...spot, detail: spot.detail || name };
        },
      },
      {
        evidence: 'claude-code/settings',
        id: 'unknown-setting',
        about: 'an unknown setting',
        says: (placeholder) =>
          `skips this server, because \`userConfig\` in its manifest does not declare ${placeholder}.`,
        hint: 'Declare it there, or check its spelling.',
        when: ({ node, manifest }) =>
          valueOf(manifest, 'userConfig') &&
          placeholdersOf(node).find((one) => one.startsWith('${user_config.') && !settingOf(one, manifest)),
      },
      ...START_FAULTS,
      ...NEEDS,
    ],
    tolerates: EVERY_ERROR,
    evidence: 'claude-code/named-portable-servers',
  },
  sameServer: {
    evidence: 'claude-code/twin-servers',
    about: 'the same server twice',
    says: (first) => `skips this server, because ${first} has the same URL, or the same command, \`args\` and \`env\`.`,
    hint: 'The client shows no error. Different headers do not make it a different server.',
    keyOf,
  },
  fix: pointAtPortable,
};
