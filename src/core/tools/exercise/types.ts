// What the page gets of an exercise. It is all plain data.
import type { Edit } from '../../base/files/edits.ts';
import type { Range } from '../../base/text/location.ts';
import type { LoadOptions } from '../../clients/options.ts';
import type { SectionId } from '../../spec/sections.ts';

export const TAGS = [
  ...(['p', 'h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'blockquote', 'pre', 'hr', 'ul', 'ol', 'li'] as const),
  ...(['table', 'thead', 'tbody', 'tr', 'th', 'td', 'code', 'em', 'strong', 's', 'br', 'a'] as const),
];

/** Markdown as a tree. A string is only ever text. `br` and `hr` have no children. */
export type Markup = string | MarkupElement;

export interface MarkupElement {
  tag: (typeof TAGS)[number];
  children: Markup[];
  /** For `a`. It starts with `http://`, `https://`, `mailto:` or `#`. */
  href?: string;
  /** For an `ol` that does not start at 1. */
  start?: number;
}

export interface Question {
  text: Markup[];
  /** Saved progress refers to a choice by its id. */
  choices: { id: string; text: Markup[] }[];
  answer: string;
  reason: Markup[];
}

/** Only `body` holds blocks. Every other text fits inside a paragraph. */
export interface Exercise {
  title: string;
  lang?: string;
  /** By the language, or else by the first letter of the title. */
  dir: 'ltr' | 'rtl';
  section?: SectionId;
  open?: string;
  /** What the result is shown with at first. A goal is judged in its own client. */
  options: LoadOptions;
  offersFixes: boolean;
  body: Markup[];
  question?: Question;
  task: Markup[];
  goals: Markup[][];
  hints: Markup[][];
  /** From the starting files to the solved ones. */
  solution?: Edit[];
}

/** A mistake in `EXERCISE.md`. Backticks mark code. */
export interface ExerciseFinding {
  severity: 'error' | 'warning';
  message: string;
  hint: string;
  range: Range;
}

export interface ExerciseReading {
  /** As much as could be read, also when there are errors. */
  exercise: Exercise;
  findings: ExerciseFinding[];
  /** The file only happens to have that name. Its findings say what it lacks to be an exercise. */
  isUnrelated: boolean;
}

/** Backticks mark code in `reason`, which is always in English. */
export type GoalResult = { state: 'met'; reason?: undefined } | { state: 'open' | 'not-checked'; reason: string };

export interface Judgement {
  /** In the order of the exercise's goals. */
  goals: GoalResult[];
  /** There is a goal, every goal is met, and the exercise has no error. */
  isComplete: boolean;
}

export interface AuthorCheck {
  /** No item failed. */
  passes: boolean;
  items: CheckItem[];
}

export interface CheckItem {
  kind: 'file' | 'start' | 'solution' | 'right' | 'wrong' | 'question';
  state: 'passed' | 'failed' | 'not-checked';
  /** A whole sentence that says what was found. Backticks mark code. */
  text: string;
  /** What it is about, in `EXERCISE.md`. */
  range?: Range;
}
