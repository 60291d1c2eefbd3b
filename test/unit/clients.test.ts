import { describe, expect, test } from 'vitest';
import {
  greet,
  local,
  mcp,
  plugin,
  remote,
  SCRIPT,
  skill,
  withManifest,
  withServer,
  withSkill,
} from '../../src/content/samples.ts';
import { matrixOf } from '../../src/core/client/matrix.ts';
import { filesOf, treeOf } from '../../src/core/files/memory.ts';
import type { FileLiterals } from '../../src/core/files/memory.ts';
import { inspectPlugin } from '../../src/core/load.ts';
import type { PluginReport } from '../../src/core/report.ts';
import { originOf } from '../../src/core/review/origin.ts';
import { reviewPlugin } from '../../src/core/review/review.ts';
import { CLIENTS } from '../../src/core/spec/clients.ts';
import { findingsIn } from '../../src/core/summary/outcomes.ts';
import { cli, writeFolder } from '../support/disk.ts';
import { load, statusesOf } from '../support/plugins.ts';

const NAMESPACES = [
  'com.github.copilot',
  'com.openai',
  'dev.kiro',
  'com.nousresearch.hermes',
  'ai.openclaw',
  'ai.nanoco.nanoclaw',
];
const EVERYTHING = {
  ...withSkill(greet()),
  ...withManifest({ extensions: Object.fromEntries(NAMESPACES.map((name) => [name, { anything: null }])) }),
  'mcp.json': mcp({ local: local(), web: remote(), old: remote({ type: 'sse' }), broken: { type: 'sse' } }),
};
const ALL = ['greet', 'local', 'web', 'old'];
const NO_SSE = ['greet', 'local', 'web'];

const LOADS: Record<string, string[]> = {
  full: ALL,
  'skills-only': ['greet'],
  'mcp-only': ['local', 'web', 'old'],
  'stdio-only': ['greet', 'local'],
  'remote-only': ['greet', 'web', 'old'],
  vscode: [...ALL, 'com.github.copilot'],
  'github-copilot': [...ALL, 'com.github.copilot'],
  cursor: ALL,
  codex: [...NO_SSE, 'com.openai'],
  kiro: [...ALL, 'dev.kiro'],
  hermes: [...NO_SSE, 'com.nousresearch.hermes'],
  openclaw: [...ALL, 'ai.openclaw'],
  'grok-bot': ALL,
  nanoclaw: [...NO_SSE, 'ai.nanoco.nanoclaw'],
};

test.each(CLIENTS)(
  'the profile $id loads what it has, ignores the rest, and changes no error or warning',
  async ({ id }) => {
    const report = await load(EVERYTHING, { client: id });
    const named = (status: string) =>
      Object.entries(statusesOf(report)).flatMap(([key, own]) => (own === status ? key.split(':').slice(1) : []));
    expect(named('loaded')).toEqual(LOADS[id]);
    expect(named('failed')).toEqual(id === 'skills-only' ? [] : ['broken']);
    const problems = ({ outcome, conforms }: PluginReport) => [
      conforms,
      findingsIn(outcome).filter(({ severity }) => severity !== 'note'),
    ];
    expect(problems(report)).toEqual(problems(await load(EVERYTHING)));
  },
);

test('an unknown profile is refused', async () => {
  await expect(load(plugin(), { client: 'nobody' })).rejects.toThrow(/no client profile `nobody`/);
});

test('check takes the client and the reading, and they leave the exit code alone', () => {
  const folder = writeFolder({ ...withSkill(greet(), 'hello'), ...withServer(remote({ type: 'sse' })) });
  const { status, stdout } = cli('check', folder, '--client', 'codex', '--reading', 'lenient');
  expect(status).toBe(1);
  expect(stdout).toMatch(/declared on 2026-08-20[^]*hello {2}Loads[^]*tools {2}Ignored/);
});

describe('the matrix', () => {
  async function matrix(files: FileLiterals) {
    const { columns, rows } = matrixOf(await inspectPlugin(filesOf(files), {}));
    return {
      columns,
      rows: rows.map(({ names, cells }) => [
        names.length > 2 ? names.length : names.join(),
        ...cells.map(({ fate }) => fate),
      ]),
    };
  }

  test('clients that agree share a column, and rows that agree fold', async () => {
    const skills = Array.from({ length: 300 }, (_item, index) => [
      `skills/s${index}/SKILL.md`,
      skill(index < 5 ? 'other' : `s${index}`, 'Does it.'),
    ]);
    const files = {
      ...Object.fromEntries(skills),
      'skills/z/SKILL.md': '',
      ...withServer(remote({ type: 'sse' })),
      'com.openai/a': '',
    };
    expect(await matrix(files)).toEqual({
      columns: [
        ['vscode', 'github-copilot', 'cursor', 'kiro', 'openclaw', 'grok-bot'],
        ['codex'],
        ['hermes', 'nanoclaw'],
      ],
      rows: [
        [5, 'differs', 'differs', 'differs'],
        [295, 'loads', 'loads', 'loads'],
        ['z', 'fails', 'fails', 'fails'],
        ['tools', 'loads', 'ignored', 'ignored'],
        ['com.openai', 'ignored', 'reads', 'ignored'],
      ],
    });
  });

  test('a skill that only a strict client skips, and a disputed rejection, are neither a tick nor a cross', async () => {
    expect((await matrix(withSkill(greet('model: fast')))).rows).toEqual([['greet', 'differs']]);
    expect((await matrix({ ...withSkill(greet()), ...withManifest({ extensions: { 'a.b': 1 } }) })).rows).toEqual([
      ['greet', 'differs'],
    ]);
    expect((await matrix({ ...withSkill(greet()), ...withManifest({ name: 'A' }) })).rows).toEqual([
      ['greet', 'fails'],
    ]);
  });
});

describe('the review', () => {
  test.each<[string, object]>([
    ['./bin/run', { kind: 'bundled', file: 'bin/run' }],
    ['node ${PLUGIN_ROOT}/server.js', { kind: 'bundled', file: 'server.js', interpreter: 'node' }],
    ['node server.js', { kind: 'bundled', file: 'server.js' }],
    ['git mcp --config ${PLUGIN_ROOT}/server.js', { kind: 'installed' }],
    ['npx -y @a/b', { kind: 'fetched', target: '@a/b', pin: 'none' }],
    ['npx -y @a/b@latest ${PLUGIN_ROOT}/server.js', { pin: 'none' }],
    ['npx b@^1.2.3', { pin: 'none' }],
    ['npx --registry https://example.com -p b@1.2.3 run', { target: 'b@1.2.3', pin: 'exact' }],
    ['cmd /c npx b', { target: 'b', pin: 'none' }],
    ['pnpm dlx b@1.0.0', { pin: 'exact' }],
    ['uvx --python 3.12 b', { target: 'b', pin: 'none' }],
    ['uvx --from b==1.2 run', { target: 'b==1.2', pin: 'exact' }],
    ['uvx --from git+https://example.com/b@1.x run', { pin: 'none' }],
    ['docker run -i --rm -e KEY -v a:b example.com:5000/b', { target: 'example.com:5000/b', pin: 'none' }],
    ['docker run b:1.2', { pin: 'tag' }],
    ['docker run b@sha256:00', { pin: 'exact' }],
    ['bash -lc x', { kind: 'shell' }],
  ])('%s', (line, origin) => {
    const [command = '', ...args] = line.split(' ');
    expect(originOf(treeOf({ 'server.js': '' }), command, args)).toMatchObject(origin);
  });

  test('it lists what would run, be contacted and be shown, and holds no secret', async () => {
    const secret = 'q7Lm2Xv9Rt4Bn8Kd3Wc6';
    const review = await reviewPlugin(
      filesOf({
        ...withSkill(greet('allowed-tools: Read')),
        'skills/lax/SKILL.md': skill('lax', 'Lax.', '', 'allowed-tools: [Bash, Write]'),
        'skills/lax/scripts': { link: '../../shared' },
        'shared/run': SCRIPT,
        'skills/greet/notes.md': `token: ${secret}`,
        'mcp.json': mcp({ a: local(), b: remote({ headers: { 'X-Api-Key': secret } }), c: {} }),
        'hooks/hooks.json': '{}',
      }),
    );
    expect(review).toMatchObject({
      processes: [{ name: 'a' }],
      connections: [{ name: 'b', launch: { headers: [{ name: 'X-Api-Key', value: '••••••' }] } }],
      scripts: [{ path: 'skills/lax/scripts/run', executable: true }],
      tools: [{ tools: 'Read' }, { tools: 'Bash Write' }],
      secrets: [{ path: 'mcp.json' }, { path: 'skills/greet/notes.md' }],
      catalogue: [{ name: 'greet', description: 'Greets the user.' }],
      estimatedTokens: 6,
      notCovered: ['c', 'hooks/'],
    });
    expect(JSON.stringify(review)).not.toContain(secret);
  });
});
