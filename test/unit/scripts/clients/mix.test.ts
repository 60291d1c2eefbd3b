import { expect, test } from 'vitest';
import { entryNames } from '../../../../scripts/clients/entries.ts';
import { mixedPlugins } from '../../../../scripts/clients/mix/plugins.ts';
import { mixedRepositories } from '../../../../scripts/clients/mix/repositories.ts';
import { markOf } from '../../../../scripts/clients/mix/score.ts';
import { predict } from '../../../../scripts/clients/predict.ts';
import { CLAUDE_MARKET, entry, listedPlugin, market } from '../../../../src/content/clients/repositories/samples.ts';
import { greet, withSkill } from '../../../../src/content/samples.ts';

const plugins = mixedPlugins(1, 100);

test('a seed gives the same plugins, however many are asked for, and another seed gives others', () => {
  expect(mixedPlugins(1, 10)).toEqual(plugins.slice(0, 10));
  expect(mixedPlugins(2, 10)).not.toEqual(plugins.slice(0, 10));
});

test.each([
  /^plugin\.json .*agent-plugins\.org/m,
  /^plugin\.json .*com\.openai/m,
  /^\.claude-plugin\/plugin\.json /m,
  /^\.codex-plugin\/plugin\.json /m,
  /^\.github\/plugin\/plugin\.json /m,
  /^\.cursor-plugin\/plugin\.json /m,
  /^(?![^]*plugin\.json )/,
  /^com\.github\.copilot\//m,
  /^skills\/.*SKILL\.md /m,
  /^\.mcp\.json /m,
  /^commands\//m,
  /^agents\//m,
  /^hooks\/hooks\.json /m,
  /plugin\.json .*"hooks\\": \{/,
  /"link":/,
])('some of 100 plugins, and not all, match %s', (pattern) => {
  const listings = plugins.map((files) =>
    Object.entries(files).map(([path, file]) => `${path} ${JSON.stringify(file)}`),
  );
  expect(new Set(listings.map((lines) => pattern.test(lines.join('\n'))))).toEqual(new Set([true, false]));
});

test('only an exact answer with nothing unknown is right', async () => {
  const outcomes = await predict({ files: withSkill(greet()) }, 'codex');
  const doubted = outcomes.map((one) => (one.kind === 'skill' ? { ...one, uncertain: true as const } : one));
  const seen = { skills: ['skills/greet'], servers: [] };
  expect(markOf(outcomes, seen, 'path').mark).toBe('right');
  expect(markOf(doubted, seen, 'path').mark).toBe('unknown');
  expect(markOf(outcomes, { ...seen, agents: ['critic'] }, 'path')).toEqual({
    mark: 'wrong',
    lines: ['agents: predicted [], listed ["critic"]'],
  });
});

const repositories = mixedRepositories(1, 100);

test.each([
  /^\.claude-plugin\/marketplace\.json /m,
  /^\.agents\/plugins\/marketplace\.json .*"local/m,
  /^\.github\/plugin\/marketplace\.json /m,
  /marketplace\.json \{"link"/,
  /marketplace\.json .*"strict\\": false/,
  /marketplace\.json .*"skills/,
  /marketplace\.json .*pluginRoot/,
  /marketplace\.json .*git\.example\.test/,
  /"link":"(\.\.\/)+common\//,
])('some of 100 repositories, and not all, match %s', (pattern) => {
  const listings = repositories.map((files) =>
    Object.entries(files).map(([path, file]) => `${path} ${JSON.stringify(file)}`),
  );
  expect(new Set(listings.map((lines) => pattern.test(lines.join('\n'))))).toEqual(new Set([true, false]));
});

test('no client is asked to install an entry from elsewhere', () => {
  const names = repositories.flatMap(entryNames);
  expect(names).toContain('demo');
  expect(names).not.toContain('far');
});

test('a repository is right only if it is added as predicted, and so is every entry', async () => {
  const files = { [CLAUDE_MARKET]: market([entry(), entry('gone')]), ...listedPlugin() };
  const prediction = await predict({ files, isRepository: true }, 'codex');
  const demo = { skills: ['skills/greet'], servers: [] };
  const faults = (entries: object, added = true) =>
    markOf(prediction, { added, plugins: { ...entries } }, 'path').lines;
  expect(faults({ demo, gone: null })).toEqual([]);
  expect(faults({}, false)).toEqual(['added: predicted true, listed false']);
  expect(faults({ demo, gone: demo })).toEqual(['gone installs: predicted false, listed true']);
  expect(faults({ demo: null, gone: null })).toEqual(['demo installs: predicted true, listed false']);
  expect(faults({ demo: { ...demo, skills: [] }, gone: null })).toEqual([
    'demo skills: predicted ["skills/greet"], listed []',
  ]);
});
