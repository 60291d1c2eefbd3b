import type { FileLiterals } from '../../core/files/memory.ts';
import type { FolderNode } from '../../core/files/tree.ts';
import type { Kind, Outcome, PluginReport, Status } from '../../core/report.ts';
import type { LoadOptions } from '../../core/spec/options.ts';
import type { SectionId } from '../../core/spec/sections.ts';
import { findingsIn, flatten } from '../../core/summary/outcomes.ts';

/** Something that is true of a report, or not. Nothing in a lesson looks at the text, so any right answer passes. */
export interface Claim {
  text: string;
  holds: (report: PluginReport) => boolean;
}

/** It may also ask where a path leads. */
interface Goal {
  text: string;
  holds: (report: PluginReport, root: FolderNode) => boolean;
}

/** In every text, backticks mark code. */
export interface Lesson {
  /** It is part of a permanent address, and the key of saved progress. */
  id: string;
  title: string;
  section: SectionId;
  paragraphs: string[];
  files: FileLiterals;
  open: string;
  options?: LoadOptions;
  question: string;
  /** By an id that saved progress refers to. A test checks that `answer` is the only one that holds. */
  choices: Record<string, Claim>;
  answer: string;
  reason: string;
  task: string;
  goals: Goal[];
  hints: string[];
  /** All of the files, solved. */
  solution: FileLiterals;
}

export function outcomeOf({ outcome }: PluginReport, id: string): Outcome | undefined {
  return flatten(outcome).find((candidate) => candidate.id === id);
}

export function is(report: PluginReport, id: string, status: Status): boolean {
  return outcomeOf(report, id)?.status === status;
}

export function loaded({ outcome }: PluginReport, kind: Kind): Outcome[] {
  return flatten(outcome).filter((candidate) => candidate.kind === kind && candidate.status === 'loaded');
}

/** Exactly these entries of the kind load. */
export function only(kind: Kind, text: string, ...names: string[]): Claim {
  return {
    text,
    holds: (report) =>
      loaded(report, kind)
        .map(({ name }) => name)
        .toSorted()
        .join() === names.toSorted().join(),
  };
}

export function atLeast(count: number, kind: Kind, text: string): Claim {
  return { text, holds: (report) => loaded(report, kind).length >= count };
}

export const CONFORMS: Claim = { text: 'The plugin conforms', holds: ({ conforms }) => conforms };

export const NO_WARNINGS: Claim = {
  text: 'It conforms, with no warning',
  holds: ({ outcome }) => findingsIn(outcome).every(({ severity }) => severity === 'note'),
};

export const REJECTED: Claim = { text: 'It rejects the plugin', holds: (report) => is(report, 'plugin', 'failed') };
