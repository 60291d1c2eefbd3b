// Where the code that a command runs comes from, as far as its command line tells.
import { resolvePath } from '../../base/files/resolve.ts';
import type { FolderNode } from '../../base/files/tree.ts';
import { INTERPRETER, programOf } from '../../load/mcp/script.ts';
import { ROOT_PLACEHOLDER } from '../../spec/placeholders.ts';
import { fetchesOf } from './fetchers.ts';
import type { Fetch } from './fetchers.ts';

/** With none of these, it runs a program that is already on the user's machine. */
export interface CodeOrigin {
  isShell?: true;
  /** The plugin's own file. With an `interpreter`, that program must be on the user's machine. */
  bundled?: { file: string; isMissing: boolean; interpreter?: string };
  fetches: Fetch[];
}

/** The command that `cmd /c` or `env` only hands on. */
function wrappedIn(program: string, args: readonly string[]): string[] | undefined {
  if (program === 'cmd') return /^\/c$/i.test(args[0] ?? '') && /^\S+$/.test(args[1] ?? '') ? args.slice(1) : undefined;
  if (program !== 'env') return undefined;
  const start = args.findIndex((arg, index) => !/^-|=/.test(arg) && !/^-[uC]$/.test(args[index - 1] ?? ''));
  return start < 0 ? undefined : args.slice(start);
}

export function originOf(root: FolderNode, command: string, args: readonly string[], cwd = './'): CodeOrigin {
  if (command.startsWith('./')) {
    const isMissing = resolvePath(root, command).kind !== 'file';
    return { bundled: { file: command.slice(2), isMissing }, fetches: [] };
  }
  const program = programOf(command);
  const [inner, ...innerArgs] = wrappedIn(program, args) ?? [];
  if (inner !== undefined) return originOf(root, inner.replace(ROOT_PLACEHOLDER, '.'), innerArgs, cwd);
  if (
    /^(sh|bash|zsh|dash|fish|cmd|pwsh|powershell)$/.test(program) &&
    args.some((arg) => /^(-[a-z]*c|\/c|-command|-encodedcommand)$/i.test(arg))
  )
    return { isShell: true, fetches: [] };

  function bundledAt(arg: string): CodeOrigin['bundled'] {
    const isRooted = arg.startsWith(ROOT_PLACEHOLDER);
    const found = resolvePath(root, (isRooted ? arg : `${cwd}/${arg}`).replace(ROOT_PLACEHOLDER, '.'));
    if (found.kind === 'file' || (found.kind === 'folder' && /^[.$]/.test(arg)))
      return { file: found.path || '.', isMissing: false, interpreter: command };
    return isRooted
      ? { file: arg.slice(ROOT_PLACEHOLDER.length + 1), isMissing: true, interpreter: command }
      : undefined;
  }

  const all = fetchesOf(program, args);
  const fetches = all.filter(({ target }) => !(/^[.$]/.test(target) && bundledAt(target)));
  const local = all.filter((one) => !fetches.includes(one)).map(({ target }) => target);
  const candidates = INTERPRETER.test(program) ? scriptsAmong(args, fetches) : local;
  return { bundled: candidates.map(bundledAt).find(Boolean), fetches };
}

/** What follows a module, inline code or fetched code is that code's own arguments. */
function scriptsAmong(args: readonly string[], fetches: readonly Fetch[]): string[] {
  const end = args.findIndex(
    (arg, index) =>
      /^(-[mce]|--eval)$/.test(arg) ||
      (fetches.some(({ target }) => target === arg) && !/^(-w|--with)$/.test(args[index - 1] ?? '')),
  );
  if (end < 0) return [...args];
  const module = args[end] === '-m' ? args[end + 1]?.replaceAll('.', '/') : undefined;
  return [...args.slice(0, end), ...(module === undefined ? [] : [`${module}.py`, `${module}/__main__.py`])];
}
