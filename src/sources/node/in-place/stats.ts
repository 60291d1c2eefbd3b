import { lstatSync } from 'node:fs';
import type { Stats } from 'node:fs';

/** Of the entry itself, also for a symlink. Gives `undefined` when nothing is there. */
export function statsAt(location: string): Stats | undefined {
  return lstatSync(location, { throwIfNoEntry: false });
}
