import type { ClientProfile } from './profile.ts';

export const CODEX: ClientProfile = {
  id: 'codex',
  label: 'ChatGPT & Codex',
  components: ['skills', 'mcp'],
  transports: ['stdio', 'streamable-http'],
  namespace: 'com.openai',
  setup: 'https://developers.openai.com/plugins',
  refusesDraft: true,
};
