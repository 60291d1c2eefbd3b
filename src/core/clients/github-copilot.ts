import type { ClientProfile } from './profile.ts';

export const GITHUB_COPILOT: ClientProfile = {
  id: 'github-copilot',
  label: 'GitHub Copilot',
  components: ['skills', 'mcp'],
  transports: ['stdio', 'streamable-http', 'sse'],
  namespace: 'com.github.copilot',
  setup: 'https://docs.github.com/en/copilot/concepts/agents/about-plugins',
};
