import { membersOf, textAt, textsAt, valueOf } from '../../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../../base/syntax/json-nodes.ts';
import { normalPath } from '../../../layouts/skill-search.ts';
import { invalidUrl } from '../../../load/mcp/remote-rules.ts';
import { commandLine } from '../../../load/mcp/stdio-rules.ts';
import { ROOT_PLACEHOLDER } from '../../../spec/placeholders.ts';
import { EVERY_ERROR, factsOf } from '../../fact-tests.ts';
import { BROKEN_PROGRAM, hasFact, placeholdersAt } from '../common.ts';
import type { ServerReader } from '../model.ts';
import { namesNeeded, NEEDS_VARIABLES } from '../needs.ts';
import { folderNeedOf } from '../working-folder.ts';
import { LAUNCHER, PARSERS, VARIABLES } from './sources.ts';

type ServerJudge = ServerReader['judge'];
type ServerQuirk = NonNullable<ServerJudge['quirks']>[number];
type Server = Parameters<ServerQuirk['when']>[0];

const ROOT = /^\$\{(CLAUDE_)?PLUGIN_ROOT\}/;
const DATA = /^\$\{(CLAUDE_)?PLUGIN_DATA\}/;
const ALWAYS_SET = /^\$\{(userHome|pathSeparator|\/|cwd|execPath|execInstallFolder)\}/;
// The editor's own variables, whose values come from the user's settings or open window.
const FROM_EDITOR =
  /^\$\{((env|config|command|input|extensionInstallFolder):|(workspace|relativeFile|file)([A-Z][a-z]+)*[:}]|(line|column)Number\}|selectedText\})/;
const FROM_ENVIRONMENT = /^\$\{[A-Z_][A-Z\d_]*\}/;

function fieldOf(server: JsonNode, name: string): string {
  return textAt(server, name) ?? '';
}

/** A `type` that is no string counts as none. */
function kindOf(server: JsonNode): 'local' | 'remote' | undefined {
  const type = fieldOf(server, 'type');
  if (['', 'stdio'].includes(type) && fieldOf(server, 'command')) return 'local';
  return ['', 'http', 'streamable-http', 'sse'].includes(type) && fieldOf(server, 'url') ? 'remote' : undefined;
}

function placeholdersOf(server: JsonNode, local = ['command', 'args', 'env', 'cwd']): string[] {
  return placeholdersAt(server, ...(kindOf(server) === 'local' ? local : ['url', 'headers']));
}

function ifLocal(when: ServerQuirk['when']): ServerQuirk['when'] {
  return (server) => kindOf(server.node) === 'local' && when(server);
}

function unfilled(pick: (server: JsonNode) => string | undefined): ServerQuirk {
  return {
    evidence: PARSERS,
    about: 'placeholder not expanded',
    says: (placeholder) => `does not expand ${placeholder} here.`,
    outcome: 'cannot-start',
    when: ({ node }) => pick(node),
  };
}

/** `variableOf` gives the environment variable that it fills a placeholder in from. */
function fromUser(variableOf: (placeholder: string) => string | undefined): ServerQuirk[] {
  return [
    { ...NEEDS_VARIABLES, evidence: VARIABLES, when: ({ node }) => namesNeeded(placeholdersOf(node).map(variableOf)) },
    {
      evidence: VARIABLES,
      about: 'depends on the editor',
      says: (placeholder) => `takes ${placeholder} from the user’s setup, so whether the server works depends on that.`,
      outcome: 'unknown',
      when: ({ node }) => placeholdersOf(node).find((one) => FROM_EDITOR.test(one) && !variableOf(one)),
    },
  ];
}

const prefixedVariable = (placeholder: string): string | undefined => /^\$\{env:(\w+)\}/.exec(placeholder)?.[1];

const isForeign = (placeholder: string): boolean => !ALWAYS_SET.test(placeholder) && !FROM_EDITOR.test(placeholder);

const IN_ANY_LAYOUT: ServerQuirk[] = [
  {
    evidence: PARSERS,
    about: 'no usable transport',
    says: 'needs a `command` for `stdio`, or a `url` for `http`, `streamable-http` or `sse`. It skips any other server.',
    when: ({ node, facts }) => !kindOf(node) && (facts.found.find(({ severity }) => severity === 'error') ?? true),
  },
  {
    evidence: LAUNCHER,
    about: 'spaces in the command',
    says: 'uses no shell, so it looks for a program whose name is the whole of `command`.',
    outcome: 'cannot-start',
    when: ifLocal(hasFact(factsOf(commandLine))),
  },
  {
    evidence: LAUNCHER,
    about: 'program cannot run',
    says: 'cannot start this server, because a file that it needs is missing or cannot be run.',
    outcome: 'cannot-start',
    when: ifLocal((server) => hasFact(BROKEN_PROGRAM)(server) ?? lacksProgram(server)),
  },
  {
    evidence: PARSERS,
    about: 'invalid URL',
    says: 'accepts any `url` when it loads a plugin. Whether it can list and reach this one is not known.',
    outcome: 'unknown',
    when: hasFact(factsOf(invalidUrl, ({ fault }) => fault !== 'placeholder')),
  },
];

/** For a path that the specification does not allow, and so has not looked up. */
function lacksProgram({ node, plugin }: Server): boolean {
  const scripts = textsAt(node, 'args').filter((arg) => ROOT.test(arg) && /^.[^$*:]+\.([cm]?[jt]s|py|sh)$/.test(arg));
  if (scripts.some((arg) => plugin.resolve(arg.replace(ROOT, '.')).kind === 'missing')) return true;
  const command = fieldOf(node, 'command');
  const path = command.replace(ROOT, '.');
  const isInPlugin = path !== command || (!fieldOf(node, 'cwd') && /^[\w.][^:\s]*\//.test(path));
  if (!isInPlugin || path.includes('${')) return false;
  const found = plugin.resolve(path);
  return found.kind === 'file' ? found.node.executable === false : found.kind !== 'escapes';
}

function unfilledInPortable(server: JsonNode): string | undefined {
  const isRootFilled = kindOf(server) === 'local' && !placeholdersOf(server, ['command']).includes(ROOT_PLACEHOLDER);
  return placeholdersOf(server).find((one) => isForeign(one) && !(isRootFilled && one === ROOT_PLACEHOLDER));
}

function needsPluginFolder({ node, plugin }: Server): boolean {
  const isRelative = (path: string): boolean => /^[^/~$]/.test(path) && !/^\w:/.test(path);
  const namesFile = (path: string): boolean => Boolean(normalPath(path)) && plugin.resolve(path).kind !== 'missing';
  const command = fieldOf(node, 'command');
  return (
    placeholdersOf(node).includes(ROOT_PLACEHOLDER) ||
    (isRelative(command) && command.includes('/')) ||
    isRelative(fieldOf(node, 'cwd')) ||
    folderNeedOf(node, [command, ...textsAt(node, 'args')], plugin)?.own !== undefined ||
    textsAt(node, 'args').some((arg) => arg === '.' || namesFile(arg))
  );
}

export const PORTABLE_SERVER: ServerJudge = {
  evidence: PARSERS,
  tolerates: EVERY_ERROR,
  quirks: [
    ...IN_ANY_LAYOUT,
    unfilled(unfilledInPortable),
    ...fromUser(prefixedVariable),
    {
      evidence: PARSERS,
      about: 'needs the plugin’s folder',
      says: 'expands `${PLUGIN_ROOT}` and starts a server in the plugin’s folder in only some versions. Whether this one starts is not known.',
      outcome: 'unknown',
      when: ifLocal(
        (server) =>
          !unfilledInPortable(server.node) &&
          !hasFact(BROKEN_PROGRAM)(server) &&
          !lacksProgram(server) &&
          needsPluginFolder(server),
      ),
    },
  ],
};

const isFromEnvironment = (one: string): boolean => FROM_ENVIRONMENT.test(one) && !ROOT.test(one) && !DATA.test(one);

export const OTHER_SERVER: ServerJudge = {
  evidence: PARSERS,
  tolerates: EVERY_ERROR,
  quirks: [
    ...IN_ANY_LAYOUT,
    unfilled((server) =>
      placeholdersOf(server).find((one) => isForeign(one) && !ROOT.test(one) && !isFromEnvironment(one)),
    ),
    ...fromUser((one) => (isFromEnvironment(one) ? one.slice(2, -1) : prefixedVariable(one))),
  ],
};

/** With no `mcpServers`, it tries each member of the file. Only those that could be servers are worth a row. */
export function holderIn(top: JsonNode, isInline: boolean): JsonNode | undefined {
  if (isInline) return top;
  const likely = [...membersOf(top).values()].filter(({ value }) => valueOf(value, 'command') ?? valueOf(value, 'url'));
  return valueOf(top, 'mcpServers') ?? { ...top, children: likely.map(({ property }) => property) };
}
