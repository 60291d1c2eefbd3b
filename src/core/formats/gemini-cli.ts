import { usualSearches, usualServers } from './common.ts';
import type { Format } from './format.ts';

export const GEMINI_FORMAT: Format = {
  client: 'Gemini CLI',
  manifests: ['gemini-extension.json'],
  places: [
    {
      path: 'GEMINI.md',
      holds: 'passive',
      lost: {
        why: 'Agent Plugins has no place for instructions that are always loaded.',
        todo: 'You can turn them into a skill.',
      },
    },
    { path: 'policies/', holds: 'passive', lost: { why: 'Agent Plugins has no rules for what tools may do.' } },
  ],
  fieldNames: { url: 'httpUrl' },
  inputFields: ['settings'],
  variables: { root: 'extensionPath', fillsBareNames: true },
  startsInProject: true,
  cwd: 'relative-to-project',
  skillSearches: usualSearches,
  servers: usualServers(),
};
