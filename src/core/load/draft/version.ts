// The 1.1.0 working draft. Every difference from 1.0.0 is in this folder, and is loaded only for its preview.
import mcp from '../../../../schemas/1.1.0/mcp.schema.json' with { type: 'json' };
import plugin from '../../../../schemas/1.1.0/plugin.schema.json' with { type: 'json' };
import { DRAFT_REVISION, DRAFT_VERSION } from '../../spec/identifiers.ts';
import { inDraft } from '../../spec/sections.ts';
import { ASSETS } from '../assets/assets.ts';
import { HOOKS } from '../hooks/hooks.ts';
import type { SpecVersion } from '../versions.ts';
import * as validators from './validators.generated.js';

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
  additions: [HOOKS, ASSETS],
  locate: inDraft,
};
