import type { ModelledClient } from '../profile.ts';
import { CLAUDE_CODE } from './claude-code/index.ts';
import { CODEX } from './codex/index.ts';
import { GITHUB_COPILOT } from './github-copilot/index.ts';
import type { ClientModel } from './model.ts';
import { OPENCLAW } from './openclaw/index.ts';

// Every verdict counts the clients that we run. The others are fetched when they are asked for.
const MODELS: Record<ModelledClient['id'], () => ClientModel | Promise<ClientModel>> = {
  codex: () => CODEX,
  'github-copilot': () => GITHUB_COPILOT,
  'claude-code': () => CLAUDE_CODE,
  openclaw: () => OPENCLAW,
  vscode: async () => (await import('./vscode/index.ts')).VSCODE,
  hermes: async () => (await import('./hermes/index.ts')).HERMES,
  nanoclaw: async () => (await import('./nanoclaw/index.ts')).NANOCLAW,
};

export async function modelOf({ id }: ModelledClient): Promise<ClientModel> {
  return MODELS[id]();
}
