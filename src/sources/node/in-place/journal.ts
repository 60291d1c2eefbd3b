// Where each entry of a run's folder belongs. The journal is written once, and renamed as the run goes on.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { statsAt } from './stats.ts';

/** The journal's name says what to do if the run stops now. */
export const JOURNAL = {
  undo: 'undo.txt',
  finish: 'finish.txt',
  done: 'done.txt',
  /** Version 0.1.0 listed only where entries came from, directly in the work folder. */
  older: 'index.txt',
} as const;
export type JournalName = (typeof JOURNAL)[keyof typeof JOURNAL];

export interface Step {
  /** `old-` moves to another path, `gone-` is replaced or removed, and `new-` is new content. */
  entry: string;
  path: string;
}

interface Journal {
  /** Where entries came from. In both lists, a folder comes before what lies in it. */
  origins: Step[];
  destinations: Step[];
}

const LINE = /^((?:old|gone|new)-\d+) (to )?(".*")$/s;
const MOST_BYTES = 2 ** 27;

export function writeJournal(folder: string, { origins, destinations }: Journal): void {
  const lines = [
    ...origins.map(({ entry, path }) => `${entry} ${JSON.stringify(path)}\n`),
    ...destinations.map(({ entry, path }) => `${entry} to ${JSON.stringify(path)}\n`),
  ];
  writeFileSync(join(folder, JOURNAL.undo), lines.join(''), { flag: 'wx', flush: true });
}

function pathIn(json: string): string | undefined {
  try {
    const path: unknown = JSON.parse(json);
    return typeof path === 'string' ? path : undefined;
  } catch {
    return undefined;
  }
}

/** A journal may be cut short or come with a stranger's plugin. A damaged line is skipped, and no path is checked here. */
export function readJournal(folder: string): Journal & { name?: JournalName } {
  const journal: Journal = { origins: [], destinations: [] };
  for (const name of Object.values(JOURNAL)) {
    const stats = statsAt(join(folder, name));
    if (!stats?.isFile() || stats.size > MOST_BYTES) continue;
    for (const [line] of readFileSync(join(folder, name), 'utf8').matchAll(/[^\r\n]+/g)) {
      const [, entry, to, json] = LINE.exec(line) ?? [];
      const path = json === undefined ? undefined : pathIn(json);
      if (entry && path !== undefined) (to ? journal.destinations : journal.origins).push({ entry, path });
    }
    return { ...journal, name };
  }
  return journal;
}

/** The names of the runs' folders in a work folder. */
export function runsIn(work: string): string[] {
  return readdirSync(work, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name.startsWith('run-'))
    .map(({ name }) => name);
}
