import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { WRITTEN_FILE, writtenText } from '../../../../scripts/clients/written.ts';
import { skillsAt } from '../../../../src/content/clients/fixture.ts';
import {
  CLAUDE_MARKET,
  CODEX_MARKET,
  COPILOT_MARKET,
  entry,
  listedPlugin,
  market,
  under,
} from '../../../../src/content/clients/repositories/samples.ts';
import { manifest } from '../../../../src/content/samples.ts';
import { applyEdits } from '../../../../src/core/base/files/edits.ts';
import { filesOf } from '../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../src/core/base/files/memory.ts';
import { linesOf } from '../../../../src/core/tools/convert/lists.ts';
import { planMarketplace } from '../../../../src/core/tools/marketplace/plan.ts';
import type { Answers } from '../../../../src/core/tools/marketplace/questions.ts';

const author = { name: 'Acme' };
const TWO = { ...listedPlugin('a', { author }), ...listedPlugin('b', { author }) };
const CURSOR_MARKET = '.cursor-plugin/marketplace.json';
const FAR = { name: 'far', source: { source: 'url', url: 'https://git.example.test/acme/far.git' } };

/** It also checks that a second run has nothing to do. */
async function plan(start: FileLiterals, answers?: Answers) {
  const files = filesOf(start);
  const result = await planMarketplace(files, answers);
  const again = await planMarketplace({ ...files, root: applyEdits(files.root, result.edits) }, answers);
  expect(again.edits).toEqual([]);
  const texts: Record<string, string> = {};
  for (const edit of result.edits)
    if (edit.op === 'put' && edit.entry.kind === 'file' && 'text' in edit.entry.content)
      texts[edit.path] = edit.entry.content.text;
  return {
    ...result,
    texts,
    entriesIn: (path: string): unknown => JSON.parse(texts[path] ?? '{}').plugins,
    installs: Object.fromEntries(result.counts.map(({ client, after }) => [client.id, after])),
    said: linesOf([...result.remaining, ...result.leftOut]).join('\n'),
  };
}

test('the fixtures that real clients are run on are what it writes now', async () => {
  expect(await writtenText()).toBe(readFileSync(WRITTEN_FILE, 'utf8'));
});

test('one file serves every client', async () => {
  const { texts, counts } = await plan(TWO);
  expect(texts).toEqual({ [CLAUDE_MARKET]: market([entry('a'), entry('b')]) });
  expect(new Set(counts.map(({ before, after }) => `${before} to ${after}`))).toEqual(new Set(['0 to 2']));
});

test('it asks for what the manifests do not agree on, and writes nothing until it is told', async () => {
  const files = { ...listedPlugin('a', { author }), ...listedPlugin('b', { author: { name: 'Other' } }) };
  expect(await plan(files)).toMatchObject({
    edits: [],
    questions: [
      { id: 'name', value: '', fault: expect.any(String) },
      { id: 'owner', value: '', fault: expect.any(String) },
    ],
  });
  expect((await plan(files, { name: 'My Tools', owner: 'Us' })).questions[0]?.fault).toMatch(/`name`/);
  expect((await plan(files, { name: 'tools', owner: 'Us' })).texts[CLAUDE_MARKET]).toBe(
    market([entry('a'), entry('b')], { name: 'tools', owner: { name: 'Us' } }),
  );
});

test.each(['my.tools', 'openai-curated'])('the name %s is changed only to the user’s own', async (name) => {
  const files = { ...TWO, [CLAUDE_MARKET]: market([entry('a'), entry('b')], { name }) };
  expect(await plan(files)).toMatchObject({ edits: [], questions: [{ id: 'name', fault: expect.any(String) }] });
  expect((await plan(files, { name: 'acme' })).texts).toEqual({ [CLAUDE_MARKET]: market([entry('a'), entry('b')]) });
});

test('a reserved name that is given again stays, and the rest is repaired', async () => {
  const name = 'openai-curated';
  const { edits, remaining } = await planMarketplace(
    filesOf({ ...TWO, [CLAUDE_MARKET]: market([entry('a')], { name }) }),
    { name },
  );
  expect(edits).toMatchObject([{ entry: { content: { text: market([entry('a'), entry('b')], { name }) } } }]);
  expect(remaining).toMatchObject([{ why: expect.stringContaining('Codex') }]);
});

test('a repair keeps the author’s fields, order and layout', async () => {
  const lines = (...more: string[]): string =>
    ['{', '\t"name": "mine",', ...more, '\t],', '\t"x": 1', '}'].join('\r\n');
  const start = lines('\t"plugins": [', '\t\t{ "source": "plugins/b", "name": "b", "category": "tools" }');
  expect((await plan({ ...TWO, [CLAUDE_MARKET]: `\uFEFF${start}` }, { name: 'unused' })).texts).toEqual({
    [CLAUDE_MARKET]: lines(
      '\t"owner": {',
      '\t\t"name": "Acme"',
      '\t},',
      '\t"plugins": [',
      '\t\t{ "source": "./plugins/b", "name": "b", "category": "tools" },',
      '\t\t{ "name": "a", "source": "./plugins/a" }',
    ),
  });
});

test('a file that comes first for one client is brought in step, but for what does not load there', async () => {
  const { entriesIn, said } = await plan({
    ...TWO,
    ...under('plugins/c', {
      '.claude-plugin/plugin.json': '{"name":"c"}',
      'agents/critic.md': '---\nname: critic\ndescription: Reviews.\n---\nReview.\n',
    }),
    [CODEX_MARKET]: market([entry('a')]),
  });
  expect(entriesIn(CODEX_MARKET)).toEqual([entry('a'), entry('b')]);
  expect(entriesIn(CLAUDE_MARKET)).toEqual([entry('a'), entry('b'), entry('c')]);
  expect(said).toMatch(/`c`.*Nothing of it loads in Codex/);
});

test('fixtures, nested plugins and what git ignores are named, and not listed', async () => {
  const { entriesIn, leftOut } = await plan({
    ...TWO,
    '.gitignore': 'plugins/secret/\n',
    ...listedPlugin('secret', { author: { name: 'Initech' } }),
    ...listedPlugin('example-plugin'),
    ...under('test', listedPlugin('broken')),
    ...under('plugins/a', listedPlugin('inner')),
  });
  expect(entriesIn(CLAUDE_MARKET)).toEqual([entry('a'), entry('b')]);
  expect(leftOut.map(({ subject }) => subject)).toEqual([
    '`./plugins/a/plugins/inner`',
    '`./plugins/example-plugin`',
    '`./test/plugins/broken`',
    '`./plugins/secret`',
  ]);
});

test('a copy for each client stays that client’s', async () => {
  const files = { ...under('codex', listedPlugin('a')), ...listedPlugin('a'), [CLAUDE_MARKET]: market([entry('a')]) };
  const own = market([entry('a', { source: './codex/plugins/a' })]);
  expect(await plan({ ...files, [CODEX_MARKET]: own })).toMatchObject({ edits: [], plugins: 1 });
});

test('of two unlisted copies, the one that loads more is listed', async () => {
  const { entriesIn } = await plan({
    ...listedPlugin('a', { author }),
    ...under('z', listedPlugin('a', {}, skillsAt('skills/more'))),
  });
  expect(entriesIn(CLAUDE_MARKET)).toEqual([entry('a', { source: './z/plugins/a' })]);
});

test('an entry that stands in for a manifest is copied whole', async () => {
  const entries = ['x', 'y'].map((name) => ({ name, source: './', strict: false, skills: [`./lib/${name}`] }));
  const { entriesIn } = await plan({ ...skillsAt('lib/x', 'lib/y'), [COPILOT_MARKET]: market(entries) });
  expect(entriesIn(CLAUDE_MARKET)).toEqual(entries);
});

test('a client keeps the entries of a file that the new one would hide', async () => {
  const old = market([entry('a'), entry('b'), FAR]);
  const { texts } = await plan({ ...TWO, [CURSOR_MARKET]: old });
  expect(texts).toEqual({ [CODEX_MARKET]: old, [CLAUDE_MARKET]: market([entry('a'), entry('b')]) });
});

test('a plugin whose entry would make a client refuse the whole file is left out', async () => {
  const odd = under('plugins/odd', { '.claude-plugin/plugin.json': '{"name":"odd_one!"}', ...skillsAt('skills/x') });
  const { entriesIn, installs, said } = await plan({ ...TWO, ...odd });
  expect(entriesIn(CLAUDE_MARKET)).toEqual([entry('a'), entry('b')]);
  expect(installs).toMatchObject({ codex: 2, 'github-copilot': 2, 'claude-code': 2 });
  expect(said).toMatch(/odd_one!.*Copilot/);
});

test('an entry that users install is not renamed, and what still fails is said', async () => {
  const { edits, said } = await plan({
    ...under('plugins/a', { 'plugin.json': manifest({ name: 'b' }) }),
    [CLAUDE_MARKET]: market([entry('a')]),
  });
  expect([edits, said]).toEqual([[], expect.stringMatching(/^`a`.*Codex/)]);
});

test.each([
  [{ ...TWO, [CLAUDE_MARKET]: '{"name": ' }, /cannot be read/],
  [{ ...TWO, '.gitignore': 'marketplace.json\n' }, /Git ignores `.claude-plugin\/marketplace.json`/],
  [{ 'README.md': '' }, /no plugin to list/],
])('it refuses what it cannot do: %#', async (files, why) => {
  await expect(plan(files)).rejects.toThrow(why);
});
