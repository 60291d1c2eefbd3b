import { describe, expect, test } from 'vitest';
import { EXAMPLES } from '../../../../src/content/examples/index.ts';
import { BOOKS, GUIDES, isDraft } from '../../../../src/content/guide/index.ts';
import { examplesOf, lessonsOn, mayHideFindings, partsIn, rulesIn } from '../../../../src/content/guide/related.ts';
import { EXPLANATIONS } from '../../../../src/content/rules/index.ts';
import { chaptersOf } from '../../../../src/content/rules/reference.ts';
import { local, mcp, plugin, remote } from '../../../../src/content/samples.ts';
import { RULES } from '../../../../src/core/report/catalogue.ts';
import { idOfSection, inDraft, isSectionId, SECTIONS } from '../../../../src/core/spec/sections.ts';
import type { SectionId } from '../../../../src/core/spec/sections.ts';
import { load } from '../../../support/plugins.ts';

const IDS = Object.keys(SECTIONS).filter(isSectionId);
const rules = chaptersOf(RULES).flatMap((chapter) => chapter.rules);
const examples = await Promise.all(
  EXAMPLES.map(async ({ id, files, options }) => ({ id, report: await load(files, options) })),
);

test('the map has each section once, in the order of its numbers', () => {
  expect(BOOKS.flatMap(({ sections }) => sections).toSorted()).toEqual(IDS.toSorted());
  expect(BOOKS[0]?.sections.slice(0, 4)).toEqual(['4.1', '5', '5.1', '5.2']);
});

describe.each(IDS)('%s', (id) => {
  test('is found from what a report cites, in the draft too', () => {
    expect([idOfSection(SECTIONS[id]), idOfSection(inDraft(SECTIONS[id]))]).toEqual([id, id]);
  });

  test('is called a draft exactly when it is one', () => {
    expect(isDraft(id)).toBe(SECTIONS[id].url.endsWith('.md', SECTIONS[id].url.indexOf('#')));
  });

  test('has a rule and an example', () => {
    expect(rulesIn(rules, id)).not.toEqual([]);
    expect(examplesOf(examples, id)).not.toEqual([]);
  });
});

test('each § in a guide or a rule has a guide to lead to', () => {
  const texts = [GUIDES, Object.values(EXPLANATIONS).map(({ means, why, dispute }) => [means, why, dispute])];
  const cited = JSON.stringify(texts).match(/(?<=§)\d+(\.\d+)*/g) ?? [];
  expect(cited.length).toBeGreaterThan(5);
  expect(cited.filter((id) => !isSectionId(id))).toEqual([]);
});

test('a section shows the parts that it is about, and only its own findings', async () => {
  const servers = { fine: local(), far: remote({ url: 'http://example.com' }), line: local({ command: 'node a.js' }) };
  const report = await load(plugin({ 'mcp.json': mcp(servers) }));
  const shown = (id: SectionId) =>
    partsIn(report, id).map(({ outcome, findings }) => [outcome.name, ...findings.map(({ rule }) => rule)]);
  expect(shown('7.2.1/stdio')).toEqual([['line', 'server/command-line'], ['fine']]);
  expect(shown('7.2.1/remote')).toEqual([['far', 'server/plain-http']]);
  expect(shown('7.2').flat()).toEqual(expect.arrayContaining(['server/command-line', 'server/plain-http']));
  expect(shown('skills/name')).toEqual([]);
});

test('a file that cannot be read leaves its sections in doubt, and no others', async () => {
  const report = await load(plugin({ 'mcp.json': '{' }));
  expect([mayHideFindings(report, '9.2'), mayHideFindings(report, 'skills/name')]).toEqual([true, false]);
});

test('a section with no lesson of its own takes the nearest one around it', () => {
  const course = [{ section: '7.2.1' }, { section: '7' }, { section: '5.5' }] as const;
  expect(lessonsOn(course, '7.2.1/stdio')).toEqual([course[0]]);
  expect(lessonsOn(course, '5')).toEqual([course[2]]);
  expect(lessonsOn(course, '5.4')).toEqual([]);
});
