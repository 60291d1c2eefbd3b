import { counted, listed, visible } from '../../core/base/text/wording.ts';
import type { Effect } from '../../core/report/effect.ts';
import type { Comparison } from '../../core/tools/compare/compare.ts';
import type { ReviewChanges } from '../../core/tools/compare/review-changes.ts';
import { CHANGE_WORDS, partsOf, removedInWords, reviewHeadline, SCOPE } from '../../core/tools/compare/review-words.ts';
import type { FileDiff } from '../../core/tools/diff/file-diff.ts';
import { effectText } from '../effect-text.ts';
import { itemLines } from '../review.ts';
import { colours } from '../tree-text.ts';
import type { Failure } from './gates.ts';
import type { Presence } from './pairs.ts';

export interface Compared extends Comparison {
  root: string;
  presence: Presence;
  failures: Failure[];
}

function diffLines({ path, change, notes, hunks }: FileDiff): string[] {
  const paint = (line: string): string =>
    (line.startsWith('+') ? colours.green : line.startsWith('-') ? colours.red : String)(
      visible(line.replaceAll('\t', '  ')),
    );
  return [
    '',
    colours.bold(`${change} ${visible(path)}`),
    ...notes,
    ...hunks.flatMap(({ line, lines }) => [colours.dim(`@@ line ${line}`), ...lines.map(paint)]),
  ];
}

function reviewLines(review: ReviewChanges): string[] {
  const { changes, removed, caveats } = review;
  return [
    colours.bold(`${reviewHeadline(review)}.`),
    colours.dim(SCOPE),
    ...caveats,
    ...partsOf(changes).flatMap(({ title, tally, changes: own }) => [
      '',
      `${colours.bold(title)}: ${tally}`,
      ...own.flatMap(({ change, item }) => {
        const [first = '', ...rest] = itemLines(item);
        return [`  ${colours.yellow(`${CHANGE_WORDS[change]}:`)} ${first.trimStart()}`, ...rest];
      }),
    ]),
    ...(removed.length > 0 ? ['', colours.dim(`Removed: ${listed(removed.map(removedInWords))}.`)] : []),
  ];
}

/** The reasons above the table name them, and as done, where the table would speak of a plan. */
function withoutLosses(effect: Effect): Effect {
  return { ...effect, lost: [] };
}

/** All but the files' own differences. */
function summaryLines({ presence, review, bump, reasons, version, components, effects }: Compared): string[] {
  if (presence === 'gone') return ['The later release does not have this plugin.'];
  if (presence === 'new') return ['The earlier release does not have this plugin.', ...reviewLines(review)];
  return [
    ...reviewLines(review),
    '',
    `${colours.bold(`Version bump needed: ${bump}.`)} ${version.sentence}`,
    colours.dim('This is advice based on §10.2, not a rule of the specification.'),
    '',
    ...reasons.map((reason) => `  ${reason.bump.padEnd(5)}  ${reason.text}`),
    ...(effects.some(({ gained, lost }) => gained.length + lost.length > 0)
      ? ['', effectText(effects.map(withoutLosses), ['Earlier', 'Now']).trimEnd()]
      : []),
    ...(components.length > 0 ? ['', colours.bold('Components')] : []),
    ...components.map(({ kind, name, change }) => `  ${change.padEnd(7)}  ${kind} ${visible(name)}`),
  ];
}

export function comparisonText(plugin: Compared): string {
  return [...summaryLines(plugin), ...(plugin.presence === 'both' ? plugin.files.flatMap(diffLines) : [])].join('\n');
}

export function pluginsText(plugins: readonly Compared[]): string {
  const differing = plugins.filter(
    ({ presence, bump, files, review, failures }) =>
      presence !== 'both' || bump !== 'none' || files.length + review.changes.length + failures.length > 0,
  );
  return [
    ...differing.flatMap((plugin) => [colours.bold(`== ${visible(plugin.root)}`), ...summaryLines(plugin), '']),
    `Compared ${counted(plugins.length, 'plugin')}, and found a difference in ${differing.length}.`,
    ...(differing.length > 0 ? ['To see how the files of one differ, use --root in place of --recursive.'] : []),
  ].join('\n');
}
