import type { ClientProfile } from './profile.ts';

export const OPENCLAW: ClientProfile = {
  id: 'openclaw',
  label: 'OpenClaw',
  components: ['skills', 'mcp'],
  transports: ['stdio', 'streamable-http', 'sse'],
  namespace: 'ai.openclaw',
  setup: 'https://docs.openclaw.ai/plugins/bundles',
};
