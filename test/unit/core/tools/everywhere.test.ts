import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EVERYWHERE_FILE, everywhereText } from '../../../../scripts/clients/everywhere.ts';
import { EVERYWHERE_FIXTURES } from '../../../../src/content/clients/fixtures/everywhere.ts';
import { MIXED_FIXTURES } from '../../../../src/content/clients/fixtures/mixed.ts';
import { RECORDS } from '../../../../src/content/clients/records.ts';
import {
  greet,
  GREET_SKILL,
  local,
  manifest,
  mcp,
  plugin,
  remote,
  SCRIPT,
  withServer,
  withSkill,
} from '../../../../src/content/samples.ts';
import { applyEdits } from '../../../../src/core/base/files/edits.ts';
import { filesOf, inMemory } from '../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../src/core/base/files/memory.ts';
import type { Files } from '../../../../src/core/base/files/tree.ts';
import { CLAUDE_CODE } from '../../../../src/core/clients/profiles.ts';
import { componentsIn, findingsIn } from '../../../../src/core/report/outcomes.ts';
import { loadPlugin } from '../../../../src/core/report/report.ts';
import { isWhole } from '../../../../src/core/report/verdict.ts';
import { makeItLoadEverywhere } from '../../../../src/core/tools/everywhere/everywhere.ts';
import type { Answers } from '../../../../src/core/tools/everywhere/question.ts';
import { syncPlugin } from '../../../../src/core/tools/sync/sync.ts';
import * as any from '../../../support/arbitraries.ts';
import { contentsOf, load } from '../../../support/plugins.ts';

const CLAUDE = '.claude-plugin/plugin.json';
const HTTP = { type: 'http', url: 'https://example.com/mcp' };
const json = JSON.stringify;

async function everywhere(start: Files, answers: Answers = {}) {
  const { plugins, edits } = await makeItLoadEverywhere(start, [''], { answers, folderName: 'demo' });
  const result = { ...plugins[0], edits };
  const files = { ...start, root: applyEdits(start.root, result.edits) };
  return { ...result, files, report: await loadPlugin(files), contents: await contentsOf(files) };
}

test('the fixtures are what it gives today: if not, run `npm run clients -- --changed`', async () => {
  expect(await everywhereText()).toBe(readFileSync(EVERYWHERE_FILE, 'utf8'));
});

test.each(EVERYWHERE_FIXTURES)(
  '$id conforms, and each real client loaded and started all its skills and servers',
  async ({ id, files }) => {
    const { conforms, outcome } = await load(files);
    expect(conforms).toBe(true);
    expect(findingsIn(outcome).filter(({ rule }) => rule.startsWith('layout/'))).toEqual([]);
    const names = (kind: string) =>
      componentsIn(outcome)
        .flatMap((one) => (one.kind === kind ? one.name : []))
        .toSorted();
    for (const { results } of RECORDS) {
      const { skills, servers, started } = results[id];
      expect({
        skills: [...new Set<string>(skills.map((path) => basename(path)))].toSorted(),
        servers,
        started,
      }).toEqual({
        skills: names('skill'),
        servers: names('server'),
        started: names('server').filter((name) => name === 'run'),
      });
    }
  },
);

/** With the first option of every question, which for a loss is the choice that avoids it, if there is one. */
async function answered(start: Files, option = 0) {
  const answers: Record<string, number> = {};
  for (;;) {
    const result = await everywhere(start, answers);
    const open = result.questions.filter(({ id }) => answers[id] === undefined);
    if (open.length === 0) return result;
    for (const { id, options } of open) answers[id] = Math.min(option, options.length - 1);
  }
}

test.each(MIXED_FIXTURES)('on $id it lists all that is left, and is done in one go', async ({ files }) => {
  const { report, remaining, files: after } = await answered(filesOf(files));
  expect(remaining.length === 0).toBe(report.counts.every(isWhole));
  expect((await everywhere(after)).contents).toEqual(await contentsOf(after));
});

test('it never throws, whatever is answered', () =>
  fc.assert(
    fc.asyncProperty(any.tree, fc.nat(1), async (root, option) => {
      const { remaining, report } = await answered(inMemory(root), option);
      expect(remaining.length === 0).toBe(report.counts.every(isWhole));
    }),
  ));

test('a choice is asked once for all that are alike, and is not made until it is answered', async () => {
  const start = filesOf({ ...withSkill(greet(), 'hello'), 'skills/bye/SKILL.md': greet().replace('greet', 'wave') });
  const asked = await everywhere(start);
  expect([asked.report.conforms, asked.questions]).toMatchObject([false, [{ count: 2 }]]);
  const [{ id, options }] = asked.questions;
  const chosen = await everywhere(start, { [id]: options.indexOf('Rename each folder') });
  expect(Object.keys(chosen.contents).filter((path) => path.startsWith('skills/'))).toEqual([
    'skills/greet/SKILL.md',
    'skills/wave/SKILL.md',
  ]);
  expect([chosen.questions.length, chosen.remaining]).toEqual([1, []]);
});

test('where two layouts disagree, neither side wins unasked', async () => {
  const files = { ...withServer(remote()), 'plugin.json': manifest({ version: '2.0.0' }) };
  const claude = {
    [CLAUDE]: json({ name: 'demo', version: '1.0.0' }),
    '.mcp.json': json({ tools: { ...HTTP, url: 'https://old.example.com' }, mine: HTTP }),
  };
  const { edits, questions } = await everywhere(filesOf({ ...files, ...claude }));
  expect([edits, questions.length]).toEqual([[], 3]);
});

test('a skill that another layout left out is shipped only if the author says so', async () => {
  const files = {
    [CLAUDE]: json({ name: 'demo', skills: ['./skills/live/greet'] }),
    'skills/live/greet/SKILL.md': greet(),
  };
  const { contents, questions } = await everywhere(
    filesOf({ ...files, 'skills/old/wave/SKILL.md': greet().replace('greet', 'wave') }),
  );
  expect([questions.length, 'skills/greet/SKILL.md' in contents, 'skills/wave/SKILL.md' in contents]).toEqual([
    1,
    true,
    false,
  ]);
});

test('what a later step repairs is not listed as lost', async () => {
  const files = {
    [CLAUDE]: json({ name: 'demo' }),
    'skills/group/greet/SKILL.md': greet(),
    'skills/a/SKILL.md': greet('license: a: b').replace('greet', 'a'),
  };
  const { lost, report } = await everywhere(filesOf(files));
  expect([lost, report.counts.every(isWhole)]).toEqual([[], true]);
});

test('it invents no value, and says what cannot work', async () => {
  const files = { ...withServer(remote({ type: 'sse' })), 'skills/bare/SKILL.md': '# Bare\n' };
  const { questions, remaining, contents } = await everywhere(filesOf(files));
  expect([questions, contents['skills/bare/SKILL.md'], JSON.parse(contents[CLAUDE] ?? '')]).toEqual([
    [],
    '# Bare\n',
    { name: 'demo' },
  ]);
  expect(remaining.map(({ subject }) => subject)).toEqual(['Skill `bare`', 'Server `tools`']);
});

describe('Claude Code’s files', () => {
  async function synced(literals: FileLiterals) {
    const start = filesOf(literals);
    const { edits, cautions, conflicts } = await syncPlugin(start, '', [CLAUDE_CODE], { followsPortable: true });
    const files = { ...start, root: applyEdits(start.root, edits) };
    expect((await syncPlugin(files, '', [CLAUDE_CODE], { followsPortable: true })).edits).toEqual([]);
    const contents = await contentsOf(files);
    const { counts } = await loadPlugin(files);
    const works = counts.some((count) => count.client === 'claude-code' && isWhole(count));
    return { edits, cautions, conflicts, works, contents, read: (path: string) => JSON.parse(contents[path] ?? '') };
  }

  test.each<[string, string[], string[]]>([
    ['node', ['server.js', 'lib'], ['${CLAUDE_PLUGIN_ROOT}/server.js', 'lib']],
    [
      'node',
      ['dist/built.js', '--config=./server.js'],
      ['${CLAUDE_PLUGIN_ROOT}/dist/built.js', '--config=${CLAUDE_PLUGIN_ROOT}/server.js'],
    ],
    ['uv', ['run', '--directory', 'lib', 'a.py'], ['run', '--directory', '${CLAUDE_PLUGIN_ROOT}/lib', 'a.py']],
    ['npx', ['-y', 'lib', '${PLUGIN_DATA}/x'], ['-y', 'lib', '${CLAUDE_PLUGIN_DATA}/x']],
  ])('%s %s has the plugin’s own paths written from its root', async (command, args, expected) => {
    const { read } = await synced(withServer(local({ command, args }), { 'server.js': '', 'lib/a.py': '' }));
    expect(read('.mcp.json').mcpServers.tools.args).toEqual(expected);
  });

  test.each([
    local({ command: 'npm', args: ['start'] }),
    local({ command: 'python', args: ['-m', 'app'] }),
    local({ cwd: '${PLUGIN_DATA}' }),
  ])('a server that needs its folder gets a caution', async (server) => {
    expect((await synced(withServer(server))).cautions).toContainEqual(expect.stringContaining('ignores `cwd`'));
  });

  test('they follow the portable ones, and keep what their author wrote', async () => {
    const { read } = await synced({
      'plugin.json': manifest({ version: '2.0.0', description: 'Portable.' }),
      'mcp.json': mcp({
        moved: remote({ url: 'https://example.com/v2', headers: { 'X-Team': 'docs' } }),
        named: remote({ url: 'https://example.com/named' }),
        grown: local({ args: ['--fast'], env: { A: '1', KEY: '' } }),
      }),
      [CLAUDE]: json({ name: 'demo', version: '1.0.0', description: 'For Claude Code.', commands: [] }),
      '.mcp.json': json({
        moved: { ...HTTP, headers: { Authorization: 'Bearer ${TOKEN}' }, timeout: 5 },
        named: { ...HTTP, url: 'https://example.com/named?client=claude-code' },
        grown: { command: 'node', env: { KEY: '${KEY:-}' } },
        mine: { command: 'mine' },
      }),
    });
    expect(read(CLAUDE)).toEqual({ name: 'demo', version: '2.0.0', description: 'For Claude Code.', commands: [] });
    expect(read('.mcp.json')).toEqual({
      moved: {
        type: 'http',
        url: 'https://example.com/v2',
        headers: { Authorization: 'Bearer ${TOKEN}', 'X-Team': 'docs' },
        timeout: 5,
      },
      named: { ...HTTP, url: 'https://example.com/named?client=claude-code' },
      grown: { command: 'node', args: ['--fast'], env: { KEY: '${KEY:-}', A: '1' } },
      mine: { command: 'mine' },
    });
  });

  test('a program that reads its data folder gets it, and OpenClaw keeps it', async () => {
    const files = withServer(local({ args: ['a.js'] }), { 'a.js': 'open(process.env.PLUGIN_DATA);' });
    const { read, contents, cautions } = await synced(files);
    expect(read('.mcp.json').mcpServers.tools.env).toEqual({ PLUGIN_DATA: '${CLAUDE_PLUGIN_DATA}' });
    expect([contents[CLAUDE], cautions]).toEqual([
      undefined,
      [expect.stringContaining('because OpenClaw could not start')],
    ]);
  });

  test.each<[object, object]>([
    [local({ args: ['a@3'] }), { tools: { command: 'node', args: ['a@2', '--key', '${API_KEY}'] } }],
    [remote({ url: 'https://example.com/v2' }), { tools: { ...HTTP, url: `${HTTP.url}?client=claude-code` } }],
    [remote(), { tools: { command: 'node', env: { REGION: 'eu' } } }],
    [remote(), { renamed: HTTP }],
  ])('a server that cannot follow without a loss is left, and named (%#)', async (portable, own) => {
    const { edits, conflicts } = await synced({
      ...withServer(portable),
      [CLAUDE]: json({ name: 'demo' }),
      '.mcp.json': json(own),
    });
    expect([edits, conflicts]).toEqual([[], [expect.stringContaining('`tools`')]]);
  });

  test('a name or a version that is Claude Code’s own stays', async () => {
    const own = { [CLAUDE]: json({ name: 'demo-claude', version: '1.0.0+claude' }) };
    const same = await synced({ ...own, 'plugin.json': manifest({ version: '1.0.0' }) });
    const newer = await synced({ ...own, 'plugin.json': manifest({ version: '1.1.0' }) });
    expect([same.edits, same.conflicts, newer.edits, newer.conflicts.length]).toEqual([[], [], [], 1]);
  });

  test('a field that does not change keeps its text', async () => {
    const { contents } = await synced({
      ...withServer(remote()),
      '.mcp.json': '{"tools":{"type":"http","url":"https://a.example","n":1e3}}',
    });
    expect(contents['.mcp.json']).toMatch(/example\.com[^]*1e3/);
  });

  const BUNDLED = withServer(local({ command: './run' }), { run: SCRIPT });
  test.each<FileLiterals>([
    { '.mcp.json': { link: 'mcp.json' } },
    { [CLAUDE]: json({ name: 'demo', mcpServers: './mcp.json' }) },
  ])('`mcp.json` can be shared, and is never changed', async (sharing) => {
    const { contents, works } = await synced({ ...BUNDLED, ...sharing });
    expect([contents['mcp.json'], works]).toEqual([BUNDLED['mcp.json'], true]);
    expect((await synced({ ...withServer(remote()), [CLAUDE]: json({ name: 'demo' }), ...sharing })).edits).toEqual([]);
  });

  test('a manifest that is a symlink to the portable one does not change that one', async () => {
    const codex = {
      '.codex-plugin/plugin.json': json({ name: 'demo' }),
      '.mcp.json': json({ tools: { command: './run', cwd: '.' } }),
    };
    const { contents, works } = await synced({ ...BUNDLED, ...codex, [CLAUDE]: { link: '../plugin.json' } });
    expect([contents['plugin.json'], contents['.mcp.json'], works]).toEqual([
      BUNDLED['plugin.json'],
      codex['.mcp.json'],
      true,
    ]);
  });

  test.each<[FileLiterals, RegExp]>([
    [{ ...withServer(remote()), '.mcp.json': '{"a":' }, /`\.mcp\.json` is not valid JSON/],
    [plugin({ [CLAUDE]: '[]' }), /Fix or remove/],
    [{ ...withServer(remote()), '.mcp.json': '// Mine.\n{}' }, /comment/],
    [{ ...withServer(remote()), '.mcp.json': '\uFEFF{}' }, /byte-order mark/],
    [plugin({ [CLAUDE]: '{"name":"demo",}' }), /comma/],
    [GREET_SKILL, /generated from `plugin.json`/],
  ])('a broken file is never written over', async (files, reason) => {
    await expect(synced(files)).rejects.toThrow(reason);
  });
});

test.each([
  ['a symlink', { 'b/commands': { link: '../a/commands' } }],
  ['a chain of symlinks', { 'b/commands': { link: '../shared' }, 'shared/more': { link: '../a/commands' } }],
])('asks before a plugin that has %s into this one loses a part', async (_name, symlinks) => {
  const plugins = ['a', 'b'].map((name) => ({ name, source: `./${name}` }));
  const start = filesOf({
    '.claude-plugin/marketplace.json': json({ name: 'm', owner: { name: 'x' }, plugins }),
    [`a/${CLAUDE}`]: json({ name: 'a' }),
    'a/commands/run.md': '---\ndescription: Runs.\n---\nRun it.\n',
    [`b/${CLAUDE}`]: json({ name: 'b' }),
    ...symlinks,
  });
  const answers = { 'loss:command-to-skill': 0 };
  const { edits, questions } = await makeItLoadEverywhere(start, ['a'], { answers, folderName: 'demo' });
  expect(edits).toEqual([]);
  expect(questions.flatMap(({ losses = [] }) => losses)).toContainEqual(
    expect.objectContaining({ root: 'b', client: 'claude-code', kind: 'command', how: 'dropped' }),
  );
});
