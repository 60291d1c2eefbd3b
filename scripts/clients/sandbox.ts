// Clients are other people's programs. Each run has a new home, an environment of its own and no network.
import { spawn, spawnSync } from 'node:child_process';
import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import which from 'which';
import { Lack } from './driver.ts';

// With a process namespace, whatever a client starts ends with it.
const ISOLATION = ['--map-current-user', '--net', '--pid', '--fork', '--kill-child', '--mount-proc'];
const LONGEST_RUN_MS = 300_000;

function unshare(): string {
  const path = process.platform === 'linux' ? which.sync('unshare', { nothrow: true }) : null;
  if (!path) throw new Lack('Clients are run without a network, which needs Linux and `unshare` from util-linux.');
  return path;
}

export function checkIsolation(): void {
  const { status, stderr } = spawnSync(unshare(), [...ISOLATION, 'true'], { encoding: 'utf8' });
  if (status !== 0)
    throw new Lack(
      `Clients are run without a network, which needs user namespaces. \`unshare\` said: ${stderr.trim()}\n` +
        'On Ubuntu, allow them with `sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`.',
    );
}

interface Output {
  isOk: boolean;
  stdout: string;
  stderr: string;
}

export class Sandbox {
  /** Holds the home, and whatever a driver writes beside it. */
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'client-')));
  readonly home = join(this.folder, 'home');
  /** Lasts from run to run, for a client that unpacks or compiles itself. */
  readonly cache: string;
  readonly #command: readonly string[];

  constructor(command: readonly string[], cache: string) {
    this.#command = command;
    this.cache = cache;
    for (const name of ['home', 'project', 'empty', 'tmp']) mkdirSync(join(this.folder, name));
  }

  start(args: readonly string[], env: Record<string, string> = {}): ChildProcessWithoutNullStreams {
    return spawn(unshare(), [...ISOLATION, ...this.#command, ...args], {
      cwd: join(this.folder, 'project'),
      // An empty PATH, so that a server's `node` or `npx` starts nothing.
      env: { HOME: this.home, PATH: join(this.folder, 'empty'), TMPDIR: join(this.folder, 'tmp'), ...env },
      timeout: LONGEST_RUN_MS,
      killSignal: 'SIGKILL',
    });
  }

  async run(args: readonly string[], env: Record<string, string> = {}): Promise<Output> {
    const child = this.start(args, env);
    child.stdin.end();
    const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
    if (child.signalCode) throw new Error(`\`${args.join(' ')}\` was stopped by ${child.signalCode}.`);
    return { isOk: child.exitCode === 0, stdout, stderr };
  }

  /** The servers whose `START_MARKER` ran. */
  started(): string[] {
    return readdirSync(this.home).flatMap((name) => /^started-(.+)/.exec(name)?.[1] ?? []);
  }

  remove(): void {
    rmSync(this.folder, { recursive: true, force: true });
  }
}
