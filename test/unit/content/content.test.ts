import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EXAMPLES } from '../../../src/content/examples/index.ts';
import { SOUND_EXAMPLES } from '../../../src/content/examples/sound.ts';
import { COURSE } from '../../../src/content/lessons/index.ts';
import { chaptersOf } from '../../../src/content/rules/reference.ts';
import { RULES } from '../../../src/core/report/catalogue.ts';
import { findingsIn } from '../../../src/core/report/outcomes.ts';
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

test('each rule is in one chapter', () => {
  const chapters = chaptersOf(RULES);
  expect(chapters.flatMap(({ rules }) => rules.map(({ id }) => id)).toSorted()).toEqual(
    RULES.map(({ id }) => id).toSorted(),
  );
});

test('docs/checks.md names every rule of 1.0.0, and no rule that is not there', () => {
  const named = readFileSync('docs/checks.md', 'utf8').matchAll(/`([a-z]+\/[a-z0-9-]+)`/g);
  const rules = RULES.map(({ id }) => id).filter((id) => !/^(limit|hooks|assets)\/|refuses-draft/.test(id));
  expect(new Set(Array.from(named, ([, id]) => id))).toEqual(new Set(rules));
});
