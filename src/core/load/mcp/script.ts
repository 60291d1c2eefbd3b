// Which argument of a command is the script that it runs.
import { programOf } from '../../base/syntax/launchers.ts';

/** Programs that take a script, or code, to run. */
export const INTERPRETER = /^(node|deno|bun|tsx|python[\d.]*|py|uv|ruby|perl|php|java|dotnet|go|sh|bash|zsh|pwsh)$/;

const SCRIPT_FILE = /\.([cm]?[jt]s|[jt]sx|py|rb|pl|php|sh|bash|ps1|jar|dll|go)$/;
const RUNNER = /^(npx|bunx|pnpx|cmd)$/;
const SERVER_RUNNER = /^(fastmcp|mcp)$/;
/** Words that may stand between the program and its script. */
const LEAD = /^(run|tsx|ts-node|node|python[\d.]*|fastmcp|mcp|\/c)$/;
/** After one of these, a path is no script, or is read from a folder that cannot be told. */
const CHANGES_MEANING = /^(-[cep]|--(eval|print|prefix|workspace|from))(=|$)/;
const SETS_FOLDER = /^(-C|--directory|--cwd)$/;
const TAKES_VALUE =
  /^(-r|--(require|(experimental-)?loader|import|env-file(-if-exists)?|with(-requirements)?|python|project|group|extra))$/;

export function isScriptFile(path: string): boolean {
  return SCRIPT_FILE.test(path);
}

interface Launch {
  /** The option that makes the program work in another folder. `index` is that of the argument with the `path`. */
  folder?: { index: number; path: string };
  /** What the program is told to run, by its index: a file, a folder, or a Python module. */
  target?: { index: number; isModule: boolean };
}

/** What an interpreter's arguments say. A package's name is no path, so for `npx` and its like there is often no target. */
export function launchOf(command: string, args: readonly string[]): Launch {
  const program = programOf(command);
  const launch: Launch = {};
  let isRun = INTERPRETER.test(program) || SERVER_RUNNER.test(program);
  if (!isRun && !RUNNER.test(program)) return launch;
  for (let index = 0; index < args.length; index++) {
    const arg = args[index] ?? '';
    const [flag = '', value] = arg.split(/=(.*)/s);
    if (CHANGES_MEANING.test(arg)) break;
    if (arg === '-m') return { ...launch, target: { index: index + 1, isModule: true } };
    if (value === undefined && (SETS_FOLDER.test(flag) || TAKES_VALUE.test(flag))) index++;
    if (SETS_FOLDER.test(flag)) launch.folder = { index, path: value ?? args[index] ?? '' };
    else if (LEAD.test(arg)) isRun ||= arg !== '/c';
    else if (!arg.startsWith('-'))
      return isRun || arg.startsWith('./') ? { ...launch, target: { index, isModule: false } } : launch;
  }
  return launch;
}
