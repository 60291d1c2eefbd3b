import { spawnSync } from 'node:child_process';

// Runs in the child before its program, and reports on a pipe of its own.
const REPORT_CPU = `import { writeSync } from 'node:fs';
process.on('exit', () => writeSync(3, String((process.cpuUsage().user + process.cpuUsage().system) / 1e6)));`;

// The slowest inputs need about 8 s.
const CPU_SECONDS = 40;

/** Only to end a program that hangs. A busy machine adds to the time on the clock, but hardly to CPU time. */
export const HANG_MS = 300_000;

/** Runs Node with a heap of 1 GiB, and throws if it hangs or uses too much CPU time. */
export function runCapped(...args: string[]) {
  const result = spawnSync(
    process.execPath,
    ['--max-old-space-size=1024', `--import=data:text/javascript,${encodeURIComponent(REPORT_CPU)}`, ...args],
    { encoding: 'utf8', maxBuffer: 2 ** 28, stdio: ['pipe', 'pipe', 'pipe', 'pipe'], timeout: HANG_MS },
  );
  if (result.error) throw result.error;
  const seconds = Number(result.output[3]);
  if (seconds > CPU_SECONDS) throw new Error(`Used ${seconds} s of CPU time, and the cap is ${CPU_SECONDS} s.`);
  return result;
}

/** The CPU time that some work takes in this process. */
export async function cpuMsOf(work: () => unknown) {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}
