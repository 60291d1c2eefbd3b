import type { ClientProfile } from './profile.ts';

export const HERMES: ClientProfile = {
  id: 'hermes',
  label: 'Hermes Agent',
  components: ['skills', 'mcp'],
  transports: ['stdio', 'streamable-http'],
  namespace: 'com.nousresearch.hermes',
  setup: 'https://hermes-agent.nousresearch.com/docs/developer-guide/plugins',
  refusesDraft: true,
};
