// Where the code that a command runs comes from, as far as its command line tells.
import { resolvePath } from '../../base/files/resolve.ts';
import type { FolderNode } from '../../base/files/tree.ts';
import { lastOfEach } from '../../base/group-by.ts';
import { isLauncher, launchedBy, programIn } from '../../base/syntax/launchers.ts';
import type { Fetch } from '../../base/syntax/launchers.ts';
import { readShell } from '../../base/syntax/shell.ts';
import type { ShellCommand } from '../../base/syntax/shell.ts';
import { ROOT_VARIABLE } from '../../formats/variables.ts';
import type { Command } from '../../layouts/actions.ts';
import { INTERPRETER, isScriptFile } from '../../load/mcp/script.ts';
import { ROOT_PLACEHOLDER } from '../../spec/placeholders.ts';

/** Why the command line does not tell all. */
export type Doubt = 'arguments' | 'dependencies' | 'shell' | 'inline-code' | 'variable' | 'missing';

interface Code {
  /** The plugin's own files that it runs. */
  files: string[];
  fetches: Fetch[];
  doubt?: Doubt;
}

export interface CodeOrigin extends Code {
  origin: 'bundled' | 'fetched' | 'machine' | 'unknown';
  /** It fetches, every version is exact, and there is no doubt. */
  pinned: boolean;
}

const NOTHING: Code = { files: [], fetches: [] };
const ANY_ROOT = new RegExp(ROOT_VARIABLE, 'g');
const VARIABLE = /\$[{\w]|%\w+%/;
const SHELL = /^(sh|bash|zsh|dash|ksh|fish|cmd|pwsh|powershell)$/;
const SHELL_FLAG = /^(-[a-z]*c|\/[ck]|-command)$/i;
const CODE_FLAG = /^(-[ceEp]|--(eval|print)(=.*)?|-[eE]ncoded[cC]ommand|eval)$/s;
/** In these, `-e`, `-E` and `-p` only set options. */
const ONLY_C = /^(sh|bash|zsh|dash|ksh|fish|python[\d.]*)$/;
const TAKES_FILE = /^(-r|--(require|import|loader|env-file|rcfile|init-file))$/;
const DOWNLOADER = /^(curl|wget|iwr|irm|invoke-(webrequest|restmethod))$/;
const EVALUATOR = /^(eval|source|\.|iex|invoke-expression)$/;
const ADDRESS = /^(https?:\/\/|[\w-]+\.[\w.-]+\/)/;
const MOST_NESTED = 8;
/** No person writes a longer command, and the patterns would be slow on one. */
const LONGEST_READ = 20_000;

function runsCode(program: string): boolean {
  return SHELL.test(program) || INTERPRETER.test(program) || isLauncher(program);
}

function together(parts: readonly Code[], doubt?: Doubt): Code {
  return {
    files: [...new Set(parts.flatMap(({ files }) => files))],
    fetches: lastOfEach(
      parts.flatMap(({ fetches }) => fetches),
      ({ target }) => target,
    ),
    doubt: doubt ?? parts.find((part) => part.doubt)?.doubt,
  };
}

class Tracer {
  readonly #root: FolderNode;
  readonly #cwd: string;

  constructor(root: FolderNode, cwd: string) {
    this.#root = root;
    this.#cwd = cwd;
  }

  /** Gives `undefined` for a word that does not lead into the plugin. */
  #own(word: string): Code | undefined {
    if (/^([/~]|$)/.test(word)) return undefined;
    const isRooted = word.startsWith(ROOT_PLACEHOLDER);
    const path = (isRooted ? word : `${this.#cwd}/${word}`).replace(ROOT_PLACEHOLDER, '.').replaceAll('\\', '/');
    const found = resolvePath(this.#root, path);
    if (found.kind === 'file' || (found.kind === 'folder' && /^[.$]/.test(word)))
      return { files: [found.path || '.'], fetches: [] };
    if (VARIABLE.test(word.replace(ROOT_PLACEHOLDER, ''))) return { ...NOTHING, doubt: 'variable' };
    return isRooted || word.startsWith('.') || isScriptFile(word) ? { ...NOTHING, doubt: 'missing' } : undefined;
  }

  shell(text: string, depth: number): Code {
    const { commands, isPlain } = readShell(text);
    const downloads = commands.flatMap(({ words: [command = '', ...args] }, index) =>
      DOWNLOADER.test(programIn(command)) && feedsCode(commands, index)
        ? args.filter((arg) => ADDRESS.test(arg)).map((target): Fetch => ({ target, pin: 'none' }))
        : [],
    );
    const parts = commands.map(({ words }) => this.command(words, depth + 1));
    return together([{ files: [], fetches: downloads }, ...parts], isPlain ? undefined : 'shell');
  }

  command([command = '', ...args]: readonly string[], depth: number): Code {
    if (depth > MOST_NESTED) return { ...NOTHING, doubt: 'shell' };
    const isPath = /[/\\$%]/.test(command);
    const own = isPath
      ? this.#own(command.startsWith('./') ? ROOT_PLACEHOLDER + command.slice(1) : command)
      : undefined;
    if (own?.files.length) return own;
    // A whole command line, which some clients hand to a shell.
    if (depth === 0 && /\s/.test(command)) return this.shell([command, ...args].join(' '), depth);
    if (own) return own;

    const program = programIn(command);
    if (program === 'env') {
      const start = args.findIndex((arg, index) => !/^-|=/.test(arg) && !/^-[uC]$/.test(args[index - 1] ?? ''));
      if (args.slice(0, start < 0 ? undefined : start).some((arg) => /^(-S|--split)/.test(arg)))
        return { ...NOTHING, doubt: 'arguments' };
      return start < 0 ? NOTHING : this.command(args.slice(start), depth + 1);
    }
    const flag = SHELL.test(program) ? args.findIndex((arg) => SHELL_FLAG.test(arg)) : -1;
    // After the script, it is the script's own flag.
    const isScript = (arg: string, index: number): boolean =>
      !TAKES_FILE.test(args[index - 1] ?? '') && (isScriptFile(arg) || Boolean(this.#own(arg)?.files.length));
    if (flag >= 0 && !args.slice(0, flag).some(isScript))
      return this.shell(args.slice(flag + 1, /^(cmd|p)/.test(program) ? undefined : flag + 2).join(' '), depth);

    const launched = launchedBy(program, args);
    if (launched) {
      const parts = launched.fetches.map(
        (one) => (/^(\.|\$\{PLUGIN_ROOT)/.test(one.target) && this.#own(one.target)) || { files: [], fetches: [one] },
      );
      const [next = ''] = launched.rest;
      const inner = runsCode(programIn(next)) ? this.command(launched.rest, depth + 1) : this.#own(next);
      return together([...parts, inner ?? NOTHING], launched.doubt);
    }
    if (isLauncher(program) || (/^(bun|dotnet)$/.test(program) && !args.some((arg) => isScriptFile(arg))))
      return { ...NOTHING, doubt: 'arguments' };
    if (SHELL.test(program) || INTERPRETER.test(program)) return this.#script(program, args, depth);
    return this.#handedOn(args, depth);
  }

  /** What follows the script, a module or inline code is that code's own arguments. */
  #script(program: string, args: readonly string[], depth: number): Code {
    const parts: Code[] = [];
    for (const [index, arg] of args.entries()) {
      if (ONLY_C.test(program) ? arg === '-c' : CODE_FLAG.test(arg)) return together(parts, 'inline-code');
      if (arg === '-m' && !SHELL.test(program)) {
        const [module = '', ...rest] = args.slice(index + 1);
        if (isLauncher(module)) return this.command([module, ...rest], depth + 1);
        const path = module.replaceAll('.', '/');
        const own = [`${path}.py`, `${path}/__main__.py`]
          .map((file) => this.#own(file))
          .find((one) => one?.files.length);
        return together([...parts, own ?? NOTHING]);
      }
      const own = arg.startsWith('-') ? undefined : this.#own(arg);
      if (own) parts.push(own);
      const isValue = TAKES_FILE.test(args[index - 1] ?? '');
      if (!isValue && (own ?? isScriptFile(arg))) break;
    }
    return together(parts);
  }

  /** A program that we do not know may start the command in its arguments, as `sudo` and `timeout` do. */
  #handedOn(args: readonly string[], depth: number): Code {
    const start = args.findIndex(
      (arg) => runsCode(programIn(arg)) || (arg.startsWith(ROOT_PLACEHOLDER) && isScriptFile(arg)),
    );
    return start < 0 ? NOTHING : together([this.command(args.slice(start), depth + 1)], 'arguments');
  }
}

/** `curl … | sh`, or `sh -c "$(curl …)"`. */
function feedsCode(commands: readonly ShellCommand[], index: number): boolean {
  const next = commands[index + 1];
  const taker = /[(`]$/.test(commands[index]?.lead ?? '') ? commands[index - 1] : undefined;
  return [next?.lead === '|' ? next : undefined, taker].some((one) => one && runsItsInput(one.words));
}

function runsItsInput([command = '', ...args]: readonly string[]): boolean {
  const program = programIn(command === 'sudo' ? (args.find((arg) => !arg.startsWith('-')) ?? '') : command);
  if (SHELL.test(program)) return !args.some((arg) => !ADDRESS.test(arg) && !/\s/.test(arg) && isScriptFile(arg));
  return EVALUATOR.test(program) || (INTERPRETER.test(program) && (args[0] ?? '-') === '-');
}

/** `downloads` is for a command that only installs what a file lists. */
export function originOf(
  root: FolderNode,
  { command, args, isShell, cwd = '.' }: Omit<Command, 'env'>,
  downloads?: Fetch[],
): CodeOrigin {
  const plain = (text: string): string => text.replaceAll(ANY_ROOT, () => ROOT_PLACEHOLDER).replaceAll('${/}', '/');
  const tracer = new Tracer(root, plain(cwd));
  const words = [command, ...args].map(plain);
  const line = words.join(' ');
  if (line.length > LONGEST_READ) return { origin: 'unknown', pinned: false, ...NOTHING, doubt: 'arguments' };
  const code: Code = downloads
    ? { files: [], fetches: downloads }
    : isShell
      ? tracer.shell(line, 0)
      : tracer.command(words, 0);
  const { files, fetches, doubt } = code;
  const origin = fetches.length > 0 ? 'fetched' : doubt ? 'unknown' : files.length > 0 ? 'bundled' : 'machine';
  return { origin, pinned: origin === 'fetched' && !doubt && fetches.every(({ pin }) => pin === 'exact'), ...code };
}
