import type { ClientProfile } from './profile.ts';

export const CURSOR: ClientProfile = {
  id: 'cursor',
  label: 'Cursor',
  components: ['skills', 'mcp'],
  transports: ['stdio', 'streamable-http', 'sse'],
  setup: 'https://cursor.com/docs/plugins',
};
