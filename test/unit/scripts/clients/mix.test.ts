import { expect, test } from 'vitest';
import { mixedPlugins } from '../../../../scripts/clients/mix/plugins.ts';
import { markOf } from '../../../../scripts/clients/mix/score.ts';
import { predict } from '../../../../scripts/clients/predict.ts';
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
  const outcomes = await predict(withSkill(greet()), 'codex');
  const doubted = outcomes.map((one) => (one.kind === 'skill' ? { ...one, uncertain: true as const } : one));
  const seen = { skills: ['skills/greet'], servers: [] };
  expect(markOf(outcomes, seen, 'path').mark).toBe('right');
  expect(markOf(doubted, seen, 'path').mark).toBe('unknown');
  expect(markOf(outcomes, { ...seen, agents: ['critic'] }, 'path')).toEqual({
    mark: 'wrong',
    lines: ['agents: predicted [], listed ["critic"]'],
  });
});
