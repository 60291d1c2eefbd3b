// Exercises, loaded on first use.
import { checkExercise, judgeExercise } from '../core/tools/exercise/check.ts';
import { readExercise } from '../core/tools/exercise/read.ts';
import type { AuthorCheck, ExerciseReading, Judgement } from '../core/tools/exercise/types.ts';
import { filesIn } from '../sources/snapshot.ts';
import type { Snapshot } from '../sources/snapshot.ts';

export interface ExerciseSource {
  /** The starting files. For an author, these are the files as they are now. */
  start: Snapshot;
  /** A lesson's `EXERCISE.md`, which is not among its files. */
  text?: string;
}

export function read({ start, text }: ExerciseSource): Promise<ExerciseReading> {
  return readExercise(filesIn(start), text);
}

export function judge({ start, text }: ExerciseSource, now: Snapshot): Promise<Judgement> {
  return judgeExercise(filesIn(start), filesIn(now), text);
}

export function check({ start, text }: ExerciseSource): Promise<AuthorCheck> {
  return checkExercise(filesIn(start), text);
}
