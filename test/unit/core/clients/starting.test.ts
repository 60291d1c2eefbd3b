import { describe, expect, test } from 'vitest';
import { local, withServer } from '../../../../src/content/samples.ts';
import type { FileLiterals } from '../../../../src/core/base/files/memory.ts';
import { findingsIn, flatten } from '../../../../src/core/report/outcomes.ts';
import { isWhole } from '../../../../src/core/report/verdict.ts';
import { load } from '../../../support/plugins.ts';

const ROOT = '${CLAUDE_PLUGIN_ROOT}';

function own(server: object, files: FileLiterals = {}, fields: object = {}): FileLiterals {
  return {
    '.claude-plugin/plugin.json': JSON.stringify({ name: 'demo', ...fields }),
    '.mcp.json': JSON.stringify({ mcpServers: { a: server } }),
    ...files,
  };
}

/** What becomes of the one server. It also checks that `--require` would agree. */
async function resultIn(client: string, files: FileLiterals): Promise<string> {
  const { outcome, counts } = await load(files, { client });
  const { status, uncertain, cannotStart, needs } = flatten(outcome).find(({ kind }) => kind === 'server') ?? {};
  const loss = uncertain ? 'unknown' : cannotStart ? 'cannot start' : status === 'loaded' || needs ? undefined : 'lost';
  expect(counts.some((count) => count.client === client && isWhole(count))).toBe(loss === undefined);
  return loss ?? (needs ? `needs ${needs}` : 'loads');
}

describe('what a server needs from its user', () => {
  const http = (fields: object) => ({ type: 'http', url: 'https://example.com/mcp', ...fields });
  const headers = { Authorization: 'Bearer ${TOKEN}' };
  const withEnv = (env: object, fields: object = {}) => ({ command: 'npx', args: ['tool'], env, ...fields });

  test.each<[string, object, string]>([
    ['claude-code', http({ headers }), 'needs `TOKEN`'],
    ['github-copilot', http({ headers }), 'needs `TOKEN`'],
    ['vscode', http({ headers }), 'needs `TOKEN`'],
    ['codex', http({ headers }), 'cannot start'],
    ['openclaw', http({ headers }), 'cannot start'],
    ['claude-code', withEnv({ A: '${API_KEY}', B: '${TEAM}/${API_KEY}', C: '${LOG:-info}' }), 'needs `API_KEY, TEAM`'],
    ['claude-code', withEnv({ A: '${TOKEN}', B: '${PLUGIN_ROOT}' }), 'cannot start'],
    ['github-copilot', withEnv({ A: '${TOKEN}', B: '${user_config.team}' }), 'cannot start'],
    ['github-copilot', withEnv({ A: '${workspaceFolder}' }), 'cannot start'],
    ['vscode', withEnv({ A: '${env:TOKEN}' }), 'needs `TOKEN`'],
    ['vscode', withEnv({ A: '${input:token}' }), 'unknown'],
    ['codex', http({ bearer_token_env_var: 'TOKEN' }), 'needs `TOKEN`'],
    ['codex', http({ headers, bearer_token_env_var: 'TOKEN' }), 'needs `TOKEN`'],
    ['codex', http({ headers: { 'x-key': '${KEY}' }, env_http_headers: { 'X-Key': 'KEY' } }), 'needs `KEY`'],
    ['codex', http({ headers: { 'X-Team': '${TEAM}' }, bearer_token_env_var: 'TOKEN' }), 'cannot start'],
    ['codex', withEnv({}, { env_vars: ['TOKEN', { name: 'TEAM' }] }), 'needs `TOKEN, TEAM`'],
    ['codex', withEnv({ TOKEN: '${TOKEN}' }, { env_vars: ['TOKEN'] }), 'cannot start'],
    ['claude-code', http({ oauth: { clientId: 'demo' } }), 'needs `sign-in`'],
  ])('in %s, %j: %s', async (client, server, expected) => {
    expect(await resultIn(client, own(server))).toBe(expected);
  });

  test.each([
    [{ required: true }, 'needs `user_config.team`'],
    [{ required: true, default: 'a' }, 'loads'],
    [{ required: true }, 'lost', '${PLUGIN_ROOT}'],
  ])('a setting with %j: %s', async (fields, expected, B = '') => {
    const userConfig = { team: { type: 'string', title: 'Team', description: 'Its name.', ...fields } };
    expect(await resultIn('claude-code', own(withEnv({ A: '${user_config.team}', B }), {}, { userConfig }))).toBe(
      expected,
    );
  });
});

describe('a server that starts in the user’s project', () => {
  const run = (line: string, fields: object = {}) => {
    const [command, ...args] = line.split(' ');
    return { command, args, ...fields };
  };
  const PROJECT = Object.fromEntries(
    'package.json deno.json pyproject.toml Cargo.toml Makefile index.js app/__main__.py src/tool/cli.py'
      .split(' ')
      .map((path) => [path, '']),
  );

  test.each([
    'npm start',
    'npm --silent run serve',
    `npm start -- --prefix ${ROOT}`,
    'pnpm serve',
    'yarn run serve',
    'bun run serve',
    'deno task serve',
    'uv run serve',
    'poetry run serve',
    'cargo run --release',
    'make serve',
    'go run .',
    'node .',
    'node index.js',
    'uvx --from . serve',
    'cmd /c npm start',
  ])('%s cannot start if it runs the plugin’s project, and is not known to start otherwise', async (line) => {
    for (const client of ['claude-code', 'codex']) {
      expect(await resultIn(client, own(run(line), PROJECT))).toBe('cannot start');
      expect(await resultIn(client, own(run(line)))).toMatch(/unknown|cannot start/);
    }
  });

  test.each(['python -m app', 'uv run python -m tool.cli', 'node index'])(
    '%s cannot start only if the plugin has that module',
    async (line) => {
      expect(await resultIn('claude-code', own(run(line), PROJECT))).toBe('cannot start');
      expect(await resultIn('claude-code', own(run(line)))).toBe('loads');
    },
  );

  test.each([
    run(`npm --prefix ${ROOT} start`),
    run(`bun run --cwd ${ROOT} --silent start`),
    run(`uv run --project=${ROOT} serve`),
    run(`cargo run --manifest-path ${ROOT}/Cargo.toml`),
    run(`bun ${ROOT}/index.js`),
    run('python -m app', { env: { PYTHONPATH: ROOT } }),
    run('npx -y app'),
    run('npm exec start'),
    run('pnpm dlx app'),
    run('bun x app'),
    run('uv run --with tool tool'),
    run('go run example.com/tool@latest'),
    run('php artisan mcp'),
    { command: 'sh', args: ['-c', `cd ${ROOT} && npm start`] },
  ])('%j works in any folder', async (server) => {
    expect(await resultIn('claude-code', own(server, PROJECT))).toBe('loads');
  });

  test.each<[string, FileLiterals, string]>([
    ['codex', own(run('npm start', { cwd: '.' }), PROJECT), 'loads'],
    ['github-copilot', own(run('npm start'), PROJECT), 'loads'],
    ['github-copilot', own(run('npm start', { cwd: '.' }), PROJECT), 'cannot start'],
    ['claude-code', own(run('npm start', { cwd: `${ROOT}/a` }), { 'a/package.json': '' }), 'cannot start'],
    ['claude-code', own({ command: 'sh', args: ['-c', 'npm start'] }, PROJECT), 'cannot start'],
    ['claude-code', own(run('npm start')), 'unknown'],
    ['vscode', withServer(local(run('npm start')), PROJECT), 'unknown'],
  ])('where %s starts it decides (%#)', async (client, files, expected) => {
    expect(await resultIn(client, files)).toBe(expected);
  });
});

test.each([
  ['full', withServer(local({ command: 'sh' })), 1],
  ['codex', withServer(local({ command: 'bash' })), 1],
  ['claude-code', own({ command: '/bin/bash' }), 1],
  ['claude-code', own({ command: 'ssh' }), 0],
])('in %s, a shell gets one note on Windows (%#)', async (client, files, notes) => {
  const { outcome } = await load(files, { client });
  expect(findingsIn(outcome).filter(({ rule }) => rule === 'server/needs-shell')).toHaveLength(notes);
});
