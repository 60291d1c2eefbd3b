export const TRANSPORTS = ['stdio', 'streamable-http', 'sse'] as const;
export type Transport = (typeof TRANSPORTS)[number];

/** How narrowly a client reads the Agent Skills specification. The first is the default. */
export const READINGS = ['spec', 'lenient', 'strict'] as const;
export type Reading = (typeof READINGS)[number];

export interface ClientProfile {
  /** Links and saved workspaces hold it, so it is permanent. */
  id: string;
  label: string;
  /** Component types and transports. */
  lacks: readonly ('skills' | 'mcp' | 'hooks' | Transport)[];
  /** The extension namespace that it reads. */
  namespace?: string;
  /** The namespace is known only from third parties. */
  isHearsay?: true;
  /** For a named client: its page on plugins. */
  setup?: string;
  /** It is known to refuse a plugin that declares the draft. */
  refusesDraft?: true;
}

export const FULL_CLIENT: ClientProfile = { id: 'full', label: 'Full client', lacks: [] };

/** §11.2: each of these conforms. */
export const GENERIC_CLIENTS: readonly ClientProfile[] = [
  FULL_CLIENT,
  { id: 'skills-only', label: 'Skills only', lacks: ['mcp', 'hooks'] },
  { id: 'mcp-only', label: 'MCP only', lacks: ['skills', 'hooks'] },
  { id: 'stdio-only', label: 'Local servers only', lacks: ['streamable-http', 'sse'] },
  { id: 'remote-only', label: 'Remote servers only', lacks: ['stdio'] },
];

/** The day of the official list of compatible clients that these come from. No client was run. */
export const DECLARED_ON = '2026-08-20';

export const NAMED_CLIENTS: readonly ClientProfile[] = [
  {
    id: 'vscode',
    label: 'VS Code',
    lacks: ['hooks'],
    namespace: 'com.github.copilot',
    setup: 'https://code.visualstudio.com/docs/agent-customization/agent-plugins',
  },
  {
    id: 'github-copilot',
    label: 'GitHub Copilot',
    lacks: ['hooks'],
    namespace: 'com.github.copilot',
    setup: 'https://docs.github.com/en/copilot/concepts/agents/about-plugins',
  },
  { id: 'cursor', label: 'Cursor', lacks: ['hooks'], setup: 'https://cursor.com/docs/plugins' },
  {
    id: 'codex',
    label: 'ChatGPT & Codex',
    lacks: ['hooks', 'sse'],
    namespace: 'com.openai',
    setup: 'https://developers.openai.com/plugins',
    refusesDraft: true,
  },
  {
    id: 'kiro',
    label: 'Kiro',
    lacks: ['hooks'],
    namespace: 'dev.kiro',
    isHearsay: true,
    setup: 'https://kiro.dev/docs/powers/',
  },
  {
    id: 'hermes',
    label: 'Hermes Agent',
    lacks: ['hooks', 'sse'],
    namespace: 'com.nousresearch.hermes',
    setup: 'https://hermes-agent.nousresearch.com/docs/developer-guide/plugins',
    refusesDraft: true,
  },
  {
    id: 'openclaw',
    label: 'OpenClaw',
    lacks: ['hooks'],
    namespace: 'ai.openclaw',
    setup: 'https://docs.openclaw.ai/plugins/bundles',
  },
  {
    id: 'grok-bot',
    label: 'Grok Bot',
    lacks: ['hooks'],
    setup: 'https://docs.x.ai/grok-bot/skills-routines-and-automations',
  },
  {
    id: 'nanoclaw',
    label: 'NanoClaw',
    lacks: ['hooks', 'sse'],
    namespace: 'ai.nanoco.nanoclaw',
    setup: 'https://github.com/nanocoai/nanoclaw/blob/main/docs/templates.md',
    refusesDraft: true,
  },
];

export const CLIENTS: readonly ClientProfile[] = [...GENERIC_CLIENTS, ...NAMED_CLIENTS];

export function findClient(id: string = FULL_CLIENT.id): ClientProfile | undefined {
  return CLIENTS.find((client) => client.id === id);
}
