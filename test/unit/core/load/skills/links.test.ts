import { expect, test } from 'vitest';
import { greet, plugin } from '../../../../../src/content/samples.ts';
import { findingsIn } from '../../../../../src/core/report/outcomes.ts';
import { load } from '../../../../support/plugins.ts';

async function missingIn(body: string, others = {}) {
  const { outcome } = await load(plugin({ 'skills/greet/SKILL.md': `${greet()}\n${body}\n`, ...others }));
  return findingsIn(outcome).flatMap(({ rule, message }) => (rule === 'skill/missing-reference' ? message : []));
}

test.each([
  ['See [the notes][n].\n\n[n]: references/gone.md', 'references/gone.md'],
  ['[a](<a b.md>)', 'a b.md'],
  ['[a](e(1).md)', 'e(1).md'],
  ["[a](it's.md 'Title')", "it's.md"],
  ['<img src="a b.png">', 'a b.png'],
  ['- One\n\n    [a](b.md#top)', 'b.md'],
])('%j is reported only while its file is missing', async (body, file) => {
  expect(await missingIn(body)).toEqual([expect.stringContaining(`\`${file}\``)]);
  expect(await missingIn(body, { [`skills/greet/${file}`]: '' })).toEqual([]);
});

test.each(['Text\n\n    [a](b.md)', '> ```\n> [a](b.md)', '<!-- [a](b.md) -->'])('%j is no link', async (body) => {
  expect(await missingIn(body)).toEqual([]);
});

test('a link is still reported after Markdown that is too intricate to parse', async () => {
  expect(await missingIn(`${'<?'.repeat(50_000)}\n\n[a](b.md)`)).toHaveLength(1);
});
