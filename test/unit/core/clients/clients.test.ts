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
} from '../../../../src/content/samples.ts';
import { filesOf, treeOf } from '../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../src/core/base/files/memory.ts';
import { CLIENTS } from '../../../../src/core/clients/profiles.ts';
import { inspectPlugin } from '../../../../src/core/load/load.ts';
import { matrixOf } from '../../../../src/core/report/matrix.ts';
import { findingsIn } from '../../../../src/core/report/outcomes.ts';
import type { PluginReport } from '../../../../src/core/report/types.ts';
import { originOf } from '../../../../src/core/tools/review/origin.ts';
import { reviewPlugin } from '../../../../src/core/tools/review/review.ts';
import { cli, writeFolder } from '../../../support/disk.ts';
import { load, statusesOf } from '../../../support/plugins.ts';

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
  test.each<[line: string, runs: string | undefined, ...fetches: string[]]>([
    ['./server.js', 'server.js'],
    ['./gone', 'missing gone'],
    ['node ${PLUGIN_ROOT}/server.js', 'server.js'],
    ['node ${PLUGIN_ROOT}/gone.js', 'missing gone.js'],
    ['node server.js', 'server.js'],
    ['python -m other --config server.js', undefined],
    ['python -m own.app', 'own/app.py'],
    ['git mcp --config ${PLUGIN_ROOT}/server.js', undefined],
    ['npx -y @a/b', undefined, '@a/b none'],
    ['npx -y ${PLUGIN_ROOT}', '.'],
    ['npx -y @a/b@latest ${PLUGIN_ROOT}/server.js', undefined, '@a/b@latest none'],
    ['npx b@^1.2.3', undefined, 'b@^1.2.3 none'],
    ['npx --registry https://example.com -p b@1.2.3 run', undefined, 'b@1.2.3 exact'],
    ['npx -p a@1.0.0 -p b b', undefined, 'a@1.0.0 exact', 'b none'],
    ['cmd /c npx b', undefined, 'b none'],
    ['env -u B A=1 npx -y b', undefined, 'b none'],
    ['npm --yes exec b', undefined, 'b none'],
    ['npm start', undefined],
    ['pnpm --silent dlx b@1.0.0', undefined, 'b@1.0.0 exact'],
    ['uvx --python 3.12 b', undefined, 'b none'],
    ['uvx --from b==1.2 run', undefined, 'b==1.2 exact'],
    ['uvx --with extra b==1.2', undefined, 'b==1.2 exact', 'extra none'],
    ['uvx --from git+https://example.com/b@1.x run', undefined, 'git+https://example.com/b@1.x none'],
    ['uv --quiet tool run b server.js', undefined, 'b none'],
    ['uv run --with requests server.js', 'server.js', 'requests none'],
    ['go run example.com/b@latest', undefined, 'example.com/b@latest none'],
    ['deno run -A npm:b@1.2.3 server.js', undefined, 'npm:b@1.2.3 exact'],
    ['docker run -i --rm -e KEY -v a:b example.com:5000/b', undefined, 'example.com:5000/b none'],
    ['docker --context x run b:1.2', undefined, 'b:1.2 tag'],
    ['docker run b@sha256:00', undefined, 'b@sha256:00 exact'],
    ['bash -lc x', 'shell'],
  ])('%s', (line, ...expected) => {
    const [command = '', ...args] = line.split(' ');
    const { isShell, bundled, fetches } = originOf(treeOf({ 'server.js': '', 'own/app.py': '' }), command, args);
    const runs = isShell ? 'shell' : bundled && (bundled.isMissing ? 'missing ' : '') + bundled.file;
    expect([runs, ...fetches.map(({ target, pin }) => `${target} ${pin}`)]).toEqual(expected);
  });

  test('an address among a process’s arguments is listed with the hosts', async () => {
    const files = withServer(local({ command: 'npx', args: ['mcp-remote', 'https://example.com/mcp'] }));
    expect((await reviewPlugin(filesOf(files))).connections).toMatchObject([{ url: 'https://example.com/mcp' }]);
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
