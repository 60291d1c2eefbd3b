// Where the code that a command runs comes from, as far as its command line tells.
import { resolvePath } from '../files/resolve.ts';
import type { FolderNode } from '../files/tree.ts';
import { ROOT_PLACEHOLDER } from '../spec/placeholders.ts';

export type CodeOrigin =
  /** `file` is the plugin's own. With an `interpreter`, that program must be on the user's machine. */
  | { kind: 'bundled'; file: string; interpreter?: string }
  /** `tag`: named by a label that its publisher can move. */
  | { kind: 'fetched'; target: string; pin: 'exact' | 'tag' | 'none' }
  | { kind: 'shell' | 'installed' };

interface Fetcher {
  /** The command, with any subcommand. */
  starts: RegExp;
  /** Flags whose value is the target. */
  names: RegExp;
  takesValue: (flag: string) => boolean;
  pin: (target: string) => 'exact' | 'tag' | 'none';
}

const FETCHERS: Fetcher[] = [
  {
    starts: /^(npx|pnpx|bunx|bun x|(pnpm|yarn) dlx|npm (exec|x))$/,
    names: /^(-p|--package)$/,
    takesValue: (flag) =>
      /^(--registry|--cache|--prefix|--userconfig|--node-options|--loglevel|-c|--call|-w|--workspace)$/.test(flag),
    pin: (target) => (/.@\d+\.\d+\.\d+([-+][\w.+-]+)?$|#[0-9a-f]{40}$/.test(target) ? 'exact' : 'none'),
  },
  {
    starts: /^(uvx|uv tool run|pipx run)$/,
    names: /^(--from|--spec)$/,
    takesValue: (flag) =>
      /^(-[pwifc]|--(with[\w-]*|python|index[\w-]*|default-index|extra-index-url|find-links|directory|env-file|constraints|exclude-newer|prerelease|refresh-package))$/.test(
        flag,
      ),
    pin: (target) =>
      /(==|@)\d[\w.+!-]*$|@[0-9a-f]{40}\b/.test(target) && !/^git\+.*@(?![0-9a-f]{40})[^@/]*$/.test(target)
        ? 'exact'
        : 'none',
  },
  {
    starts: /^(docker|podman)( container)? run$/,
    names: /^$/,
    takesValue: (flag) =>
      !/^(-[itdPq]+|--(rm|init|interactive|tty|detach|privileged|read-only|quiet|publish-all|no-healthcheck|sig-proxy))$/.test(
        flag,
      ),
    pin: (target) => (target.includes('@sha256:') ? 'exact' : /:(?!latest$)[^/:]+$/.test(target) ? 'tag' : 'none'),
  },
];

function targetOf({ names, takesValue }: Fetcher, args: readonly string[]): string | undefined {
  for (let index = 0; index < args.length; index++) {
    const arg = args[index] ?? '';
    if (!arg.startsWith('-')) return arg;
    const [flag = '', ...value] = arg.split('=');
    if (names.test(flag)) return value.length > 0 ? value.join('=') : args[index + 1];
    if (value.length === 0 && flag !== '--' && takesValue(flag)) index++;
  }
  return undefined;
}

export function originOf(root: FolderNode, command: string, args: readonly string[], cwd = './'): CodeOrigin {
  if (command.startsWith('./')) return { kind: 'bundled', file: command.slice(2) };
  const program = command.toLowerCase().replace(/\.(exe|cmd|bat)$/, '');
  const [first = '', second, ...rest] = args;
  if (program === 'cmd' && /^\/c$/i.test(first) && second !== undefined && !/\s/.test(second))
    return originOf(root, second, rest, cwd);
  if (
    /^(sh|bash|zsh|dash|fish|cmd|pwsh|powershell)$/.test(program) &&
    args.some((arg) => /^(-[a-z]*c|\/c|-command|-encodedcommand)$/i.test(arg))
  )
    return { kind: 'shell' };

  function bundledFile(arg: string): string | undefined {
    const path = arg.startsWith(ROOT_PLACEHOLDER) ? arg : `${cwd}/${arg}`;
    const found = resolvePath(root, path.replace(ROOT_PLACEHOLDER, '.'));
    return found.kind === 'file' || (found.kind === 'folder' && /^[.$]/.test(arg))
      ? found.path || '.'
      : arg.startsWith(`${ROOT_PLACEHOLDER}/`)
        ? arg.slice(ROOT_PLACEHOLDER.length + 1)
        : undefined;
  }

  for (const fetcher of FETCHERS) {
    const words = [0, 1, 2].find((count) => fetcher.starts.test([program, ...args.slice(0, count)].join(' ')));
    const target = words === undefined ? undefined : targetOf(fetcher, args.slice(words));
    if (target === undefined) continue;
    const file = /^[.$]/.test(target) ? bundledFile(target) : undefined;
    return file === undefined
      ? { kind: 'fetched', target, pin: fetcher.pin(target) }
      : { kind: 'bundled', file, interpreter: command };
  }
  const isInterpreter = /^(node|deno|bun|tsx|python[\d.]*|py|uv|ruby|perl|php|java|dotnet|go|sh|bash|zsh|pwsh)$/.test(
    program,
  );
  const remote = program === 'deno' ? args.find((arg) => /^(npm:|jsr:|https?:)/.test(arg)) : undefined;
  if (remote !== undefined)
    return { kind: 'fetched', target: remote, pin: /@\d+\.\d+\.\d+(\/|$)/.test(remote) ? 'exact' : 'none' };
  const file = isInterpreter ? args.map(bundledFile).find((path) => path !== undefined) : undefined;
  return file === undefined ? { kind: 'installed' } : { kind: 'bundled', file, interpreter: command };
}
