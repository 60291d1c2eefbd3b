import type { FileLiterals } from '../../core/base/files/memory.ts';
import type { FolderNode } from '../../core/base/files/tree.ts';
import type { LoadOptions } from '../../core/clients/options.ts';
import type { PluginReport } from '../../core/report/types.ts';
import type { SectionId } from '../../core/spec/sections.ts';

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

export interface Lesson extends LessonContent {
  /** It is part of a permanent address, and the key of saved progress. */
  id: string;
  title: string;
}

/** In every text, backticks mark code. */
export interface LessonContent {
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
