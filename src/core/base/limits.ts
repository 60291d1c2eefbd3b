const MiB = 1024 * 1024;

/** This tool's own limits. The specification sets none. */
export const LIMITS = {
  marketplaceEntries: 10_000,
  /** Where entries or plugins share files, each has the others checked again, so that work grows with the square. */
  repeatedChecks: 200_000,
  sourceEntries: 200_000,
  sourceBytes: 1024 * MiB,
  pathDepth: 200,
  parsedBytes: 256 * MiB,
  linkBytes: 64 * MiB,
  fileBytes: 4 * MiB,
  frontmatterBytes: 64 * 1024,
  nesting: 100,
  aliasedValues: 100_000,
} as const;

export const OUR_LIMIT = 'This is a limit of this tool, not of the specification.';

/** Input that is refused as a whole. The message is written for the user. */
export class Refusal extends Error {
  override name = 'Refusal';
}

/** Something that could not be fetched. A later try may get it, so no result is given without it. */
export class Unavailable extends Refusal {
  override name = 'Unavailable';
}

/** Trying again would give the same, so it may stand in a result. */
export function isFinalRefusal(error: unknown): error is Refusal {
  return error instanceof Refusal && !(error instanceof Unavailable);
}

/** For `catch`: a final refusal gives no result, and anything else is thrown on. */
export function skipRefusal(error: unknown): undefined {
  if (!isFinalRefusal(error)) throw error;
}
