import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { EXAMPLES } from '../../../src/content/examples/index.ts';
import { SOUND_EXAMPLES } from '../../../src/content/examples/sound.ts';
import { COURSE } from '../../../src/content/lessons/index.ts';
import { chaptersOf } from '../../../src/content/rules/reference.ts';
import { plugin, skill } from '../../../src/content/samples.ts';
import { RULES } from '../../../src/core/report/catalogue.ts';
import { findingsIn } from '../../../src/core/report/outcomes.ts';
import { stepsOf } from '../../../src/core/report/steps.ts';
import { verdictOf } from '../../../src/core/report/verdict.ts';
import { load } from '../../support/plugins.ts';

test.each(EXAMPLES)('the example $id shows what it claims', async (example) => {
  const { files, options, verdict, open = Object.keys(files)[0] } = example;
  const report = await load(files, options);
  expect(verdictOf(report).kind).toBe(verdict);
  expect(Object.keys(files)).toContain(open);
});

test.each(SOUND_EXAMPLES)('the example $id is sound', async ({ files }) => {
  expect(findingsIn((await load(files)).outcome).filter(({ severity }) => severity !== 'note')).toEqual([]);
});

test('every id that was ever published still exists', () => {
  const published = JSON.parse(readFileSync('test/fixtures/published-ids.json', 'utf8'));
  const now = { examples: EXAMPLES, lessons: COURSE, rules: RULES };
  for (const [kind, all] of Object.entries(now)) expect(all.map(({ id }) => id).toSorted()).toEqual(published[kind]);
});

describe('steps', () => {
  const stepsFor = async (id: string) =>
    stepsOf(await load(EXAMPLES.find((example) => example.id === id)?.files ?? {})).map(
      ({ lit, status }) => `${lit[0]} ${status}`,
    );
  const MANIFEST = Array.from({ length: 4 }, () => 'plugin loaded');

  test('a client stops at the check that rejects the plugin', async () => {
    expect(await stepsFor('plugin-fails')).toEqual([...MANIFEST.slice(1), 'plugin failed', 'plugin failed']);
  });

  test('it reaches no server of a disabled mcp.json', async () => {
    const skills = ['skills loaded', 'skill:triage-alert loaded', 'skill:write-report loaded'];
    expect(await stepsFor('type-fails')).toEqual([
      ...MANIFEST,
      ...skills,
      'mcp loaded',
      'mcp loaded',
      'mcp failed',
      'plugin loaded',
    ]);
  });

  test('many like entries fold into one step', async () => {
    const skills = Array.from({ length: 30 }, (_item, index) => [
      `skills/s${index}/SKILL.md`,
      skill(index < 9 ? 'other' : `s${index}`, 'Does it.'),
    ]);
    const steps = stepsOf(await load(plugin(Object.fromEntries(skills)))).filter(({ checks }) => checks.length > 0);
    expect(steps.map(({ lit, status }) => [lit.length, status])).toEqual([
      [9, 'failed'],
      [21, 'loaded'],
    ]);
  });
});

test('each rule is in one chapter', () => {
  const chapters = chaptersOf(RULES);
  expect(chapters.flatMap(({ rules }) => rules.map(({ id }) => id)).toSorted()).toEqual(
    RULES.map(({ id }) => id).toSorted(),
  );
});

test('docs/conformance.md names every rule of 1.0.0, and no rule that is not there', () => {
  const named = readFileSync('docs/conformance.md', 'utf8').matchAll(/`([a-z]+\/[a-z0-9-]+)`/g);
  const rules = RULES.map(({ id }) => id).filter((id) => !/^(limit|hooks|assets)\/|refuses-draft/.test(id));
  expect(new Set(Array.from(named, ([, id]) => id))).toEqual(new Set(rules));
});
