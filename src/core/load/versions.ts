import type { Section } from '../report/types.ts';
import { CURRENT_VERSION } from '../spec/identifiers.ts';
import { SCHEMAS } from '../spec/schemas.ts';
import type { Schema, ShapeName } from '../spec/schemas.ts';
import type { LoadContext } from './context/context.ts';
import type { Facts } from './rules/inspection.ts';
import type { Shape } from './schema/shape.ts';
import * as validators from './schema/validators.generated.js';

/** All that the loaders know about a version. None of them compares version numbers. */
export interface SpecVersion {
  id: string;
  /** For a draft: the revision that it follows. */
  draft?: string;
  shapes: Record<ShapeName, Shape>;
  /** Whether a plugin still loads when its `extensions` is not an object. */
  forgivesExtensions: boolean;
  /** What it defines at the top of a plugin besides `skills` and `mcp.json`. */
  additions: readonly Addition[];
  /** Where this version's text has a section. */
  locate: (section: Section) => Section;
}

export interface Addition {
  /** The top-level names that it accounts for. The first is its own. */
  paths: readonly string[];
  inspect: (context: LoadContext) => Promise<Facts[]>;
  /** For a JSON file: what hover and completion go by. */
  schema?: Schema;
}

export const CURRENT: SpecVersion = {
  id: CURRENT_VERSION,
  shapes: {
    manifest: { schema: SCHEMAS.manifest, validate: validators.manifest },
    mcpTop: { schema: SCHEMAS.mcpTop, validate: validators.mcpTop },
    stdio: { schema: SCHEMAS.stdio, validate: validators.stdio },
    remote: { schema: SCHEMAS.remote, validate: validators.remote },
  },
  forgivesExtensions: true,
  additions: [],
  locate: (section) => section,
};
