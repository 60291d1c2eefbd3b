// Keeps a command from reading a folder that is half way through a change. It writes nothing.
import { dirname, join, relative } from 'node:path';
import { WORK_FOLDER } from '../../../core/base/files/path-names.ts';
import { isWithin } from '../../../core/base/files/tree.ts';
import { Refusal } from '../../../core/base/limits.ts';
import { visible } from '../../../core/base/text/wording.ts';
import { withSlashes } from '../checkout.ts';
import { ignoringSystemErrors, refusingSystemErrors } from '../system-errors.ts';
import { JOURNAL, readJournal, runsIn } from './journal.ts';
import { statsAt } from './stats.ts';

/** `inner` is the part of the folder that matters, `''` for all of it. */
function isHalfChanged(folder: string, inner: string): boolean {
  const work = join(folder, WORK_FOLDER);
  if (!statsAt(work)?.isDirectory()) return false;
  return ['', ...runsIn(work)].some((run) => {
    const { name, origins, destinations } = readJournal(join(work, run));
    const paths = name === JOURNAL.done ? [] : [...origins, ...destinations];
    return paths.some(({ path }) => isWithin(path, inner) || isWithin(inner, path));
  });
}

/** Never shortened, since the user has to find it. */
export function shownLocation(location: string): string {
  const way = relative('.', location);
  return `\`${visible(way.startsWith('..') ? location : way || '.')}\``;
}

function halfChanged(folder: string): Refusal {
  return new Refusal(
    `${shownLocation(folder)} is half changed: a command that writes to it was interrupted, or is still running. Run that command again, or \`fix\` on that folder, and it will first finish or undo the change.`,
  );
}

export function checkNotHalfChanged(folder: string): void {
  if (refusingSystemErrors(() => isHalfChanged(folder, ''))) throw halfChanged(folder);
}

/** A change to a whole repository has its work folder above each plugin. `location` is free of symlinks. */
export function checkNotHalfChangedFromAbove(location: string): void {
  for (let below = location; below !== dirname(below); below = dirname(below)) {
    const folder = dirname(below);
    // Another user's work folder, as in `/tmp`, must not block everything below it.
    if (ignoringSystemErrors(() => isHalfChanged(folder, withSlashes(relative(folder, location)))))
      throw halfChanged(folder);
  }
}
