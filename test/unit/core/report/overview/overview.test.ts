import { expect, test } from 'vitest';
import { frontmatter, greet, manifest, mcp, remote, withSkill } from '../../../../../src/content/samples.ts';
import { filesOf, treeOf } from '../../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../../src/core/base/files/memory.ts';
import { reachOf } from '../../../../../src/core/report/overview/causes.ts';
import { markOfCount, overviewOf, skillsOverviewOf } from '../../../../../src/core/report/overview/overview.ts';
import { skillSummaryOf } from '../../../../../src/core/report/overview/summary.ts';
import type { ClientCount } from '../../../../../src/core/report/types.ts';
import { findPlugins } from '../../../../../src/worker/jobs/opening.ts';
import { pluginNamed, TOOLS_AS_LIST } from '../../../../support/repositories.ts';
import { under } from '../../../../support/repository.ts';

const pluginsIn = (files: FileLiterals, client?: string) =>
  findPlugins({ root: treeOf(files), archives: new Map(), linksUnseen: false }, { client }, () => {});

const CLAUDE = { '.claude-plugin/plugin.json': '{ "name": "old" }', 'skills/greet/SKILL.md': greet() };

test('problems are grouped by rule, the gravest first, with their values, reach and fixes', async () => {
  const files = {
    ...pluginNamed('aa', 'mode: x'),
    ...pluginNamed('bb', TOOLS_AS_LIST, 'family: x', 'mode: x'),
    ...pluginNamed('cc', TOOLS_AS_LIST),
    'plugins/cc/skills/other/SKILL.md': greet(),
    'plugins/cc/mcp.json': mcp({ api: remote({ type: 'http' }) }),
  };
  const overview = overviewOf(await pluginsIn(files));
  expect(overview).toMatchObject({
    headline: '1 of 3 plugins conforms',
    detail: '1 of 4 skills and 0 of 1 server load in a client that follows the specification.',
    fixable: ['plugins/bb', 'plugins/cc'],
  });
  expect(overview.rows.map(({ root }) => root)).toEqual(['plugins/bb', 'plugins/cc', 'plugins/aa']);
  expect(overview.causes.map((cause) => [cause.rule, cause.values, reachOf(cause, 'plugin')])).toEqual([
    ['skill/tools-not-text', [], '2 skills in 2 plugins'],
    ['server/unknown-type', ['`http`'], '1 server in 1 plugin'],
    ['skill/name-mismatch', [], '1 skill in 1 plugin'],
    ['skill/unknown-field', ['`mode`', '`family`'], '2 skills in 2 plugins'],
  ]);
  expect(overview.causes[0].fixes).toMatchObject([{ choice: undefined, roots: ['plugins/bb', 'plugins/cc'] }]);
  expect(overview.causes[2].fixes).toMatchObject([{ choice: 'name-after-folder', roots: ['plugins/cc'] }]);
  expect(overviewOf(await pluginsIn(files, 'github-copilot')).detail).toBe(overview.detail);
});

test('other layouts and nested plugins are listed, and counted only on request', async () => {
  const plugins = await pluginsIn({
    ...pluginNamed('aa'),
    ...pluginNamed('bb'),
    'plugins/bb/test/broken/plugin.json': '[]',
    ...under('claude', CLAUDE),
  });
  expect(overviewOf(plugins)).toMatchObject({
    headline: 'Both plugins conform',
    uncounted: [{ root: 'claude', aside: 'other-layout' }, { aside: 'nested' }],
    asides: [
      { aside: 'other-layout', count: 1 },
      { aside: 'nested', count: 1 },
    ],
  });
  expect(overviewOf(plugins).causes.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(overviewOf(plugins, ['nested'])).toMatchObject({
    headline: '2 of 3 plugins conform',
    uncounted: [{ root: 'claude' }],
  });
});

test('plugins in another format lead with the clients, and have a problem only if their users do', async () => {
  const overview = overviewOf(
    await pluginsIn({
      ...under('a', { ...CLAUDE, 'skills/greet/SKILL.md': greet('model: fast') }),
      ...under('b', { ...CLAUDE, 'commands/run.md': '---\ndescription: Runs.\n---\nRun $ARGUMENTS.\n' }),
      ...under('c', CLAUDE),
    }),
  );
  expect(overview).toMatchObject({
    headline: 'Of 3 plugins, all load whole in Copilot, Claude Code and OpenClaw, 2 in Codex',
    detail: 'The plugins here are not in the Agent Plugins format yet.',
    asides: [],
  });
  expect(overview.rows.filter(({ hasProblems }) => hasProblems).map(({ root }) => root)).toEqual(['b']);
  expect(overview.causes.map(({ rule }) => rule)).toEqual(['client/refuses', 'skill/unknown-field']);
});

test('what a client loses is a cause, unless a finding already explains it', async () => {
  const commands = {
    'commands/run.md': '---\ndescription: Runs.\n---\nRun $ARGUMENTS.\n',
    'commands/bare.md': 'Run.\n',
  };
  const own = await pluginsIn({
    ...under('a', { ...CLAUDE, ...commands }),
    ...under('b', { ...CLAUDE, 'commands/run.md': commands['commands/run.md'] }),
  });
  const { causes, fixable } = overviewOf(own);
  expect(causes).toMatchObject([
    { severity: 'loss', title: 'Codex drops 3 commands', values: ['an argument', 'no description'], fixes: [] },
  ]);
  expect(reachOf(causes[0], 'plugin')).toBe('2 plugins');
  expect(fixable).toEqual([]);
  const broken = await pluginsIn({ ...pluginNamed('aa'), ...under('bb', withSkill('No frontmatter.')) });
  expect(overviewOf(broken).causes.map(({ severity }) => severity)).toEqual(['error']);
});

test('the headline does not pass over a part that a client lacks', async () => {
  const agent = { 'agents/helper.md': '---\nname: helper\ndescription: Helps.\n---\nHelp.\n' };
  const { headline } = overviewOf(await pluginsIn({ ...under('a', { ...CLAUDE, ...agent }), ...under('b', CLAUDE) }));
  expect(headline).toMatch(/all load whole in .*, apart from what a client does not use$/);
});

test('a plugin that was not read, or is past a limit, neither conforms nor fails', async () => {
  const plugins = await pluginsIn({ ...pluginNamed('aa'), ...under('big', withSkill(greet() + ' '.repeat(5e6))) });
  const overview = overviewOf([...plugins, { root: 'gone', isNested: false, summary: { unread: 'No network.' } }]);
  expect(overview.headline).toBe('1 of 3 plugins conforms, and 2 could not be checked');
  expect(overview.detail).toContain('are not counted');
  expect(overview.rows[0]).toMatchObject({ root: 'gone', hasProblems: true });
});

test('a copy is offered only for a symlink whose target the source holds', async () => {
  const linking = (name: string, link: string) => under(name, { 'plugin.json': manifest(), 'skills/greet': { link } });
  const files = {
    ...linking('a', '../../shared/greet'),
    ...linking('b', '../../../greet'),
    'shared/greet/SKILL.md': greet(),
  };
  const [cause] = overviewOf(await pluginsIn(files)).causes;
  expect(cause.places).toHaveLength(2);
  expect(cause.fixes).toMatchObject([{ roots: ['a'] }]);
});

test('a stray skill is checked by the rules for skills, but the top of a source has no name to match', async () => {
  const files = filesOf({
    'top/SKILL.md': greet(),
    'top/x/greet/SKILL.md': greet(),
    'top/x/bad/SKILL.md': frontmatter('name: other'),
  });
  const checked = await Promise.all(
    ['top', 'top/x/greet', 'top/x/bad'].map(async (root) => ({
      root,
      summary: await skillSummaryOf(files, root, root === 'top'),
    })),
  );
  const { headline, causes } = skillsOverviewOf(checked);
  expect(headline).toBe('2 of 3 skills conform');
  expect(causes).toMatchObject([
    { rule: 'skill/name-mismatch', places: [{ root: 'top/x/bad', problem: { location: { path: 'SKILL.md' } } }] },
    { rule: 'skill/no-description' },
  ]);
});

test.each<[Partial<ClientCount>, string]>([
  [{}, 'loaded'],
  [{ loaded: 3 }, 'warning'],
  [{ loaded: 3, client: 'full' }, 'failed'],
  [{ loaded: 0 }, 'failed'],
  [{ loaded: 0, total: 0 }, 'ignored'],
  [{ cannotStart: 1 }, 'warning'],
  [{ cutShort: 1 }, 'warning'],
  [{ loaded: 3, excused: [{ kind: 'agent', excuse: 'unsupported', count: 1 }] }, 'ignored'],
  [{ loaded: 0, excused: [{ kind: 'agent', excuse: 'unsupported', count: 1 }] }, 'failed'],
  [{ unchecked: ['.lsp.json'] }, 'ignored'],
  [{ isIncomplete: true }, 'warning'],
  [{ loaded: 3, uncertain: 1 }, 'unknown'],
  [{ loaded: 0, plugin: 'unknown' }, 'unknown'],
  [{ loaded: 0, total: 0, plugin: 'rejected' }, 'failed'],
])('the count %j is marked %s', (part, mark) => {
  const count = { client: 'codex', plugin: 'accepted', total: 4, loaded: 4, cannotStart: 0, uncertain: 0 } as const;
  expect(markOfCount({ ...count, cutShort: 0, excused: [], unchecked: [], ...part }, 'fails')).toBe(mark);
});
