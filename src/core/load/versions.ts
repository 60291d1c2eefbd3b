import { CURRENT_VERSION } from '../spec/identifiers.ts';
import { SCHEMAS } from '../spec/schemas.ts';
import type { SpecVersion } from './context/context.ts';
import { MCP } from './mcp/mcp.ts';
import * as validators from './schema/validators.generated.js';
import { SKILLS } from './skills/skills.ts';

export const CURRENT: SpecVersion = {
  id: CURRENT_VERSION,
  shapes: {
    manifest: { schema: SCHEMAS.manifest, validate: validators.manifest },
    mcpTop: { schema: SCHEMAS.mcpTop, validate: validators.mcpTop },
    stdio: { schema: SCHEMAS.stdio, validate: validators.stdio },
    remote: { schema: SCHEMAS.remote, validate: validators.remote },
  },
  forgivesExtensions: true,
  components: [SKILLS, MCP],
  reserved: [],
  locate: (section) => section,
};
