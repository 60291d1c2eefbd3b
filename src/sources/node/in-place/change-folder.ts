// All that is new is first written into the run's folder. Then come only renames: all that leaves its place goes into
// that folder, and then all that takes a place comes out. `recover.ts` undoes the first half, or finishes the second.
import { existsSync, readdirSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { nearest, upFrom } from '../../../core/base/files/moves.ts';
import { WORK_FOLDER } from '../../../core/base/files/path-names.ts';
import { Refusal } from '../../../core/base/limits.ts';
import { code } from '../../../core/masking/quoting.ts';
import { listDirectory } from '../directory.ts';
import type { Directory } from '../directory.ts';
import { systemMessageOf } from '../system-errors.ts';
import { checkFree, checkHoldsNoRepository, checkName, checkUnchanged, checkWay } from './checks.ts';
import { checkNotHalfChangedFromAbove } from './half-changed.ts';
import { JOURNAL, writeJournal } from './journal.ts';
import type { Step } from './journal.ts';
import type { ChangePlan, Taken } from './plan.ts';
import { stage } from './stage.ts';
import { anotherRun, beginRun, endRun, hideFromGit } from './work-folder.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Lists only these paths, with what is in them and the folders above them. */
export function listOnly(location: string, paths: readonly string[]): Promise<Directory> {
  const wanted = new Set(paths);
  const ways = new Set(paths.flatMap((path) => [...upFrom(path)]));
  return listDirectory(location, (path) => ways.has(path) || nearest(wanted, path) !== undefined);
}

function ignoreSignal(): void {}

/**
 * Makes the whole change, or throws a `Refusal` and leaves the folder as it was. Ctrl+C does not cut it short. What
 * comes back is a caution, if the change is made but the work folder could not be deleted.
 */
export async function changeFolder(directory: Directory, plan: ChangePlan): Promise<string | undefined> {
  if (plan.taken.length + plan.placed.length === 0) return undefined;
  for (const { path } of [...plan.taken, ...plan.placed]) checkName(path);
  for (const signal of SIGNALS) process.on(signal, ignoreSignal);
  try {
    return await new FolderChange(directory, plan).make();
  } finally {
    for (const signal of SIGNALS) process.off(signal, ignoreSignal);
  }
}

class FolderChange {
  readonly #directory: Directory;
  readonly #plan: ChangePlan;
  readonly #origins: (Step & Taken)[];
  readonly #destinations: Step[];
  readonly #renames: { from: string; to: string }[] = [];
  #run: string | undefined;
  /** What a failed call was about. */
  #subject = 'The folder';

  constructor(directory: Directory, plan: ChangePlan) {
    this.#directory = directory;
    this.#plan = plan;
    const entries = new Map(plan.taken.map((taken, index) => [taken, `${taken.isMoved ? 'old' : 'gone'}-${index}`]));
    this.#origins = Array.from(entries, ([taken, entry]) => ({ ...taken, entry }));
    this.#destinations = plan.placed.map((placed, index) => ({
      entry: ('moved' in placed ? entries.get(placed.moved) : undefined) ?? `new-${index}`,
      path: placed.path,
    }));
  }

  async make(): Promise<string | undefined> {
    try {
      this.#run = beginRun(this.#directory.location);
      await this.#prepare(this.#run);
      await this.#checkUndisturbed();
      this.#swap(this.#run);
    } catch (error) {
      if (this.#run !== undefined && !existsSync(this.#run))
        throw new Refusal('Another run has taken over this change, to finish or undo it. Run the command again.');
      const state = this.#undo() ?? ['Nothing was changed.', this.#cleanUp() ?? []].flat().join(' ');
      const why =
        error instanceof Refusal ? error.message : `${this.#subject} cannot be changed: ${systemMessageOf(error)}.`;
      throw new Refusal(`${why} ${state}`);
    }
    return this.#cleanUp();
  }

  async #prepare(run: string): Promise<void> {
    if (readdirSync(dirname(run)).length > 1) throw anotherRun();
    hideFromGit(run);
    for (const [index, placed] of this.#plan.placed.entries()) {
      this.#subject = code(placed.path);
      if ('entry' in placed)
        await stage(this.#directory, join(run, `new-${index}`), { ...placed, old: placed.replaced?.node });
    }
    this.#subject = 'The folder';
    writeJournal(run, { origins: this.#origins.toReversed(), destinations: this.#destinations });
  }

  /** A run on a folder above or below this one has a work folder of its own. */
  async #checkUndisturbed(): Promise<void> {
    const { location } = this.#directory;
    const paths = [...this.#origins, ...this.#destinations].map(({ path }) => path);
    const fresh = await listOnly(location, paths);
    if (fresh.withWorkFolder.some((folder) => folder !== location)) throw anotherRun();
    checkNotHalfChangedFromAbove(location);
    checkUnchanged(this.#directory, fresh, this.#plan.taken);
  }

  #swap(run: string): void {
    const root = this.#directory.location;
    for (const { entry, path, node, isMoved } of this.#origins) {
      this.#subject = code(path);
      checkWay(root, path);
      if (node.kind === 'folder' && !isMoved) checkHoldsNoRepository(join(root, path), path);
      this.#rename(join(root, path), join(run, entry));
    }
    this.#rename(join(run, JOURNAL.undo), join(run, JOURNAL.finish));
    for (const { entry, path } of this.#destinations) {
      this.#subject = code(path);
      checkWay(root, path);
      checkFree(join(root, path), path);
      this.#rename(join(run, entry), join(root, path));
    }
    this.#rename(join(run, JOURNAL.finish), join(run, JOURNAL.done));
  }

  #rename(from: string, to: string): void {
    renameSync(from, to);
    this.#renames.push({ from, to });
  }

  /** Says so if it fails. The run's folder then holds the user's files, and must stay. */
  #undo(): string | undefined {
    try {
      for (const { from, to } of this.#renames.toReversed()) {
        checkFree(from, from);
        renameSync(to, from);
      }
      return undefined;
    } catch (error) {
      const why = error instanceof Refusal ? error.message : `${systemMessageOf(error)}.`;
      return `The folder could not be put back as it was: ${why} Your files are safe in \`${WORK_FOLDER}\`, and the next run will finish or undo the change.`;
    }
  }

  #cleanUp(): string | undefined {
    try {
      if (this.#run !== undefined) endRun(this.#run);
      return undefined;
    } catch (error) {
      return `\`${WORK_FOLDER}\` cannot be deleted: ${systemMessageOf(error)}. The next run will try again.`;
    }
  }
}
