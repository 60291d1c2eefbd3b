// A run's folder is named after its process, which tells a live run from a dead one.
import { randomBytes } from 'node:crypto';
import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { hasCode, ignoringSystemErrors } from '../system-errors.ts';
import { statsAt } from './stats.ts';

/** Every step of a run changes its folder. Without this limit, a reused process id could block for ever. */
const LONGEST_IDLE_MS = 60_000;

/** Only Linux says cheaply when a process started, and whether it has ended without its parent noticing. */
function startOf(pid: number): string {
  const stat = ignoringSystemErrors(() => readFileSync(`/proc/${pid}/stat`, 'utf8')) ?? '';
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return fields[0] === 'Z' ? 'ended' : (fields[19] ?? '');
}

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return hasCode(error, 'EPERM');
  }
}

/** A copy of the work folder has another inode, so no run is alive in it. */
function prefixFor(work: string, pid: number): string {
  return `run-${pid}-${startOf(pid)}-${lstatSync(work, { bigint: true }).ino}-`;
}

export function newRunName(work: string): string {
  return prefixFor(work, process.pid) + randomBytes(4).toString('hex');
}

/** A run in another container or on another machine counts as dead. That is safe: see `takeOver`. */
export function isAlive(work: string, name: string): boolean {
  const pid = Number(/^run-([1-9]\d{0,8})-/.exec(name)?.[1] ?? process.pid);
  if (pid === process.pid || !exists(pid) || !name.startsWith(prefixFor(work, pid))) return false;
  const stats = statsAt(join(work, name));
  return !stats || Math.abs(Date.now() - stats.ctimeMs) < LONGEST_IDLE_MS;
}
