/** Why a change should not be made unasked. Fix all leaves such a change out, and for a single one the page asks. */
export interface FixProblem {
  /** The path that is moved or removed, or the place of the copy. */
  moved: string;
  /** The file that has the problem, at its place before the change. */
  file: string;
  /** A sentence. Backticks mark code. */
  why: string;
  /** It breaks nothing, and would publish credentials or a file that git ignores. */
  isSecret?: boolean;
}
