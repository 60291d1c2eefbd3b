// Written by scripts/clients/written.ts, which has the repositories that they started as.
import type { Fixture } from '../fixture.ts';
import results from './written.json' with { type: 'json' };

export const WRITTEN_REPOSITORIES: Fixture[] = results.map(({ name, files }) => ({
  id: `written/market/${name}`,
  about: `What “Add a marketplace” produces from the repository \`${name}\`.`,
  files: Object.fromEntries(files.map(({ path, file }) => [path, file])),
  isRepository: true,
  startsServers: (name.startsWith('new-') && files.some(({ path }) => path === 'mcp.json')) || undefined,
}));
