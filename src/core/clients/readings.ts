import * as fields from '../load/skills/field-rules.ts';
import * as frontmatter from '../load/skills/frontmatter-rules.ts';
import { factsOf } from './profile.ts';
import type { Quirks } from './profile.ts';

/** How narrowly a client reads the Agent Skills specification. The first is the default. */
export const READINGS = ['spec', 'lenient', 'strict'] as const;
export type Reading = (typeof READINGS)[number];

export const QUIRKS_OF_READING: Record<Reading, Quirks> = {
  spec: {},
  // What the Agent Skills guide for client authors would let through.
  lenient: {
    tolerates: [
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
    ],
  },
  // Sound by the specification, yet some real loader refuses it.
  strict: { refuses: [factsOf(fields.nameNotAscii), factsOf(fields.unquotedValue), factsOf(fields.unknownField)] },
};
