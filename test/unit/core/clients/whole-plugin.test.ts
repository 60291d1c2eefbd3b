import { describe, expect, test } from 'vitest';
import { agent, command, hookGroup, hooksFile } from '../../../../src/content/client-samples.ts';
import { greet, GREET_SKILL, plugin } from '../../../../src/content/samples.ts';
import type { FileLiterals } from '../../../../src/core/base/files/memory.ts';
import { findingsIn, flatten } from '../../../../src/core/report/outcomes.ts';
import { countInWords, isAllGreen, isWhole, verdictOf } from '../../../../src/core/report/verdict.ts';
import { load, statusesOf } from '../../../support/plugins.ts';

const CLAUDE = { '.claude-plugin/plugin.json': '{"name":"demo"}', ...GREET_SKILL };
const STOP = hooksFile({ Stop: [hookGroup()] });
const PARTS = { 'commands/ship.md': command(), 'agents/critic.md': agent('critic'), 'hooks/hooks.json': STOP };
const withHandlers = (...groups: object[]) => ({ ...CLAUDE, 'hooks/hooks.json': hooksFile({ Stop: groups }) });
const RUNS_SCRIPT = withHandlers(hookGroup({ command: '"${CLAUDE_PLUGIN_ROOT}/stop.sh"' }));

async function countIn(files: FileLiterals, client: string) {
  const count = (await load(files, { client })).counts.find((one) => one.client === client);
  if (!count) throw new Error(`There is no count for ${client}.`);
  return count;
}

test.each<[about: string, files: FileLiterals, client: string, words: string, state: string]>([
  ['every kind loads', { ...CLAUDE, ...PARTS }, 'claude-code', '4 of 4', 'green'],
  ['a kind that it lacks', { ...CLAUDE, ...PARTS }, 'codex', '3 of 4, 1 agent not supported', 'whole'],
  [
    'a loss beside an excuse',
    plugin({ ...GREET_SKILL, ...PARTS }),
    'codex',
    '1 of 4, 2 lost; 1 agent not supported',
    'loss',
  ],
  [
    'the specification',
    plugin({ ...GREET_SKILL, ...PARTS }),
    'full',
    '1 of 4, 1 command, 1 agent and 1 hook not supported',
    'whole',
  ],
  ['a client that we read', plugin({ ...GREET_SKILL, ...PARTS }), 'vscode', '1 of 4, 3 are unknown', 'loss'],
  ['a client that declares support', plugin({ ...GREET_SKILL, ...PARTS }), 'kiro', '1 of 4, 3 are unknown', 'loss'],
  [
    'hooks that are turned off',
    { ...withHandlers(hookGroup()), '.codex-plugin/plugin.json': '{"name":"demo","hooks":{}}' },
    'codex',
    '1 of 2, 1 hook turned off',
    'whole',
  ],
  ['a language server', { ...CLAUDE, '.lsp.json': '{}' }, 'claude-code', '1 of 1, did not check .lsp.json', 'whole'],
  [
    'one in the manifest',
    { ...CLAUDE, '.claude-plugin/plugin.json': '{"name":"demo","lspServers":{}}' },
    'claude-code',
    '1 of 1, did not check lspServers',
    'whole',
  ],
  [
    'a long skill',
    plugin({ 'skills/greet/SKILL.md': greet() + 'Greet. '.repeat(2000) }),
    'codex',
    '1 of 1, 1 cut short',
    'loss',
  ],
  [
    'one handler that it drops',
    withHandlers(hookGroup(), hookGroup({ command: 7 })),
    'claude-code',
    '2 of 2, 1 cut short',
    'loss',
  ],
  ['a missing script', RUNS_SCRIPT, 'claude-code', '2 of 2, 1 cannot start', 'loss'],
  [
    'a hooks file that is cut off',
    { ...CLAUDE, 'hooks/hooks.json': STOP.slice(0, 30) },
    'github-copilot',
    '1 of 1, a file cannot be used',
    'loss',
  ],
  [
    'copies for a client',
    plugin({
      ...GREET_SKILL,
      ...PARTS,
      'com.github.copilot/commands/ship.md': command(),
      'com.github.copilot/agents/critic.agent.md': agent('critic'),
      'com.github.copilot/hooks/hooks.json': hooksFile(
        { agentStop: [{ type: 'command', bash: 'echo hi' }] },
        { version: 1 },
      ),
    }),
    'github-copilot',
    '4 of 4',
    'green',
  ],
])('the count for %s', async (_about, files, client, words, state) => {
  const count = await countIn(files, client);
  expect(countInWords(count).filter(Boolean).join(', ')).toBe(words);
  expect(isAllGreen(count) ? 'green' : isWhole(count) ? 'whole' : 'loss').toBe(state);
});

describe('the boxes', () => {
  const files = plugin({ ...GREET_SKILL, ...PARTS });

  test('the specification still ignores the three folders', async () => {
    const report = await load(files);
    expect(statusesOf(report)).toMatchObject({
      'path:commands': 'ignored',
      'path:agents': 'ignored',
      'path:hooks': 'ignored',
    });
    expect(verdictOf(report)).toMatchObject({ kind: 'loads', headline: 'Its one skill loads' });
  });

  test('a real client has a row for each, also for one that it does not find', async () => {
    const report = await load(files, { client: 'github-copilot' });
    expect(
      flatten(report.outcome)
        .map(({ id, status }) => `${id} ${status}`)
        .slice(4),
    ).toEqual([
      'commands ignored',
      'command:ship ignored',
      'agents ignored',
      'agent:critic ignored',
      'client-hooks ignored',
      'hook:Stop ignored',
    ]);
    expect(verdictOf(report)).toMatchObject({ kind: 'partial', headline: '1 of 4 components loads' });
  });

  test('a client that we did not run says why once for each box', async () => {
    const { outcome } = await load(files, { client: 'vscode' });
    const unknown = flatten(outcome).filter(({ uncertain }) => uncertain);
    expect(unknown.map(({ findings }) => findings.length)).toEqual([1, 0, 1, 0, 1, 0]);
  });

  test('two files with one name have different ids', async () => {
    const manifest = '{"name":"demo","agents":["./a/critic.md","./b/critic.md"]}';
    const other = agent('judge').replace('Reviews', 'Judges');
    const twins = { '.claude-plugin/plugin.json': manifest, 'a/critic.md': agent('critic'), 'b/critic.md': other };
    const agents = flatten((await load(twins, { client: 'claude-code' })).outcome).filter(
      ({ kind }) => kind === 'agent',
    );
    expect(agents.map(({ id }) => id)).toEqual(['agent:critic', 'agent:./b/critic.md']);
  });

  test('a hook’s warning is on its row, and is told once for every client', async () => {
    const warnings = async (client: string) =>
      flatten((await load(RUNS_SCRIPT, { client })).outcome).flatMap(({ id, findings }) =>
        findings.flatMap(({ rule, severity }) => (severity === 'warning' ? `${id} ${rule}` : [])),
      );
    expect(await warnings('full')).toEqual(['plugin hook/missing-script']);
    expect(await warnings('claude-code')).toEqual(['hook:Stop hook/missing-script']);
    expect(findingsIn((await load(RUNS_SCRIPT, { client: 'claude-code', draft: true })).outcome)).toContainEqual(
      expect.objectContaining({ rule: 'client/cannot-start' }),
    );
  });
});
