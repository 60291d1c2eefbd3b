// Finishes or undoes an interrupted change. Either way entries only leave the run's folder, so recovery can itself be
// interrupted, and a journal from a stranger can move only what came with it.
import { readdirSync, renameSync, rmdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { KEPT_FOLDER, WORK_FOLDER } from '../../../core/base/files/path-names.ts';
import { Refusal } from '../../../core/base/limits.ts';
import { hasCode, refusingSystemErrors, systemMessageOf } from '../system-errors.ts';
import { mayBeWritten } from './checks.ts';
import { shownLocation } from './half-changed.ts';
import { JOURNAL, readJournal, runsIn } from './journal.ts';
import type { JournalName } from './journal.ts';
import { putBack, setAside } from './put-back.ts';
import { statsAt } from './stats.ts';
import { anotherRun, beginRun, deleteEntries, endRun, IGNORE_FILE, takeOver } from './work-folder.ts';

const NOTES: Record<JournalName, string> = {
  [JOURNAL.undo]: 'That change has been undone.',
  [JOURNAL.finish]: 'That change has been finished.',
  [JOURNAL.done]: 'That change was complete, and its temporary files have been removed.',
  [JOURNAL.older]:
    'The files in its work folder have been put back. An older version made that change and did not record what it had already moved, so check the folder, for example with `git status`.',
};
const OWN_FILES = new Set([...Object.values(JOURNAL), IGNORE_FILE, '.DS_Store']);

/** Empties a run's folder, but for the entries in `others`. Only what is known not to be needed is deleted. */
function settle(root: string, folder: string, others: readonly string[] = []): JournalName | undefined {
  const { name, origins, destinations } = readJournal(folder);
  const goesForward = name === JOURNAL.finish || name === JOURNAL.done;
  const steps = goesForward ? destinations : origins;
  for (const { entry, path } of steps) putBack(join(folder, entry), root, path);

  const paths = new Map(steps.filter(({ path }) => mayBeWritten(path)).map(({ entry, path }) => [entry, path]));
  const unneeded = goesForward ? /^gone-\d+$/ : /^new-\d+$/;
  const remaining = (): string[] => readdirSync(folder).filter((entry) => !others.includes(entry));
  for (const entry of remaining())
    if (!OWN_FILES.has(entry) && !unneeded.test(entry)) setAside(join(folder, entry), root, paths.get(entry) ?? entry);
  // The folder is whole now, even if something cannot be deleted.
  if (name === JOURNAL.finish) renameSync(join(folder, name), join(folder, JOURNAL.done));
  deleteEntries(
    folder,
    remaining().filter((entry) => OWN_FILES.has(entry) || unneeded.test(entry)),
  );
  return name;
}

function settleAll(root: string): JournalName[] {
  const own = beginRun(root);
  try {
    const journals = takeOver(own).map((run) => {
      const journal = settle(root, run);
      rmdirSync(run);
      return journal;
    });
    const work = dirname(own);
    return [...journals, settle(root, work, runsIn(work))].filter((name) => name !== undefined);
  } finally {
    endRun(own);
  }
}

/** Gives sentences for the user, or throws a `Refusal`. `root` is free of symlinks. */
export function recover(root: string): string[] {
  const shown = (name: string): string => shownLocation(join(root, name));
  const has = (name: string): boolean => refusingSystemErrors(() => statsAt(join(root, name))) !== undefined;
  const notes: string[] = [];
  if (has(WORK_FOLDER)) {
    const interrupted = `An earlier run was interrupted while changing ${shown('')}.`;
    try {
      const outcomes = settleAll(root).map((name) => NOTES[name]);
      notes.push(`${interrupted} ${outcomes.join(' ') || 'Its temporary files have been removed.'}`);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      // The work folder vanishes when another run ends, and a run's folder when another takes it over.
      if (hasCode(error, 'ENOENT')) throw anotherRun();
      throw new Refusal(
        `${interrupted} Recovery failed: ${systemMessageOf(error)}. Your files are safe in ${shown(WORK_FOLDER)}, and the next run will try again.`,
      );
    }
  }
  // Said on every run, since the run that set them aside may have been killed before it could say so.
  if (has(KEPT_FOLDER))
    notes.push(
      `Some files of an interrupted run could not be put in place, usually because another file was there by then. They are in ${shown(KEPT_FOLDER)}. Take what you need, and delete that folder.`,
    );
  return notes;
}
