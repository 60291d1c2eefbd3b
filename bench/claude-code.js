// Claude Code as a peer. It runs as in `npm run clients`: with a new home and no network.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { runnerImport } from 'vite';

const source = async (path) => (await runnerImport(`./${path}.ts`, { logLevel: 'error' })).module;

/** Gives nothing unless `npm run clients` has installed the version that we model. */
export async function claudeCode() {
  const { CLAUDE_CODE } = await source('scripts/clients/drivers/claude-code');
  const { folderOf, install } = await source('scripts/clients/install');
  const { Sandbox } = await source('scripts/clients/sandbox');
  const { version } = (await source('scripts/clients/records')).readRecord(CLAUDE_CODE.id);
  if (!existsSync(folderOf(CLAUDE_CODE, version))) return undefined;
  const { modules, cache } = install(CLAUDE_CODE, version);
  const sandbox = new Sandbox(CLAUDE_CODE.command(modules), cache);
  return {
    validate: async (folder) => assert.match((await sandbox.run(['plugin', 'validate', folder])).stdout, /passed/),
    remove: () => sandbox.remove(),
  };
}
