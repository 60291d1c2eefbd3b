import draftMcp from '../../../schemas/1.1.0/mcp.schema.json' with { type: 'json' };
import draftPlugin from '../../../schemas/1.1.0/plugin.schema.json' with { type: 'json' };
import { CURRENT_VERSION, DRAFT_REVISION, DRAFT_VERSION } from '../spec/identifiers.ts';
import { SCHEMAS } from '../spec/schemas.ts';
import { inDraft } from '../spec/sections.ts';
import { ASSETS } from './assets/assets.ts';
import type { SpecVersion } from './context/context.ts';
import { HOOKS } from './hooks/hooks.ts';
import { MCP } from './mcp/mcp.ts';
import * as draftValidators from './schema/draft-validators.generated.js';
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

/** The 1.1.0 working draft. */
export const DRAFT: SpecVersion = {
  id: DRAFT_VERSION,
  draft: DRAFT_REVISION,
  shapes: {
    manifest: { schema: draftPlugin, validate: draftValidators.manifest },
    mcpTop: { schema: draftMcp.$defs.top, validate: draftValidators.mcpTop },
    stdio: { schema: draftMcp.$defs.stdio, validate: draftValidators.stdio },
    remote: { schema: draftMcp.$defs.remote, validate: draftValidators.remote },
  },
  forgivesExtensions: false,
  components: [SKILLS, MCP, HOOKS],
  reserved: [ASSETS],
  locate: inDraft,
};
