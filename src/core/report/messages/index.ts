import { memoised } from '../../base/memoised.ts';
import type { Fact } from '../../load/rules/inspection.ts';
import { CLIENT_MESSAGES } from './clients.ts';
import { DRAFT_MESSAGES } from './draft.ts';
import { FILE_MESSAGES } from './files.ts';
import { HOOK_MESSAGES } from './hooks.ts';
import { LAYOUT_MESSAGES } from './layouts.ts';
import { MANIFEST_MESSAGES } from './manifest.ts';
import { MARKETPLACE_MESSAGES } from './marketplaces.ts';
import { MCP_MESSAGES } from './mcp.ts';
import type { Messages, Wording } from './messages.ts';
import { SERVER_MESSAGES } from './servers.ts';
import { SKILL_MESSAGES } from './skills.ts';

const MESSAGES: Messages<string> = {
  ...FILE_MESSAGES,
  ...MANIFEST_MESSAGES,
  ...SKILL_MESSAGES,
  ...MCP_MESSAGES,
  ...SERVER_MESSAGES,
  ...LAYOUT_MESSAGES,
  ...HOOK_MESSAGES,
  ...MARKETPLACE_MESSAGES,
  ...DRAFT_MESSAGES,
  ...CLIENT_MESSAGES,
};

// A fact's data was checked against its rule when it was reported. As a method, each message may name its own type.
type AnyMessage = { word(data: object, word: (other: Fact) => Wording): Wording }['word'];
const BY_RULE = new Map<string, AnyMessage>(Object.entries(MESSAGES));

// The facts of an unchanged skill are kept from one keystroke to the next, and masking their quotes is slow.
/** The one place where a fact becomes a sentence. */
export const wordingOf = memoised((fact: Fact): Wording => {
  const wording = BY_RULE.get(fact.rule.id)?.(fact.data, wordingOf);
  if (!wording) throw new Error(`The rule ${fact.rule.id} is not in the catalogue.`);
  return wording;
});
