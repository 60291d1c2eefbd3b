import mcp from '../../../schemas/1.1.0/mcp.schema.json' with { type: 'json' };
import plugin from '../../../schemas/1.1.0/plugin.schema.json' with { type: 'json' };
import { DRAFT_REVISION, DRAFT_VERSION } from '../spec/identifiers.ts';
import { inDraft } from '../spec/sections.ts';
import { ASSETS } from './assets/assets.ts';
import type { SpecVersion } from './context/context.ts';
import { HOOKS } from './hooks/hooks.ts';
import { MCP } from './mcp/mcp.ts';
import * as validators from './schema/draft-validators.generated.js';
import { SKILLS } from './skills/skills.ts';

/** The 1.1.0 working draft. It is fetched when its preview is switched on. */
export const DRAFT: SpecVersion = {
  id: DRAFT_VERSION,
  draft: DRAFT_REVISION,
  shapes: {
    manifest: { schema: plugin, validate: validators.manifest },
    mcpTop: { schema: mcp.$defs.top, validate: validators.mcpTop },
    stdio: { schema: mcp.$defs.stdio, validate: validators.stdio },
    remote: { schema: mcp.$defs.remote, validate: validators.remote },
  },
  forgivesExtensions: false,
  components: [SKILLS, MCP, HOOKS],
  reserved: [ASSETS],
  locate: inDraft,
};
