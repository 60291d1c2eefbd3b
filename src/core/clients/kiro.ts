import type { ClientProfile } from './profile.ts';

export const KIRO: ClientProfile = {
  id: 'kiro',
  label: 'Kiro',
  components: ['skills', 'mcp'],
  transports: ['stdio', 'streamable-http', 'sse'],
  namespace: 'dev.kiro',
  isHearsay: true,
  setup: 'https://kiro.dev/docs/powers/',
};
