// What each reading does with a fact. The page needs only the readings' names.
import * as fields from '../load/skills/field-rules.ts';
import * as frontmatter from '../load/skills/frontmatter-rules.ts';
import { anyOf, factsOf } from './fact-tests.ts';
import type { FactTest } from './fact-tests.ts';
import type { Reading } from './readings.ts';

/** What the Agent Skills guide for client authors would let through. */
const FORGIVABLE = anyOf(
  factsOf(frontmatter.unquotedColon),
  factsOf(fields.noName),
  factsOf(fields.invalidName),
  factsOf(fields.nameMismatch),
  factsOf(fields.descriptionTooLong),
  factsOf(fields.compatibilityLength),
  factsOf(fields.toolsNotText),
  factsOf(fields.optionalNotText),
  factsOf(fields.metadataNotAMap),
  factsOf(fields.metadataNested),
);

/** Sound by the specification, yet some real loader refuses it. */
const RISKY = anyOf(factsOf(fields.nameNotAscii), factsOf(fields.unquotedValue), factsOf(fields.unknownField));

/** The facts that stop their part. */
export const STOPS_IN_READING: Record<Reading, FactTest> = {
  spec: ({ severity }) => severity === 'error',
  lenient: (fact) => fact.severity === 'error' && !FORGIVABLE(fact),
  strict: (fact) => fact.severity === 'error' || RISKY(fact),
};
