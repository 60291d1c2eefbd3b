// Which argument of a command is the script that it runs.

/** Programs that take a script, or code, to run. */
export const INTERPRETER = /^(node|deno|bun|tsx|python[\d.]*|py|uv|ruby|perl|php|java|dotnet|go|sh|bash|zsh|pwsh)$/;

const SCRIPT_FILE = /\.([cm]?[jt]s|[jt]sx|py|rb|pl|php|sh|bash|ps1|jar|dll|go)$/;
const RUNNER = /^(npx|bunx|pnpx)$/;
/** Words that may stand between the program and its script. */
const LEAD = /^(run|tsx|ts-node|node|python[\d.]*)$/;
/** After one of these, a path is read from another folder, or is no script. */
const CHANGES_MEANING = /^(-[mcepC]|--(eval|print|directory|cwd|project|prefix|workspace|from))(=|$)/;

export function programOf(command: string): string {
  return command.toLowerCase().replace(/\.(exe|cmd|bat)$/, '');
}

export function isScriptFile(path: string): boolean {
  return SCRIPT_FILE.test(path);
}

/** The index of the argument that is plainly a script's path from the working folder, or -1. A package's name is no path. */
export function relativeScriptIn(command: string, args: readonly string[]): number {
  const index = args.findIndex((arg) => CHANGES_MEANING.test(arg) || !(arg.startsWith('-') || LEAD.test(arg)));
  const script = args[index] ?? '';
  if (!isScriptFile(script) || !/^[\p{L}\p{N}_.][^:$*\\]*$/u.test(script)) return -1;
  const program = programOf(command);
  const isRun = RUNNER.test(program) && (script.startsWith('./') || args.slice(0, index).some((arg) => LEAD.test(arg)));
  return isRun || INTERPRETER.test(program) ? index : -1;
}
