/** Lengths count UTF-16 units. `goals` and `changes` count all in the file, at any depth. */
export const EXERCISE_LIMITS = {
  length: 400_000,
  frontmatterLength: 128_000,
  goals: 1000,
  changes: 1000,
  attempts: 100,
  findings: 100,
} as const;
