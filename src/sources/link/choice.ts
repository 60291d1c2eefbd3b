import type { FolderNode } from '../../core/base/files/tree.ts';
import { asCode, counted, listed, listedUpTo, plural } from '../../core/base/text/wording.ts';
import type { ExerciseDamage } from '../../core/tools/exercise/sharing.ts';

export const DEPTHS = ['everything', 'loader', 'frontmatter'] as const;
export type Depth = (typeof DEPTHS)[number];

/** Chat tools, mail and documentation sites start to cut links above this. */
export const SAFE_LINK_LENGTH = 8000;

const MOST_NAMED = 10;

/** What the sender lets into a link besides the default. */
export interface ShareChoices {
  /** The paths of further files. */
  added?: readonly string[];
  /** The paths of files that are published already, and so go as they are. */
  published?: readonly string[];
  /** The values not to mask. */
  unmasked?: readonly string[] | 'all';
}

export interface MaskedPlace {
  path: string;
  line: number;
  /** The key, flag or label that the value stands under. It may be empty. */
  key: string;
  /** The rest of the word that the value is a part of. */
  before: string;
  after: string;
}

export interface MaskedValue {
  value: string;
  /** Its name or its shape says that it is a secret. Otherwise it only might be one. */
  isLikely: boolean;
  places: [MaskedPlace, ...MaskedPlace[]];
}

/** What the receiver of a link does not get. */
export interface LeftOut extends ExerciseDamage {
  /** It includes those that the sender put back. */
  masked: MaskedValue[];
  /** The files that lose some of their lines. */
  cut: string[];
  /** The files whose path travels without their content. */
  withheld: string[];
  /** Credential files. Their content is never in a link. */
  credentials: string[];
  /** The files that the sender can add, or has added. */
  optional: string[];
  pathsLeftOut: number;
  /** How many files git ignores. The link does not even name them. */
  ignored: number;
  /** The masked values that the exercise needs. */
  neededByExercise: string[];
  /** The receiver would get other statuses, errors or warnings. */
  changesResult: boolean;
}

export interface LinkChoice extends LeftOut {
  depth: Depth;
  /** The link from `#` on. Left out when no browser would open it. */
  hash: string | undefined;
  /** What the receiver gets. Left out, with empty lists, when there is too much to search it for secrets. */
  root: FolderNode | undefined;
  /** The files that it holds or lists from outside the plugin. Like all paths here, theirs start at the plugin. */
  outside: string[];
}

export function fits(base: string, { hash }: Pick<LinkChoice, 'hash'>): boolean {
  return hash !== undefined && base.length + hash.length < SAFE_LINK_LENGTH;
}

/** The fullest one that fits. Every file goes only when the sender asks for that. */
export function defaultChoice(base: string, choices: readonly LinkChoice[]): LinkChoice | undefined {
  return choices.find((choice) => choice.depth !== 'everything' && fits(base, choice));
}

/** For when none fits. */
export function shortestChoice(choices: readonly LinkChoice[]): LinkChoice | undefined {
  return choices.findLast((choice) => choice.depth !== 'everything' && choice.root);
}

export function ignoredInWords(count: number, carrier: 'link' | 'patch' | 'zip'): string {
  return `The ${carrier} leaves out ${counted(count, 'file')} that git ignores.`;
}

/** `outside` is not empty. */
export function outsideInWords(outside: readonly string[]): string {
  return `From outside the plugin, the link includes what clients need to install it: ${listedUpTo(outside.map(asCode), MOST_NAMED)}. The entries of other plugins are left out of a marketplace, unless the result depends on them.`;
}

/** The same words for the sender and the receiver. */
export function leftOutInWords(partial: number, withheld: number, paths: number): string[] {
  return [
    ...(partial > 0 ? [`part of ${counted(partial, 'file')}`] : []),
    ...(withheld > 0 ? [`the content of ${counted(withheld, 'file')}`] : []),
    ...(paths > 0 ? [`all of ${counted(paths, partial + withheld > 0 ? 'other file' : 'file')}`] : []),
  ];
}

/** It quotes no goal, since a goal may hold the very value that is masked. */
export function damageInWords({ changedGoals, changesExercise }: ExerciseDamage): string | undefined {
  const numbers = changedGoals.map(({ number }) => String(number));
  if (numbers.length > 0)
    return `Masking or leaving out content changes ${plural(numbers.length, 'goal')} ${listed(numbers)} of the exercise.`;
  return changesExercise
    ? 'Masking or leaving out content changes the settings or the solution of the exercise.'
    : undefined;
}
