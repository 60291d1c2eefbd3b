// The programs that download code as they start, and how each one's command line names it.
/** `tag`: named by a label that its publisher can move. */
export type Pin = 'exact' | 'tag' | 'none';

export interface Fetch {
  target: string;
  pin: Pin;
}

/** A flag that is in none of these lists may take a value, or fetch more. Nothing after it can then be told. */
interface Fetcher {
  /** The program, with any subcommand. */
  starts: string[];
  switches: RegExp;
  takesValue: RegExp;
  /** Flags whose value is fetched in place of the first operand. */
  names?: RegExp;
  /** Flags whose value is a list of what is fetched as well. */
  adds?: RegExp;
  /** The flag whose value is the first operand's version. */
  version?: string;
  /** It reads its own flags after the first operand too, up to `--`. All others, or only those that it knows. */
  readsOn?: 'all' | 'known';
  /** Whether the first operand is fetched. By default it is. */
  isRemote?: (operand: string) => boolean;
  /** It also installs what a project or a script depends on. */
  installs?: true;
  pin: (target: string) => Pin;
}

/** Short flags are given as letters, and long ones as a pattern of words with spaces between. */
function flags(short: string, long: string): RegExp {
  return new RegExp(`^(-[${short}]|--?(${long.trim().split(/\s+/).join('|')}))$`);
}

function exactIf(pattern: RegExp): Fetcher['pin'] {
  return (target) => (pattern.test(target) ? 'exact' : 'none');
}

const NODE = {
  names: flags('p', 'package'),
  switches: flags(
    'yqs',
    'yes no no-install quiet silent bun (prefer-)?offline prefer-online ignore-(scripts|existing)',
  ),
  takesValue: flags('w', 'registry cache prefix userconfig node-options loglevel workspace allow-build'),
  pin: exactIf(/^(@[^@/:]+\/)?[^@/:]+@(npm:(@[^@/:]+\/)?[^@/:]+@)?v?\d+\.\d+\.\d+([-+][\w.+-]+)?$|#[\da-f]{40}$/),
} satisfies Partial<Fetcher>;

const PYTHON = {
  adds: flags('w', 'with'),
  switches: flags(
    'qvnUms',
    'quiet verbose isolated offline refresh upgrade reinstall native-tls frozen locked active script module all-(extras|groups) no-(cache|progress|config|project|sync|dev|env-file)',
  ),
  takesValue: flags(
    'pifc',
    'python index(-url|-strategy)? default-index extra(-index-url)? find-links directory project package (only-|no-)?group env-file constraints? exclude-newer prerelease (refresh|upgrade)-package cache-dir',
  ),
  pin: exactIf(
    /^[^\s:/@=<>~!;]+ ?(===?|@) ?v?\d+(\.\d+)*(\.?(a|b|rc|post|dev)\d+)*(\+[\w.]+)?$|\bgit\+\S+@[\da-f]{40}(#\S*)?$/,
  ),
} satisfies Partial<Fetcher>;

const DENO = {
  switches: flags(
    'ARWNESIqry',
    '(allow|deny|unstable|no)-[a-z-]+ unstable quiet reload yes frozen cached-only env-file',
  ),
  takesValue: flags('c', 'config import-map cert'),
  pin: exactIf(/@v?\d+\.\d+\.\d+(\/|$)/),
} satisfies Partial<Fetcher>;

const isAddress = (operand: string): boolean => /^(npm:|jsr:|https?:)/.test(operand);

const FETCHERS: Fetcher[] = [
  { ...NODE, starts: ['npx', 'pnpx', 'bunx', 'bun x', 'pnpm dlx', 'yarn dlx'] },
  { ...NODE, starts: ['npm exec', 'npm x'], readsOn: 'all' },
  { ...PYTHON, starts: ['uvx', 'uv tool run', 'pipx run'], names: /^--(from|spec)$/ },
  { ...PYTHON, starts: ['uv run'], isRemote: isAddress, installs: true },
  {
    starts: ['docker run', 'docker container run', 'podman run', 'podman container run'],
    switches: flags('itdDPq', 'rm init interactive tty detach privileged read-only quiet publish-all no-healthcheck'),
    takesValue: flags(
      'evpuwlmhH',
      'env(-file)? volume mount publish user workdir label memory cpus name (add-)?host hostname net(work)? entrypoint platform pull context cap-(add|drop) security-opt tmpfs device gpus dns shm-size',
    ),
    pin: (target) => (target.includes('@sha256:') ? 'exact' : /:(?!latest$)[\w.-]+$/.test(target) ? 'tag' : 'none'),
  },
  { ...DENO, starts: ['deno x'] },
  { ...DENO, starts: ['deno run', 'deno serve'], isRemote: isAddress },
  {
    starts: ['go run'],
    switches: flags('avx', 'race trimpath'),
    takesValue: flags('C', 'tags ldflags gcflags mod modfile'),
    isRemote: (operand) => /^[\w-]+(\.[\w-]+)+\/|@/.test(operand),
    pin: exactIf(/@(v\d+\.\d+\.\d+\S*|[\da-f]{12,40})$/),
  },
  {
    starts: ['dnx', 'dotnet dnx', 'dotnet tool exec'],
    switches: flags('y', 'yes prerelease interactive allow-roll-forward'),
    takesValue: flags('v', '(add-)?source configfile verbosity'),
    version: '--version',
    readsOn: 'known',
    pin: exactIf(/@\d+\.\d+\.\d+(\.\d+)?(-[\w.-]+)?$/),
  },
];

/** These can download code too, in ways that are not read here. */
const OTHER_LAUNCHERS =
  /^(npm|pnpm|yarn|corepack|pip[\d.]*|poetry|pdm|hatch|pipenv|conda|(micro)?mamba|pixi|cargo|gem|bundle|composer|jbang|mvnw?|gradlew?|nix(-shell)?|mise|pkgx|brew|apt(-get)?|docker(-compose)?|podman|nerdctl|kubectl|ssh|make|just|uv|pipx|deno|go)$/;

/** As Windows would match it too. */
export function programOf(command: string): string {
  return command.toLowerCase().replace(/\.(exe|cmd|bat)$/, '');
}

/** The same, for a command that may be a path. */
export function programIn(command: string): string {
  return programOf(command.replace(/^.*[/\\]/s, ''));
}

export function isLauncher(program: string): boolean {
  return OTHER_LAUNCHERS.test(program) || FETCHERS.some(({ starts }) => starts.includes(program));
}

interface Launched {
  fetches: Fetch[];
  /** The first operand and what follows it, if that is not fetched. */
  rest: string[];
  doubt?: 'arguments' | 'dependencies';
}

/** The flags in one argument, and any value that is joined to the last: `--env=A`, `-it`, `-p8080:80`. */
function flagIn(fetcher: Fetcher, arg: string): { flag: string; value?: string } {
  const [flag = '', value] = arg.split(/=(.*)/s);
  if (arg.startsWith('--') || fetcher.switches.test(flag) || takesValue(fetcher, flag)) return { flag, value };
  let at = 1;
  while (at < arg.length - 1 && fetcher.switches.test(`-${arg[at]}`)) at++;
  return { flag: `-${arg.charAt(at)}`, value: arg.slice(at + 1) || undefined };
}

function takesValue({ takesValue: plain, names, adds, version }: Fetcher, flag: string): boolean {
  return flag === version || [plain, names, adds].some((pattern) => pattern?.test(flag));
}

/** A comma also appears between a package's extras, and between the bounds of its version. */
const BETWEEN_REQUIREMENTS = /,(?![^[\]]{0,200}\])\s*(?=[A-Za-z])/;

/** Flags may come before, between and after the words of the subcommand. Gives `undefined` if those are not there. */
function read(fetcher: Fetcher, subcommand: string[], args: readonly string[]): Launched | undefined {
  const { names, adds, switches, readsOn, isRemote, installs } = fetcher;
  const named: string[] = [];
  const added: string[] = [];
  let operand: number | undefined;
  let version = '';
  let isUnderstood = true;
  for (let index = 0; index < args.length && isUnderstood; index++) {
    const arg = args[index] ?? '';
    if (arg === '--') {
      operand ??= index + 1;
      break;
    } else if (arg.startsWith('-')) {
      const { flag, value: joined } = flagIn(fetcher, arg);
      if (takesValue(fetcher, flag)) {
        const value = joined ?? args[++index] ?? '';
        if (names?.test(flag)) named.push(value);
        if (adds?.test(flag)) added.push(...value.split(BETWEEN_REQUIREMENTS, 1000));
        if (flag === fetcher.version) version = `@${value}`;
      } else isUnderstood = switches.test(flag) || (operand !== undefined && readsOn === 'known');
    } else if (subcommand.length > 0) {
      if (subcommand.shift() !== arg) return undefined;
    } else {
      operand ??= index;
      if (!readsOn) break;
    }
  }
  if (subcommand.length > 0) return undefined;
  const rest = args.slice(operand ?? args.length);
  const [first] = rest;
  const isFetched = first !== undefined && named.length === 0 && (isRemote?.(first) ?? true);
  const targets = [...(isFetched ? [first + version] : named), ...added];
  return {
    fetches: targets.map((target) => ({ target, pin: fetcher.pin(target) })),
    rest: isFetched ? [] : rest,
    doubt: !isUnderstood || first === undefined ? 'arguments' : installs && 'dependencies',
  };
}

/** Gives `undefined` for a command that is none of those above. */
export function launchedBy(program: string, args: readonly string[]): Launched | undefined {
  for (const fetcher of FETCHERS) {
    for (const [first, ...subcommand] of fetcher.starts.map((start) => start.split(' '))) {
      const launched = first === program ? read(fetcher, subcommand, args) : undefined;
      if (launched) return launched;
    }
  }
  return undefined;
}
