import type { RuleId } from '../../core/report/catalogue.ts';
import { CLIENT_RULES } from './clients.ts';
import { DRAFT_RULES } from './draft.ts';
import type { Explanation } from './explanation.ts';
import { FILE_RULES } from './files.ts';
import { HOOK_RULES } from './hooks.ts';
import { LAYOUT_RULES } from './layouts.ts';
import { MANIFEST_RULES } from './manifest.ts';
import { MARKETPLACE_RULES } from './marketplaces.ts';
import { MCP_RULES } from './mcp.ts';
import { SKILL_RULES } from './skills.ts';

export const EXPLANATIONS: Record<RuleId, Explanation> = {
  ...FILE_RULES,
  ...MANIFEST_RULES,
  ...SKILL_RULES,
  ...MCP_RULES,
  ...LAYOUT_RULES,
  ...HOOK_RULES,
  ...MARKETPLACE_RULES,
  ...CLIENT_RULES,
  ...DRAFT_RULES,
};
