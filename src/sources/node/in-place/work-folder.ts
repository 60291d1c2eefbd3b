// Each run has a folder of its own inside the work folder. It holds the run's files, and keeps other runs out.
import { mkdirSync, readdirSync, renameSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { WORK_FOLDER } from '../../../core/base/files/path-names.ts';
import { Refusal } from '../../../core/base/limits.ts';
import { ignoringSystemErrors } from '../system-errors.ts';
import { shownLocation } from './half-changed.ts';
import { JOURNAL, runsIn } from './journal.ts';
import { isAlive, newRunName } from './run-names.ts';
import { statsAt } from './stats.ts';

export const IGNORE_FILE = '.gitignore';

export function anotherRun(): Refusal {
  return new Refusal('Another run is changing this folder. Try again when it has ended.');
}

/** One that is already there may have come with the plugin, as a symlink to somewhere else. */
export function makeOwnFolder(location: string): void {
  if (statsAt(location)?.isDirectory() === false)
    throw new Refusal(`${shownLocation(location)} is not a real folder, and this command needs that name. Rename it.`);
  mkdirSync(location, { recursive: true });
}

/** The folder may come to hold files that git ignored where they were. */
export function hideFromGit(folder: string): void {
  writeFileSync(join(folder, IGNORE_FILE), '*\n', { flag: 'wx' });
}

function removeIfUnused(work: string): void {
  ignoringSystemErrors(() => rmdirSync(work));
}

/** Makes this run's folder. Only then may it look for other runs, so that of two at least one sees the other. */
export function beginRun(root: string): string {
  const work = join(root, WORK_FOLDER);
  makeOwnFolder(work);
  try {
    const run = join(work, newRunName(work));
    mkdirSync(run, { mode: 0o700 });
    return run;
  } catch (error) {
    removeIfUnused(work);
    throw error;
  }
}

/**
 * Renames the folders of dead runs, and gives their new locations. Every step of a run goes through its folder, so a run
 * that was wrongly taken for dead can change nothing more.
 */
export function takeOver(run: string): string[] {
  const work = dirname(run);
  const others = runsIn(work).filter((name) => name !== basename(run));
  if (others.some((name) => isAlive(work, name))) throw anotherRun();
  return others.map((name) => {
    const taken = join(work, newRunName(work));
    renameSync(join(work, name), taken);
    return taken;
  });
}

/** The journal says why the rest may be deleted, and git must not see the rest, so those two go last. */
export function deleteEntries(folder: string, names: readonly string[]): void {
  const last: string[] = [...Object.values(JOURNAL), IGNORE_FILE];
  for (const name of names.toSorted((a, b) => last.indexOf(a) - last.indexOf(b)))
    rmSync(join(folder, name), { recursive: true });
}

/** Deletes a run's folder with all that is in it, and the work folder unless another run uses it. */
export function endRun(run: string): void {
  deleteEntries(run, readdirSync(run));
  rmdirSync(run);
  removeIfUnused(dirname(run));
}
