import type { ClientProfile } from './profile.ts';

export const GROK_BOT: ClientProfile = {
  id: 'grok-bot',
  label: 'Grok Bot',
  components: ['skills', 'mcp'],
  transports: ['stdio', 'streamable-http', 'sse'],
  setup: 'https://docs.x.ai/grok-bot/skills-routines-and-automations',
};
