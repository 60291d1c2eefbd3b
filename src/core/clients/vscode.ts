import type { ClientProfile } from './profile.ts';

export const VSCODE: ClientProfile = {
  id: 'vscode',
  label: 'VS Code',
  components: ['skills', 'mcp'],
  transports: ['stdio', 'streamable-http', 'sse'],
  namespace: 'com.github.copilot',
  setup: 'https://code.visualstudio.com/docs/agent-customization/agent-plugins',
};
