import { membersOf, textAt, textOf, valueOf } from '../../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../../base/syntax/json-nodes.ts';
import { isUrl } from '../../../base/syntax/url.ts';
import { headerName, headerTwice, headerValue, invalidUrl, urlFragment } from '../../../load/mcp/remote-rules.ts';
import { literalPlaceholder, unknownPlaceholder, wrongType } from '../../../load/mcp/server-rules.ts';
import { anyOf, factsOf } from '../../fact-tests.ts';
import { BROKEN_PROGRAM, hasFact } from '../common.ts';
import type { Installed, Judge, Quirk } from '../model.ts';
import { isSound, portableServers, survives } from '../portable.ts';
import type { Server } from '../portable.ts';
import { LAUNCHER, SERVER_CONFIG, SERVER_READER } from './sources.ts';

const ODD_HEADER = anyOf(factsOf(headerName), factsOf(headerValue));

// A quirk below judges the URL as it does.
const TOLERATED = anyOf(
  factsOf(wrongType, ({ keys, found }) => found === 'null' && keys.join() === 'args'),
  factsOf(invalidUrl),
  factsOf(urlFragment),
  factsOf(headerTwice),
  ODD_HEADER,
);

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];
const DOCKER_HOST = /^((host|gateway)\.docker\.internal|172\.17\.0\.1)$/;
const CREDENTIAL_WORD =
  /^(o?auth(orization)?|(auth|access|api|session|id)?token|secret|password|passwd|pwd|(api|private)key|credentials?|bearer|jwt|sig|signature)$/;
const CREDENTIAL_START = /^(sk-|ghp_|github_pat_|xox[a-z]-|AKIA|-{5}BEGIN )/;

function urlOf(server: JsonNode): URL | undefined {
  // Engines disagree about `${}` in a host, and Node takes it.
  const text = (textAt(server, 'url') ?? '').trim().replaceAll(/(?<!^\$?)[${}]/g, 'x');
  return isUrl(text) ? new URL(text) : undefined;
}

function isAllowed({ protocol, hostname, username, password, hash }: URL): boolean {
  const isSafe = protocol === 'https:' || (protocol === 'http:' && LOOPBACK.includes(hostname));
  return isSafe && username + password + hash === '';
}

/** Words are split at punctuation and before a capital, so `authToken` counts and `author` does not. */
function namesCredential(key: string): boolean {
  return key
    .replaceAll(/(?<=[a-z\d])(?=[A-Z])/g, '_')
    .toLowerCase()
    .replaceAll(/(api|private)[_-]key/g, '$1key')
    .split(/[_.-]/)
    .some((word) => CREDENTIAL_WORD.test(word));
}

function hasOddStep(path: string): boolean {
  return path.split('/').some((step) => step === '' || step === '..');
}

const REFUSALS: Quirk<Server>[] = [
  {
    evidence: SERVER_CONFIG,
    about: 'server’s name',
    says: 'needs a server’s name to be 1 to 64 ASCII letters, digits, `_` or `-`.',
    when: ({ name }) => !/^[\w-]{1,64}$/.test(name) || name === '__proto__',
  },
  {
    evidence: SERVER_READER,
    about: 'invalid `command`',
    says: 'skips a server whose `command` has a space, a placeholder, `..` or `//` in it.',
    when: ({ node, facts }) => {
      const command = textAt(node, 'command') ?? '';
      const isOdd = /\s|\$\{/.test(command) || (command.startsWith('./') && hasOddStep(command));
      // An error of the specification says more, and has a fix.
      return isOdd && isSound({ facts }, TOLERATED);
    },
  },
  {
    evidence: SERVER_CONFIG,
    about: 'invalid `cwd`',
    says: 'skips a server whose `cwd` ends in `/`, or has `..`, `//`, a backslash or another placeholder in it.',
    when: ({ node }) => {
      const path = /^(?:\.|\$\{PLUGIN_(?:ROOT|DATA)\})\/(.+)/s.exec(textAt(node, 'cwd') ?? '')?.[1];
      return path !== undefined && (/\\|\$\{/.test(path) || hasOddStep(path));
    },
  },
  {
    evidence: SERVER_CONFIG,
    about: 'variable’s name',
    says: (name) => `does not accept ${name} as the name of an environment variable.`,
    hint: 'Use ASCII letters, digits and `_`, and do not start with a digit.',
    when: ({ node }) => [...membersOf(valueOf(node, 'env')).keys()].find((name) => !/^(?!\d)\w+$/.test(name)),
  },
  {
    evidence: SERVER_READER,
    about: 'Docker’s host',
    says: 'skips a server whose URL points to the Docker host.',
    when: ({ node }) => DOCKER_HOST.test(urlOf(node)?.hostname ?? ''),
  },
  {
    evidence: SERVER_CONFIG,
    about: 'invalid URL',
    says: 'needs an `https://` URL with no user name or fragment. It accepts `http://` only for `localhost`, `127.0.0.1` and `[::1]`.',
    when: ({ node, facts }) => {
      const url = urlOf(node);
      const isRefused = valueOf(node, 'url')?.type === 'string' && !(url && isAllowed(url));
      return isRefused && (facts.found.find(({ severity }) => severity === 'error') ?? true);
    },
  },
  {
    evidence: SERVER_CONFIG,
    about: 'credential in the URL',
    says: (key) => `skips a server whose URL has the parameter ${key}, which it treats as a credential.`,
    when: ({ node }) => [...(urlOf(node)?.searchParams.keys() ?? [])].find(namesCredential),
  },
];

/** The name of a variable or a header. It looks only at the servers that it would load. */
export async function credentialIn(plugin: Installed): Promise<string | undefined> {
  return (await portableServers(plugin))
    .filter((server) => survives(server, TOLERATED, REFUSALS))
    .flatMap(({ node }) => [...membersOf(valueOf(node, 'env') ?? valueOf(node, 'headers')).values()])
    .find(({ value }) => CREDENTIAL_START.test((textOf(value) ?? '').replace(/^(basic|bearer|token)\s+/i, '')))?.name;
}

export const SERVER: Judge<Server> = {
  evidence: SERVER_CONFIG,
  tolerates: TOLERATED,
  quirks: [
    ...REFUSALS,
    {
      evidence: LAUNCHER,
      about: 'placeholder not expanded',
      says: 'passes this placeholder on to the agent in its container. Whether that agent expands it is not known.',
      outcome: 'unknown',
      when: (server) =>
        isSound(server, TOLERATED) && hasFact(anyOf(factsOf(unknownPlaceholder), factsOf(literalPlaceholder)))(server),
    },
    {
      evidence: SERVER_CONFIG,
      about: 'invalid header',
      says: 'does not check headers. Whether the agent in its container can send this one is not known.',
      outcome: 'unknown',
      when: (server) => isSound(server, TOLERATED) && hasFact(ODD_HEADER)(server),
    },
    {
      evidence: LAUNCHER,
      about: 'program cannot run',
      says: 'cannot start this server, because a file that it needs is missing or cannot be run.',
      outcome: 'cannot-start',
      when: hasFact(BROKEN_PROGRAM),
    },
  ],
};
