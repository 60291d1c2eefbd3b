import type { ClientProfile } from './profile.ts';

export const NANOCLAW: ClientProfile = {
  id: 'nanoclaw',
  label: 'NanoClaw',
  components: ['skills', 'mcp'],
  transports: ['stdio', 'streamable-http'],
  namespace: 'ai.nanoco.nanoclaw',
  setup: 'https://github.com/nanocoai/nanoclaw/blob/main/docs/templates.md',
  refusesDraft: true,
};
