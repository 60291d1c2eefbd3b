import { textAt, valueOf } from '../../../base/syntax/json-nodes.ts';
import { isUrl } from '../../../base/syntax/url.ts';
import { PORTABLE_FORMAT } from '../../../formats/common.ts';
import type { ServerPart } from '../../../layouts/parts.ts';
import { normalPath } from '../../../layouts/skill-search.ts';
import { byteOrderMark, notUtf8 } from '../../../load/reading/path-rules.ts';
import { factsOf } from '../../fact-tests.ts';
import type { FactTest } from '../../fact-tests.ts';
import { hasFact } from '../common.ts';
import { ignoresCodexKeys } from '../keys.ts';
import type { FilePart, Quirk, ServerReader } from '../model.ts';
import { field, leavingPath, linkedFile, looseness, NOT_UTF8, pathsIn } from './reading.ts';
import { startFaults } from './starting.ts';

function ofRule(pattern: RegExp): FactTest {
  return ({ rule }) => pattern.test(rule.id);
}

const BAD_URL: Quirk<ServerPart> = {
  evidence: 'openclaw/other-servers',
  about: 'no command or URL',
  says: 'needs a `command`, or a valid `http:` or `https:` address as `url`. It fills in no variable before it checks that.',
  when: (server) => {
    const url = field(server.node, 'url');
    if (field(server.node, 'command') || (/^https?:/i.test(url) && isUrl(url))) return false;
    return server.facts.found.find(({ severity }) => severity === 'error') ?? true;
  },
};

const LINKED_FILE = linkedFile('codex/symlinks', 'reads no servers through a symlink.');

const MARKED_FILE: Quirk<FilePart> = {
  evidence: 'openclaw/marked-servers',
  about: 'byte-order mark',
  says: 'reads no servers from a file that starts with a byte-order mark.',
  when: hasFact(factsOf(byteOrderMark)),
};

export const PORTABLE_SERVERS: ServerReader = {
  where: {
    evidence: 'openclaw/portable-servers',
    says: 'reads servers only from `mcp.json` in the Agent Plugins format.',
  },
  ...PORTABLE_FORMAT.servers,
  file: { staysInside: true, tolerates: factsOf(notUtf8), quirks: [LINKED_FILE, MARKED_FILE, NOT_UTF8] },
  judge: {
    // It judges a path by its text alone.
    tolerates: ofRule(/^path|^server\/(command|url-|invalid-url|plain-http|header)/),
    quirks: [
      {
        evidence: 'openclaw/portable-servers',
        id: 'command',
        about: 'invalid `command` or `cwd`',
        says: 'needs a `command` that is one program name or a `./` path, and paths that stay in the plugin.',
        when: (server) => {
          const [command, cwd] = ['command', 'cwd'].map((name) => textAt(server.node, name));
          const isSound =
            command === undefined ||
            ((/^\.\/./.test(command) ? normalPath(command) !== undefined : /^[^\s/\\]+$/.test(command)) &&
              normalPath(cwd?.replace(/^\$\{\w+\}/, '.') ?? '') !== undefined);
          return !isSound && (hasFact(ofRule(/^path\/escapes|^server\/(command|cwd)/))(server) ?? true);
        },
      },
      BAD_URL,
      ...startFaults('openclaw/portable-start', 'mcp.json', /^\$\{(PLUGIN_(ROOT|DATA)|CLAUDE_PLUGIN_ROOT)\}$/),
    ],
  },
};

/** In every layout but the portable one. */
export function otherServers(manifestPath: string): ServerReader {
  return {
    where: {
      evidence: 'openclaw/cursor-second',
      id: 'servers',
      says: 'reads servers from `.mcp.json` and the manifest’s `mcpServers` for this kind of plugin, and not from `mcp.json`.',
      hint: 'Put them in `.mcp.json` too.',
    },
    sources: async ({ plugin, manifest }) => {
      const inline = valueOf(manifest, 'mcpServers');
      const files = ['.mcp.json', ...pathsIn(manifest, 'mcpServers')];
      return inline?.type === 'object'
        ? [...files, (await looseness(plugin, manifestPath)) ? manifestPath : inline]
        : files;
    },
    misses: [leavingPath('mcpServers')],
    order: 'last-wins',
    // It lays the later one's fields over the earlier one's.
    spoils: (later, earlier) => valueOf(later, field(earlier, 'command') ? 'command' : 'url') !== undefined,
    holderIn: (top) =>
      [valueOf(top, 'mcpServers'), valueOf(top, 'servers')].find((node) => node?.type === 'object') ?? top,
    file: {
      staysInside: true,
      tolerates: ofRule(/^(mcp|text)/),
      quirks: [
        {
          evidence: 'openclaw/loose-manifest',
          about: 'manifest not strict JSON',
          says: 'loads no servers when the manifest has a comment, a trailing comma or a byte-order mark.',
          when: ({ plugin }) => looseness(plugin, manifestPath),
        },
        LINKED_FILE,
        MARKED_FILE,
        NOT_UTF8,
      ],
    },
    judge: {
      tolerates: () => true,
      evidence: 'openclaw/other-servers',
      quirks: [
        BAD_URL,
        {
          evidence: 'openclaw/other-servers',
          id: 'transport',
          about: 'unknown transport',
          says: 'accepts only `sse` or `streamable-http` as the `transport` of a remote server.',
          when: ({ node }) => !field(node, 'command') && !/^(sse|streamable-http|)$/i.test(field(node, 'transport')),
        },
        ignoresCodexKeys(false, 'We found no way for a plugin to give a server the user’s key in OpenClaw.'),
        ...startFaults('openclaw/other-start', manifestPath, /^\$\{CLAUDE_PLUGIN_ROOT\}$/),
      ],
    },
  };
}
