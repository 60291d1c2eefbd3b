import { TRANSPORTS, TYPE_KINDS } from '../spec/components.ts';
import { CODEX } from './codex.ts';
import { CURSOR } from './cursor.ts';
import { GITHUB_COPILOT } from './github-copilot.ts';
import { GROK_BOT } from './grok-bot.ts';
import { HERMES } from './hermes.ts';
import { KIRO } from './kiro.ts';
import { NANOCLAW } from './nanoclaw.ts';
import { OPENCLAW } from './openclaw.ts';
import type { ClientProfile } from './profile.ts';
import { VSCODE } from './vscode.ts';

export const FULL_CLIENT: ClientProfile = {
  id: 'full',
  label: 'Full client',
  components: TYPE_KINDS,
  transports: TRANSPORTS,
};

/** §11.2: each of these conforms. */
export const GENERIC_CLIENTS: readonly ClientProfile[] = [
  FULL_CLIENT,
  { ...FULL_CLIENT, id: 'skills-only', label: 'Skills only', components: ['skills'] },
  { ...FULL_CLIENT, id: 'mcp-only', label: 'MCP only', components: ['mcp'] },
  { ...FULL_CLIENT, id: 'stdio-only', label: 'Local servers only', transports: ['stdio'] },
  { ...FULL_CLIENT, id: 'remote-only', label: 'Remote servers only', transports: ['streamable-http', 'sse'] },
];

/** The day of the official list of compatible clients that these come from. No client was run. */
export const DECLARED_ON = '2026-08-20';

export const NAMED_CLIENTS: readonly ClientProfile[] = [
  VSCODE,
  GITHUB_COPILOT,
  CURSOR,
  CODEX,
  KIRO,
  HERMES,
  OPENCLAW,
  GROK_BOT,
  NANOCLAW,
];

export const CLIENTS: readonly ClientProfile[] = [...GENERIC_CLIENTS, ...NAMED_CLIENTS];

export function findClient(id: string = FULL_CLIENT.id): ClientProfile | undefined {
  return CLIENTS.find((client) => client.id === id);
}
