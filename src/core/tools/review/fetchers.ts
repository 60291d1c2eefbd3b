// The programs that download code as they start, and how each one's command line names it.
/** `tag`: named by a label that its publisher can move. */
export type Pin = 'exact' | 'tag' | 'none';

export interface Fetch {
  target: string;
  pin: Pin;
}

interface Fetcher {
  /** The program, with any subcommand. */
  starts: string[];
  /** Flags whose value is fetched in place of the first operand. */
  names?: RegExp;
  /** Flags whose value is fetched as well. */
  adds?: RegExp;
  takesValue: (flag: string) => boolean;
  /** Whether the first operand is fetched. By default it is. */
  isRemote?: (operand: string) => boolean;
  pin: (target: string) => Pin;
}

const PYTHON = {
  adds: /^(-w|--with)$/,
  takesValue: (flag) =>
    /^(-[pifc]|--(with[\w-]*|python|index[\w-]*|default-index|extra(-index-url)?|find-links|directory|project|env-file|constraints|exclude-newer|prerelease|refresh-package))$/.test(
      flag,
    ),
  pin: (target) =>
    /(==|@)\d[\w.+!-]*$|@[0-9a-f]{40}\b/.test(target) && !/^git\+.*@(?![0-9a-f]{40})[^@/]*$/.test(target)
      ? 'exact'
      : 'none',
} satisfies Partial<Fetcher>;

const isAddress = (operand: string): boolean => /^(npm:|jsr:|https?:)/.test(operand);

const FETCHERS: Fetcher[] = [
  {
    starts: ['npx', 'pnpx', 'bunx', 'bun x', 'pnpm dlx', 'yarn dlx', 'npm exec', 'npm x'],
    names: /^(-p|--package)$/,
    takesValue: (flag) =>
      /^(--registry|--cache|--prefix|--userconfig|--node-options|--loglevel|-c|--call|-w|--workspace)$/.test(flag),
    pin: (target) => (/.@\d+\.\d+\.\d+([-+][\w.+-]+)?$|#[0-9a-f]{40}$/.test(target) ? 'exact' : 'none'),
  },
  { ...PYTHON, starts: ['uvx', 'uv tool run', 'pipx run'], names: /^(--from|--spec)$/ },
  { ...PYTHON, starts: ['uv run'], isRemote: isAddress },
  {
    starts: ['docker run', 'docker container run', 'podman run', 'podman container run'],
    takesValue: (flag) =>
      !/^(-[itdDPq]+|--(rm|init|interactive|tty|detach|privileged|read-only|quiet|publish-all|no-healthcheck|sig-proxy|debug|tls|tlsverify))$/.test(
        flag,
      ),
    pin: (target) => (target.includes('@sha256:') ? 'exact' : /:(?!latest$)[^/:]+$/.test(target) ? 'tag' : 'none'),
  },
  {
    starts: ['deno run', 'deno x', 'deno'],
    takesValue: (flag) => /^(-c|--config|--import-map|--cert)$/.test(flag),
    isRemote: isAddress,
    pin: (target) => (/@\d+\.\d+\.\d+(\/|$)/.test(target) ? 'exact' : 'none'),
  },
  {
    starts: ['go run'],
    takesValue: (flag) => /^-(C|tags|ldflags)$/.test(flag),
    isRemote: (operand) => operand.includes('@'),
    pin: (target) => (/@(v\d+\.\d+\.\d+\S*|[0-9a-f]{12,40})$/.test(target) ? 'exact' : 'none'),
  },
];

/** Flags may stand before, between and after the words of the subcommand. Gives `undefined` if those are not there. */
function targetsOf(fetcher: Fetcher, subcommand: string[], args: readonly string[]): string[] | undefined {
  const { names, adds, takesValue, isRemote } = fetcher;
  const named: string[] = [];
  const added: string[] = [];
  for (let index = 0; index < args.length; index++) {
    const arg = args[index] ?? '';
    if (arg.startsWith('-')) {
      const [flag = '', ...inline] = arg.split('=');
      const list = names?.test(flag) ? named : adds?.test(flag) ? added : undefined;
      if (flag === '--' || !(list ?? takesValue(flag))) continue;
      const value = inline.length > 0 ? inline.join('=') : args[++index];
      if (value !== undefined) list?.push(value);
    } else if (subcommand.length > 0) {
      if (subcommand.shift() !== arg) return undefined;
    } else {
      if (named.length === 0 && (isRemote?.(arg) ?? true)) named.push(arg);
      break;
    }
  }
  return subcommand.length > 0 ? undefined : [...named, ...added];
}

export function fetchesOf(program: string, args: readonly string[]): Fetch[] {
  for (const fetcher of FETCHERS) {
    for (const [first, ...subcommand] of fetcher.starts.map((start) => start.split(' '))) {
      const targets = first === program ? targetsOf(fetcher, subcommand, args) : undefined;
      if (targets) return targets.map((target) => ({ target, pin: fetcher.pin(target) }));
    }
  }
  return [];
}
