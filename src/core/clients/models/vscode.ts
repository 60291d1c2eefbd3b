import type { ClientModel } from './model.ts';

export const VSCODE: ClientModel = {
  layouts: [
    {
      manifest: 'plugin.json',
      judge: {},
      skills: {
        where: { evidence: 'rules/discovery/too-deep/failing', says: 'looks only in the folders of `skills/`.' },
        searches: () => [{ path: 'skills', depth: 1 }],
        judge: {},
      },
      servers: {
        where: { evidence: 'rules/ignored/dot-mcp-only/failing', says: 'reads servers only from `mcp.json`.' },
        sources: () => ['mcp.json'],
        file: {},
        judge: {},
      },
    },
  ],
  noLayout: { evidence: 'rules/manifest/missing/failing', says: 'needs a `plugin.json`.' },
};
