import { isDeepStrictEqual } from 'node:util';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FIXTURES } from '../../../../src/content/clients/fixtures/index.ts';
import { draftPlugin } from '../../../../src/content/draft-samples.ts';
import {
  greet,
  GREET_SKILL,
  local,
  mcp,
  plugin,
  remote,
  skill,
  withManifest,
  withServer,
  withSkill,
} from '../../../../src/content/samples.ts';
import { applyEdits } from '../../../../src/core/base/files/edits.ts';
import { filesOf, inMemory } from '../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../src/core/base/files/memory.ts';
import type { Files } from '../../../../src/core/base/files/tree.ts';
import { Refusal } from '../../../../src/core/base/limits.ts';
import { CLIENT_KINDS } from '../../../../src/core/clients/client-boxes.ts';
import { CLIENTS } from '../../../../src/core/clients/profiles.ts';
import { surveyPlugin } from '../../../../src/core/clients/survey.ts';
import { loadPlugin as loadToSend } from '../../../../src/core/index.ts';
import { editsOf } from '../../../../src/core/load/fixes/fix.ts';
import { causeOf, componentsIn, findingsIn, flatten } from '../../../../src/core/report/outcomes.ts';
import { judge, loadPlugin, reportOf } from '../../../../src/core/report/report.ts';
import type { PluginReport } from '../../../../src/core/report/types.ts';
import { countsLine, verdictOf } from '../../../../src/core/report/verdict.ts';
import { statusWord } from '../../../../src/core/report/words.ts';
import { findFix } from '../../../../src/core/tools/fix/offers.ts';
import * as any from '../../../support/arbitraries.ts';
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
  'claude-code': ['greet'],
  cursor: ALL,
  codex: [...NO_SSE, 'com.openai'],
  kiro: [...ALL, 'dev.kiro'],
  hermes: [...NO_SSE, 'com.nousresearch.hermes'],
  openclaw: [...ALL, 'ai.openclaw'],
  'grok-bot': ALL,
  nanoclaw: [...NO_SSE, 'ai.nanoco.nanoclaw'],
};

test.each(CLIENTS)('the profile $id loads what it has, and ignores the rest', async ({ id }) => {
  const report = await load(EVERYTHING, { client: id });
  const named = (status: string) =>
    Object.entries(statusesOf(report)).flatMap(([key, own]) => (own === status ? key.split(':').slice(1) : []));
  expect(named('loaded')).toEqual(LOADS[id]);
  expect(named('failed')).toEqual(id === 'skills-only' || id === 'claude-code' ? [] : ['broken']);
});

test('an unknown profile is refused', async () => {
  await expect(load(plugin(), { client: 'nobody' })).rejects.toThrow(/no client profile `nobody`/);
});

const problemsOf = ({ outcome, conforms }: PluginReport) => [
  conforms,
  findingsIn(outcome)
    .filter(({ severity }) => severity !== 'note')
    .map(({ fixes: _fixes, ...finding }) => JSON.stringify(finding))
    .toSorted(),
];

async function flawsInAnyClient(files: Files) {
  const survey = await surveyPlugin(files, {});
  const spec = reportOf(await judge(survey, {}));
  const flaws: string[] = [];
  for (const { id } of CLIENTS) {
    const judged = await judge(survey, { client: id });
    const report = reportOf(judged);
    const all = flatten(report.outcome);
    const { loaded, total } = verdictOf(report);
    const count = report.counts.find(({ client }) => client === id);
    const asides = count?.excused.filter(({ kind, excuse }) => excuse === 'turned-off' || CLIENT_KINDS.includes(kind));
    const aside = asides?.reduce((sum, one) => sum + one.count, 0) ?? 0;
    const claims = {
      'problems are the specification’s': String(problemsOf(report)) === String(problemsOf(spec)),
      'ids are unique': new Set(all.map((outcome) => outcome.id)).size === all.length,
      'a failure has its cause': all.every((outcome) => outcome.status !== 'failed' || causeOf(outcome)),
      'each fix can be found': findingsIn(report.outcome)
        .flatMap(({ fixes = [] }) => fixes)
        .every((fix) => findFix(judged.tree, fix.id)?.label === fix.label),
      'the verdict has the strip’s count': count?.loaded === loaded && count.total === total + aside,
      'the choice changes no other count': spec.counts.every((one, at) => isDeepStrictEqual(one, report.counts[at])),
    };
    flaws.push(...Object.entries(claims).flatMap(([claim, holds]) => (holds ? [] : `${id}: not true that ${claim}`)));
  }
  return flaws;
}

describe('every client’s report is sound', () => {
  test.each(FIXTURES)('$id', async ({ files }) => {
    expect(await flawsInAnyClient(filesOf(files))).toEqual([]);
  });

  test('any tree', () =>
    fc.assert(
      fc.asyncProperty(any.tree, async (root) => {
        expect(await flawsInAnyClient(inMemory(root))).toEqual([]);
      }),
    ));
});

const HTTP = { type: 'http', url: 'https://example.com/mcp' };
const wordsOf = ({ outcome }: PluginReport) =>
  Object.fromEntries(componentsIn(outcome).map((one) => [one.name, statusWord(one)]));
const lineOf = async (files: FileLiterals) => countsLine(await load(files)).replace(/ · OpenClaw.*/, '');

describe('the total', () => {
  test('counts a skill once where a client finds two copies of it, and takes either', async () => {
    const files = plugin({ ...GREET_SKILL, 'skills/a-group/greet/SKILL.md': greet() });
    expect(await lineOf(files)).toBe('Specification 1 of 1 · Codex 1 of 1 · Copilot 1 of 1 · Claude Code 1 of 1');
    const other = plugin({ ...GREET_SKILL, 'skills/a-group/greet/SKILL.md': skill('greet', 'Waves.') });
    expect(await lineOf(other)).toContain('Copilot 1 of 2');
  });

  test('holds what only one client finds', async () => {
    const files = plugin({ ...GREET_SKILL, 'skills/team/plan/SKILL.md': skill('plan', 'Plans.') });
    expect(await lineOf(files)).toBe('Specification 1 of 2 · Codex 1 of 2 · Copilot 2 of 2 · Claude Code 1 of 2');
    expect(wordsOf(await load(files, { client: 'github-copilot' }))).toEqual({ greet: 'Loads', 'team/plan': 'Loads' });
    expect(verdictOf(await load(files))).toMatchObject({ kind: 'loads', headline: '1 of 2 skills loads' });
  });

  test('counts a server in two files once', async () => {
    const files = withServer(remote(), { '.mcp.json': JSON.stringify({ mcpServers: { tools: HTTP } }) });
    expect(await lineOf(files)).toBe('Specification 1 of 1 · Codex 1 of 1 · Copilot 1 of 1 · Claude Code 1 of 1');
    const [server] = componentsIn((await load(files, { client: 'claude-code' })).outcome);
    expect(server).toMatchObject({ name: 'tools', status: 'loaded', location: { path: '.mcp.json' } });
  });

  test('counts a skill and a client’s copy of it once', async () => {
    const manifest = JSON.stringify({ name: 'demo', skills: './codex' });
    const files = { ...GREET_SKILL, 'codex/greet/SKILL.md': greet(), '.codex-plugin/plugin.json': manifest };
    expect((await load(files)).counts.find(({ client }) => client === 'codex')).toMatchObject({ loaded: 1, total: 1 });
  });
});

test('a skill that is lost has a reason, its evidence, and a fix that makes it load', async () => {
  const files = filesOf(plugin({ 'skills/greet': { link: '../lib/greet' }, 'lib/greet/SKILL.md': greet() }));
  const judged = await judge(await surveyPlugin(files, {}), { client: 'codex' });
  const report = reportOf(judged);
  expect(wordsOf(report)).toEqual({ greet: 'Lost' });
  const note = findingsIn(report.outcome).find(({ rule }) => rule === 'client/loses-symlink');
  expect(FIXTURES.map(({ id }) => id)).toContain(note?.evidence && 'fixture' in note.evidence && note.evidence.fixture);
  const edits = editsOf(findFix(judged.tree, note?.fixes?.[0]?.id ?? '')?.changes() ?? []);
  const after = await loadPlugin({ ...files, root: applyEdits(files.root, edits) }, { client: 'codex' });
  expect(wordsOf(after)).toEqual({ greet: 'Loads' });
});

test('a server that cannot start stays loaded', async () => {
  const report = await load(withServer(local({ env: { KEY: '${API_KEY}' } })), { client: 'codex' });
  expect(componentsIn(report.outcome)).toMatchObject([{ status: 'loaded', cannotStart: true }]);
  expect(verdictOf(report)).toMatchObject({
    kind: 'partial',
    detail: expect.stringContaining('1 server cannot start'),
  });
});

test('a modelled client ignores the reading, and the preview of the draft', async () => {
  const files = withSkill(greet('model: fast'));
  expect(await load(files, { client: 'codex', reading: 'strict' })).toEqual(await load(files, { client: 'codex' }));
  const draft = draftPlugin(GREET_SKILL);
  expect((await load(draft, { draft: true })).counts.slice(1)).toEqual((await load(draft)).counts.slice(1));
});

describe('what is not known', () => {
  test('a client that only declares support is unknown exactly where real clients differ', async () => {
    const files = {
      ...withServer(remote({ type: 'sse' })),
      ...GREET_SKILL,
      'skills/other/SKILL.md': skill('x', 'Does it.'),
    };
    const report = await load(files, { client: 'cursor' });
    expect(wordsOf(report)).toEqual({ greet: 'Loads', other: 'Unknown', tools: 'Loads' });
    expect(verdictOf(report).headline).toBe('1 of 2 skills and its one server load, and others might');
    const own = await load({ '.cursor-plugin/plugin.json': '{"name":"demo"}', ...GREET_SKILL }, { client: 'cursor' });
    expect(verdictOf(own).headline).toBe('It is not known whether the plugin loads');
  });

  test.each<FileLiterals>([
    { 'skills/greet': { link: '../../greet' } },
    { 'skills/greet/SKILL.md': { link: '/SKILL.md' } },
  ])('a symlink out of the plugin depends on what is there, unless the client drops it', async (files) => {
    expect(wordsOf(await load(plugin(files), { client: 'claude-code' }))).toEqual({ greet: 'Unknown' });
    expect(wordsOf(await load(plugin(files), { client: 'codex' }))).toEqual({ greet: 'Lost' });
  });

  test('a file that only a client reads cannot cost the specification’s verdict', async () => {
    const { root } = filesOf(withSkill(greet()));
    const entry = { kind: 'file', content: { key: 'damaged', size: 9 } } as const;
    const report = await loadPlugin({
      root: applyEdits(root, [{ op: 'put', path: '.mcp.json', entry }]),
      readStored: () => Promise.reject(new Refusal('It is damaged.')),
    });
    expect(report.conforms).toBe(true);
    expect(countsLine(report)).toContain('Specification 1 of 1 · Codex 1 of 1 · Copilot 1 of 1 · Claude Code unknown');
  });

  test('symlinks that lead to one folder in very many ways end the search', async () => {
    const levels = Array.from({ length: 8 }, (_level, level) =>
      Array.from({ length: 30 }, (_link, index) => [
        `${level ? `l${level}` : 'skills'}/s${index}`,
        { link: `../l${level + 1}` },
      ]),
    );
    const report = await load({
      '.claude-plugin/plugin.json': '{"name":"demo"}',
      ...Object.fromEntries(levels.flat()),
    });
    expect(report.counts.map(({ loaded }) => loaded)).toEqual([0, 0, 0, 0, 0]);
  }, 10_000);
});

test('a server that fails has no launch in the report', async () => {
  const { outcome } = await load(plugin({ 'mcp.json': mcp({ a: remote({ type: 'ws' }), b: local() }) }));
  expect(componentsIn(outcome).map((server) => 'launch' in server && server.launch !== undefined)).toEqual([
    false,
    true,
  ]);
});

test('only the page’s report names the id of a choice', async () => {
  const files = plugin({ 'skills/greet/SKILL.md': 'Says hello.' });
  const [own, sent] = [await load(files), await loadToSend(filesOf(files))].map(
    ({ outcome }) => findingsIn(outcome)[0]?.fixes?.[0],
  );
  expect(own).toMatchObject({ forAll: 'Add frontmatter to each', choice: 'add-frontmatter' });
  expect(sent).toEqual({ ...own, choice: undefined });
});

test('no client’s report that is handed on holds a value from another layout’s server', async () => {
  const secret = 'correct-horse-battery';
  const servers = {
    a: { command: 'node', args: ['--password', secret, `\${TOKEN:-${secret}}`], env: { PIN: secret } },
    b: { ...HTTP, url: `https://me:${secret}@example.com/?k=\${K}`, headers: { 'X-Pin': secret } },
    c: { command: `tool --password ${secret}` },
    d: { type: 'http', url: `example.com/?pin=${secret}` },
  };
  const text = JSON.stringify({ mcpServers: servers });
  for (const { id } of CLIENTS) {
    const report = await loadToSend(filesOf({ '.claude-plugin/plugin.json': '{"name":"a"}', '.mcp.json': text }), {
      client: id,
    });
    expect(JSON.stringify(report)).not.toContain(secret);
  }
});

test('OpenClaw names the script that is damaged, and not the program that runs it', async () => {
  const server = { type: 'stdio', command: 'node', args: ['${PLUGIN_ROOT}/server.js'] };
  const files = { ...withServer(server), 'server.js': 'lib/server.js', 'lib/server.js': '' };
  const { outcome } = await loadPlugin(filesOf(files), { client: 'openclaw' });
  const note = findingsIn(outcome).find(({ rule }) => rule === 'client/cannot-start');
  expect(note?.message).toContain('cannot find or run `server.js`');
});
