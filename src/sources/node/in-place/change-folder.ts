// All that is new is first written into a work folder. Then come only renames, and each of those can be taken back.
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../../core/base/limits.ts';
import { code } from '../../../core/base/masking/quoting.ts';
import { readDirectory } from '../directory.ts';
import type { Directory } from '../directory.ts';
import { causeOf } from '../system-errors.ts';
import { checkFree, checkHoldsNoRepository, checkName, checkUnchanged, checkWay } from './checks.ts';
import type { Plan, Taken } from './plan.ts';
import { stage } from './stage.ts';

/** It also keeps a second run out. */
export const WORK_FOLDER = '.agent-plugins-playground-work';
const INDEX = 'index.txt';
const HOW_TO_RECOVER = `If \`${WORK_FOLDER}\` has an \`${INDEX}\`, move each \`old-\` entry back to the path listed there. Then delete that folder.`;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

export function checkNoWorkLeft({ root }: Directory): void {
  if (root.children.has(WORK_FOLDER))
    throw new Refusal(
      `Another run is changing this folder, or was killed while doing so. If no other run is going on, recover as follows. ${HOW_TO_RECOVER}`,
    );
}

function wait(): void {}

/**
 * Makes the whole change, or throws a `Refusal` and leaves the folder as it was. Ctrl+C does not cut it short. What
 * comes back is a caution, if the change is made but the work folder could not be deleted.
 */
export async function changeFolder(directory: Directory, plan: Plan): Promise<string | undefined> {
  if (plan.taken.length + plan.placed.length === 0) return undefined;
  checkNoWorkLeft(directory);
  for (const { path } of [...plan.taken, ...plan.placed]) checkName(path);
  for (const signal of SIGNALS) process.on(signal, wait);
  try {
    return await new Change(directory, plan).make();
  } finally {
    for (const signal of SIGNALS) process.off(signal, wait);
  }
}

class Change {
  readonly #directory: Directory;
  readonly #plan: Plan;
  readonly #work: string;
  readonly #oldNames: Map<Taken, string>;
  readonly #renames: { from: string; to: string }[] = [];
  #hasWorkFolder = false;
  /** What a failed call was about. */
  #subject = 'The folder';

  constructor(directory: Directory, plan: Plan) {
    this.#directory = directory;
    this.#plan = plan;
    this.#work = join(directory.location, WORK_FOLDER);
    this.#oldNames = new Map(plan.taken.map((taken, index) => [taken, `old-${index}`]));
  }

  async make(): Promise<string | undefined> {
    try {
      await this.#prepare();
      this.#subject = 'The folder';
      checkUnchanged(this.#directory, await readDirectory(this.#directory.location), this.#plan.taken);
      this.#swap();
    } catch (error) {
      const state = this.#undo() ?? ['Nothing was changed.', this.#cleanUp() ?? []].flat().join(' ');
      const why = error instanceof Refusal ? error.message : `${this.#subject} cannot be changed: ${causeOf(error)}.`;
      throw new Refusal(`${why} ${state}`);
    }
    return this.#cleanUp();
  }

  async #prepare(): Promise<void> {
    mkdirSync(this.#work, { mode: 0o700 });
    this.#hasWorkFolder = true;
    const index = Array.from(this.#oldNames, ([{ path }, name]) => `${name} ${JSON.stringify(path)}\n`);
    writeFileSync(join(this.#work, INDEX), index.toReversed().join(''), { flag: 'wx' });
    for (const [number, placed] of this.#plan.placed.entries()) {
      this.#subject = code(placed.path);
      if ('entry' in placed)
        await stage(this.#directory, join(this.#work, `new-${number}`), { ...placed, old: placed.replaced?.node });
    }
  }

  #swap(): void {
    const root = this.#directory.location;
    for (const [{ path, node, isMoved }, name] of this.#oldNames) {
      this.#subject = code(path);
      checkWay(root, path);
      if (node.kind === 'folder' && !isMoved) checkHoldsNoRepository(join(root, path), path);
      this.#rename(join(root, path), join(this.#work, name));
    }
    for (const [number, placed] of this.#plan.placed.entries()) {
      const { path } = placed;
      this.#subject = code(path);
      checkWay(root, path);
      checkFree(join(root, path), path);
      const name = 'moved' in placed ? this.#oldNames.get(placed.moved) : undefined;
      this.#rename(join(this.#work, name ?? `new-${number}`), join(root, path));
    }
  }

  #rename(from: string, to: string): void {
    renameSync(from, to);
    this.#renames.push({ from, to });
  }

  /** Says so if it fails. The work folder then holds the user's files, and must stay. */
  #undo(): string | undefined {
    try {
      for (const { from, to } of this.#renames.toReversed()) {
        checkFree(from, from);
        renameSync(to, from);
      }
      return undefined;
    } catch (error) {
      const why = error instanceof Refusal ? error.message : `${causeOf(error)}.`;
      return `The folder could not be put back as it was: ${why} ${HOW_TO_RECOVER}`;
    }
  }

  #cleanUp(): string | undefined {
    try {
      if (!this.#hasWorkFolder) return undefined;
      // The index goes first, so that nobody is told to put back what is half deleted.
      rmSync(join(this.#work, INDEX), { force: true });
      rmSync(this.#work, { recursive: true });
      return undefined;
    } catch (error) {
      return `\`${WORK_FOLDER}\` cannot be deleted: ${causeOf(error)}. Nothing in it is needed, so delete it yourself.`;
    }
  }
}
