// The difference of two reviews in words, for the page and the command line alike.
import { asCode, formatCount, listed, plural } from '../../base/text/wording.ts';
import type { ReviewChange, ReviewChanges } from './review-changes.ts';

/** In the order in which they are shown. */
const PARTS: [part: ReviewChange['part'], title: string, one: string, many: string][] = [
  ['unread', 'Not read', 'unread part', 'unread parts'],
  ['processes', 'Processes it starts', 'process', 'processes'],
  ['hosts', 'Hosts it contacts', 'host', 'hosts'],
  ['installs', 'Install commands', 'install command', 'install commands'],
  ['otherHooks', 'Other hooks', 'other hook', 'other hooks'],
  ['tools', 'Pre-approved tools', 'list of pre-approved tools', 'lists of pre-approved tools'],
  ['scripts', 'Scripts', 'script', 'scripts'],
];

export const CHANGE_WORDS: Record<ReviewChange['change'], string> = {
  added: 'New',
  changed: 'Changed',
  removed: 'Removed',
};

export interface ChangedPart {
  id: ReviewChange['part'];
  title: string;
  /** Such as "4 new, 1 changed". */
  tally: string;
  changes: ReviewChange[];
}

export function partsOf(all: readonly ReviewChange[]): ChangedPart[] {
  return PARTS.flatMap(([id, title]) => {
    const changes = all.filter(({ part }) => part === id);
    const counts = Object.entries(CHANGE_WORDS).flatMap(([change, word]) => {
      const { length } = changes.filter((one) => one.change === change);
      return length > 0 ? `${formatCount(length)} ${word.toLowerCase()}` : [];
    });
    return changes.length > 0 ? { id, title, tally: counts.join(', '), changes } : [];
  });
}

/** Such as "5 processes and 1 host". */
function changesInWords(changes: readonly ReviewChange[]): string {
  return listed(
    PARTS.flatMap(([id, , one, many]) => {
      const { length } = changes.filter(({ part }) => part === id);
      return length > 0 ? `${formatCount(length)} ${plural(length, one, many)}` : [];
    }),
  );
}

export function reviewHeadline({ changes, caveats }: ReviewChanges): string {
  if (changes.length > 0) return `New or changed: ${changesInWords(changes)}`;
  return caveats.length > 0
    ? 'Nothing new to review in what could be compared'
    : 'No process, host, script or pre-approved tool is new or changed';
}

/** A removed row, in one line. */
export function removedInWords({
  part,
  item: { name = '', kind = part === 'hosts' ? 'host' : 'install command' },
}: ReviewChange): string {
  return `${part === 'tools' ? `pre-approved tools of the ${kind}` : kind} ${asCode(name)}`;
}

export const SCOPE =
  'This compares what Review lists, and the plugin’s scripts. Instructions to the model can change what it does too.';

/** The lines that are gone, and then those of now. */
export function beforeAndAfter(
  was: readonly string[],
  now: readonly string[],
): [sign: '-' | '+' | ' ', line: string][] {
  return [
    ...was.filter((line) => !now.includes(line)).map((line): ['-', string] => ['-', line]),
    ...now.map((line): ['+' | ' ', string] => [was.includes(line) ? ' ' : '+', line]),
  ];
}
