/** Lengths count UTF-16 units. Each limit is for the whole file, at any depth. */
export const EXERCISE_LIMITS = {
  /** Also of the frontmatter, once its aliases are followed. */
  length: 400_000,
  frontmatterLength: 128_000,
  goals: 1000,
  changes: 1000,
  attempts: 100,
  /** A file counts once for each change to it. */
  changedLength: 4_000_000,
  copiedPaths: 10_000,
  /** What the goals read, over the starting files and every solution. A text counts once for each test of it. */
  testedLength: 20_000_000,
  findings: 100,
} as const;
