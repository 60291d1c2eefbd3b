// What a server's command looks for in the folder that it starts in. In some clients, that is the user's project.
import { textAt, valueOf } from '../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../base/syntax/json-nodes.ts';
import { programIn } from '../../base/syntax/launchers.ts';
import { isScriptFile, launchOf } from '../../load/mcp/script.ts';
import type { Installed, Quirk } from './model.ts';

/** Programs that run the project in their folder: the command lines that do so, and the files that they read. */
const PROJECT_TOOLS: [line: RegExp, ...files: string[]][] = [
  [/^npm (?!exec |x )(\S+ )?(start|run|run-script)( |$)|^(pnpm|yarn|bun) (?!x |(\S+ )?dlx )/, 'package.json'],
  [/^deno task /, 'deno.json', 'deno.jsonc', 'package.json'],
  [/^(uv|poetry|pdm|hatch|pipenv|pixi) run /, 'pyproject.toml', 'Pipfile', 'pixi.toml'],
  [/^cargo run( |$)/, 'Cargo.toml'],
  [/^dotnet run( |$)/, 'Program.cs'],
  [/^swift run( |$)/, 'Package.swift'],
  [/^bundle exec /, 'Gemfile'],
  [/^(docker|podman)[ -]compose /, 'compose.yaml', 'compose.yml', 'docker-compose.yaml', 'docker-compose.yml'],
  [/^make( |$)/, 'Makefile'],
  [/^just( |$)/, 'justfile'],
  [/^mvn /, 'pom.xml'],
  [/^gradle /, 'build.gradle', 'build.gradle.kts'],
];

const NAMES_PROJECT =
  /^(-[CPf]|--(prefix|dir|directory|cwd|project(-dir(ectory)?)?|(manifest|package)-path|(just)?file))$/;
const NEEDS_NO_PROJECT = /^--(with(-requirements)?|no-project|isolated)(=|$)/;

interface Sought {
  /** Any one of these will do. */
  paths: string[];
  /** It may be installed on the machine instead. */
  mayBeInstalled?: boolean;
}

function isRelative(path: string): boolean {
  return /^[^/\\$~%-][^:]*$|^\.$/.test(path);
}

/** The value of the first such flag before `--`. */
function valueOfFlag(args: readonly string[], flag: RegExp): string | undefined {
  const words = args.flatMap((arg) => (arg.startsWith('--') ? arg.split(/=(.*)/s, 2) : arg));
  const index = words.findIndex((word) => word === '--' || flag.test(word));
  return index < 0 || words[index] === '--' ? undefined : words[index + 1];
}

function soughtBy([command = '', ...args]: readonly string[], hasModulePath: boolean): Sought | undefined {
  const program = programIn(command);
  // A shell's script is followed only when it is one plain command.
  if (/^((ba|z)?sh|cmd)$/.test(program) && /^(-\w*|\/)c$/.test(args[0] ?? '')) {
    const line = args.slice(1, program === 'cmd' ? undefined : 2).join(' ');
    return /^[\w ./:=@-]{1,200}$/.test(line) ? soughtBy(line.trim().split(/ +/), hasModulePath) : undefined;
  }
  const line = [program, ...args.filter((arg) => !arg.startsWith('-'))].join(' ');
  const [, ...files] = PROJECT_TOOLS.find(([pattern]) => pattern.test(line)) ?? [];
  const { folder, target } = launchOf(program, args);
  const told = folder?.path ?? (files.length > 0 ? valueOfFlag(args, NAMES_PROJECT) : undefined);
  if (told !== undefined) return isRelative(told) ? { paths: [told] } : undefined;
  const source = /^(uvx?|pipx)$/.test(program) ? valueOfFlag(args, /^--(from|spec)$/) : undefined;
  if (source?.startsWith('.')) return { paths: [source] };

  const started = target && args[target.index];
  if (started && target.isModule) {
    const path = started.replaceAll('.', '/');
    const paths = ['', 'src/'].flatMap((start) => [`${start}${path}.py`, `${start}${path}/__main__.py`]);
    return hasModulePath ? undefined : { paths, mayBeInstalled: true };
  }
  const isPath = started !== undefined && (isScriptFile(started) || /^[.$]|\//.test(started));
  if (files.length > 0 && !isPath) return args.some((arg) => NEEDS_NO_PROJECT.test(arg)) ? undefined : { paths: files };
  if (started === undefined || !isRelative(started)) return undefined;
  // Node adds the extension. Any other word may be a subcommand or a package.
  return { paths: [started, `${started}.js`], mayBeInstalled: !isScriptFile(started) && !started.startsWith('.') };
}

/**
 * Gives `undefined` for a command that works in any folder, as far as we can tell. `own` is what it looks for, if the
 * plugin has that at its top or in `cwd`. `words` are the program and its arguments.
 */
export function folderNeedOf(
  server: JsonNode,
  words: readonly string[],
  plugin: Installed,
): { own: string | undefined } | undefined {
  const sought = soughtBy(words, /^[/$]/.test(textAt(valueOf(server, 'env'), 'PYTHONPATH') ?? ''));
  const cwd = textAt(server, 'cwd')?.replace(/^\$\{\w+\}/, '.') ?? '.';
  const own = sought?.paths.find((path) => [path, `${cwd}/${path}`].some((one) => 'path' in plugin.resolve(one)));
  return sought && (own !== undefined || !sought.mayBeInstalled) ? { own } : undefined;
}

/** For a client that starts such a server in the user's project. */
export const USERS_PROJECT = {
  evidence: 'starting/users-project',
  outcome: 'unknown',
  about: 'depends on the user’s project',
  says: 'starts this server in the user’s project, so it works only if that project has what the command runs.',
  hint: 'Run a file of the plugin, or a published package.',
} satisfies Partial<Quirk<never>>;
