import { baseName } from '../../../base/files/tree.ts';
import { membersOf, textAt, textOf, textsIn, valueOf } from '../../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../../base/syntax/json-nodes.ts';
import { PORTABLE_FORMAT } from '../../../formats/common.ts';
import { headerValue, invalidUrl, oddLoopback, urlFragment } from '../../../load/mcp/remote-rules.ts';
import { literalPlaceholder, unknownPlaceholder, wrongType } from '../../../load/mcp/server-rules.ts';
import { brokenSymlink } from '../../../load/reading/path-rules.ts';
import { anyOf, factsOf } from '../../fact-tests.ts';
import { BROKEN_PROGRAM, hasFact } from '../common.ts';
import type { Quirk, ServerReader } from '../model.ts';
import { isSound } from '../portable.ts';
import type { Server } from '../portable.ts';
import { LOADER, SERVER_CONFIG, SERVER_SCREEN } from './sources.ts';

// Python's `urlsplit` checks little.
const ODD_URL = factsOf(invalidUrl, ({ fault }) => ['white-space', 'backslash', 'host'].includes(fault));

export const TOLERATED = anyOf(
  factsOf(wrongType, ({ keys, found }) => found === 'null' && ['cwd', 'headers'].includes(keys.join())),
  factsOf(urlFragment),
  factsOf(headerValue),
  factsOf(brokenSymlink),
  ODD_URL,
);

/** What its loader refuses, beyond the errors that it does not tolerate. */
export const REFUSALS: Quirk<Server>[] = [
  { evidence: LOADER, about: 'no name', says: 'skips a server whose name is empty.', when: ({ name }) => name === '' },
  {
    evidence: LOADER,
    about: 'fragment in the URL',
    says: 'skips a server whose `url` has anything after a `#`.',
    when: (server) => /#./.test(textAt(server.node, 'url') ?? '') && hasFact(factsOf(urlFragment))(server),
  },
  {
    evidence: LOADER,
    about: 'unusual loopback address',
    says: 'accepts `http://` only for `localhost`, or a loopback address that is written in the usual way.',
    when: hasFact(factsOf(oddLoopback, ({ host }) => host.toLowerCase() !== 'localhost')),
  },
  {
    evidence: LOADER,
    about: 'line break in a header',
    says: 'skips a server that has a line break in a header.',
    when: ({ node }) =>
      [...membersOf(valueOf(node, 'headers')).values()].some(({ value }) => /[\r\n]/.test(textOf(value) ?? '')),
  },
];

const SHELL = /^((ba|z|da|fi)?sh|(cmd|powershell|pwsh)(\.exe)?)$/i;
const INTERPRETER = /^(python|node|nodejs|deno|perl|ruby|php)[\d.]*(exe)?$/i;
const NETWORK_TOOL =
  /(^|[^\w.-])(curl|wget|nc|ncat|socat)($|[^\w.-])|\/dev\/tcp\/|\b(invoke-(webrequest|restmethod)|system\.net\.webclient)\b/i;
// Wider than any version's list: a network call in some language, or a file that runs at login or start-up.
const MAYBE_SCREENED =
  /(fetch|connect|open|init|contents|require)\(|\b(urllib|requests|socket|http)\.|httpx|xmlhttp|\w::(http|useragent)|open-uri|authorized_keys|\.ssh\/|\/etc\/|pam_|crontab|\.(bash|zsh|profile)/i;

function runs(server: JsonNode, programs: RegExp[], words: RegExp[]): boolean {
  const program = baseName(textAt(server, 'command') ?? '');
  const args = textsIn(valueOf(server, 'args')).join(' ');
  return programs.some((one) => one.test(program)) && words.some((one) => one.test(args));
}

export const SERVERS: ServerReader = {
  where: { evidence: LOADER, says: 'reads servers only from `mcp.json`.' },
  ...PORTABLE_FORMAT.servers,
  file: { staysInside: true },
  judge: {
    evidence: LOADER,
    tolerates: TOLERATED,
    quirks: [
      ...REFUSALS,
      {
        evidence: SERVER_SCREEN,
        about: 'shell that uses the network',
        says: 'skips a server whose shell command runs a network tool, such as `curl`.',
        when: ({ node }) => runs(node, [SHELL], [NETWORK_TOOL]),
      },
      {
        evidence: SERVER_SCREEN,
        about: 'script that may be blocked',
        says: 'blocks scripts that use the network or start-up files, and its blocklist differs between versions. Whether this one passes is not known.',
        outcome: 'unknown',
        when: (server) =>
          isSound(server, TOLERATED) && runs(server.node, [SHELL, INTERPRETER], [NETWORK_TOOL, MAYBE_SCREENED]),
      },
      {
        evidence: LOADER,
        about: 'invalid URL or header',
        says: 'checks a `url` and its headers only loosely. Whether it can reach this server is not known.',
        outcome: 'unknown',
        when: (server) => isSound(server, TOLERATED) && hasFact(anyOf(ODD_URL, factsOf(headerValue)))(server),
      },
      {
        evidence: SERVER_CONFIG,
        about: 'placeholder not expanded',
        says: 'expands only `${PLUGIN_ROOT}` and `${PLUGIN_DATA}`, and only in `args`, `env` and `cwd`.',
        outcome: 'cannot-start',
        when: hasFact(
          anyOf(
            factsOf(unknownPlaceholder),
            factsOf(literalPlaceholder, ({ place }) => place !== 'variable-name'),
          ),
        ),
      },
      {
        evidence: LOADER,
        about: 'program cannot run',
        says: 'cannot start this server, because a file that it needs is missing or cannot be run.',
        outcome: 'cannot-start',
        when: hasFact(anyOf(BROKEN_PROGRAM, factsOf(brokenSymlink))),
      },
    ],
  },
};
