import { describe, expect, test } from 'vitest';
import { greet, manifest, mcp, remote } from '../../../../../src/content/samples.ts';
import { applyEdits } from '../../../../../src/core/base/files/edits.ts';
import type { Edit } from '../../../../../src/core/base/files/edits.ts';
import { filesOf } from '../../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../../src/core/base/files/memory.ts';
import type { Files } from '../../../../../src/core/base/files/tree.ts';
import { jsonFileText as json } from '../../../../../src/core/base/files/write-json.ts';
import { inspectEveryLayout } from '../../../../../src/core/layouts/inspect.ts';
import { editsFromTop, filesAt } from '../../../../../src/core/layouts/source.ts';
import { editsOf } from '../../../../../src/core/load/fixes/fix.ts';
import { setVersion } from '../../../../../src/core/tools/compare/version.ts';
import { completeEdits, fixPlugins } from '../../../../../src/core/tools/fix/fix-all.ts';
import { offeredFixes } from '../../../../../src/core/tools/fix/offers.ts';
import { contentsOf } from '../../../../support/plugins.ts';

const MARKET = '.claude-plugin/marketplace.json';
const market = (plugins: object[], more: object = {}): string =>
  json({ name: 'shop', owner: { name: 'Acme' }, ...more, plugins });
const after = (source: Files, edits: readonly Edit[]): Promise<Record<string, string>> =>
  contentsOf({ ...source, root: applyEdits(source.root, edits) });

function repository(own: string, listed: string, roots = ['plugins/demo']): FileLiterals {
  return {
    [MARKET]: `\uFEFF${market(roots.map((root, at) => ({ name: `p${at}`, source: `./${root}`, version: listed })))}`,
    ...Object.fromEntries(roots.map((root, at) => [`${root}/plugin.json`, manifest({ name: `p${at}`, version: own })])),
  };
}

async function afterEach(source: Files, root: string): Promise<Record<string, Record<string, string>>> {
  const results: Record<string, Record<string, string>> = {};
  for (const { fix } of offeredFixes(await inspectEveryLayout(filesAt(source, root), {})))
    results[fix.label] = await after(source, (await completeEdits(source, root, editsOf(fix.changes()))).edits);
  return results;
}

test('either the plugin or its entry can follow the other', async () => {
  expect(await afterEach(filesOf(repository('2.0.0', '1.0.0')), 'plugins/demo')).toMatchObject({
    'Use `2.0.0` everywhere': repository('2.0.0', '2.0.0'),
    'Use `1.0.0` everywhere': repository('1.0.0', '1.0.0'),
  });
});

test('a server in the entry can follow `mcp.json`', async () => {
  const listing = (url: string): string =>
    market([{ name: 'demo', source: './demo', mcpServers: { tools: { type: 'http', url } } }]);
  const source = filesOf({
    [MARKET]: listing('https://example.com/old'),
    'demo/plugin.json': manifest(),
    'demo/mcp.json': mcp({ tools: remote({ url: 'https://example.com/new' }) }),
  });
  expect(await afterEach(source, 'demo')).toMatchObject({
    'Use the server from `mcp.json`': { [MARKET]: listing('https://example.com/new') },
  });
});

test('Set version sets the entry’s too', async () => {
  const source = filesOf(repository('1.0.0', '1.0.0'));
  const edits = editsFromTop('plugins/demo', await setVersion(filesAt(source, 'plugins/demo'), '2.0.0'));
  expect(await after(source, edits)).toEqual(repository('2.0.0', '2.0.0'));
});

test('many plugins at different depths change their marketplace in one write', async () => {
  const roots = Array.from({ length: 30 }, (_, at) => `${'in/'.repeat(at % 3)}p${at}`);
  const source = filesOf(repository('2.0.0', '1.0.0', roots));
  const { edits, applied } = await fixPlugins(source, roots, {}, { choice: 'follow-portable' });
  expect(applied.map(({ path }) => path)).toEqual(roots.map(() => MARKET));
  expect(edits).toHaveLength(1);
  expect(await after(source, edits)).toEqual(repository('2.0.0', '2.0.0', roots));
});

test('a fix for a file above the source is named, and not made', async () => {
  const source = filesAt(filesOf(repository('2.0.0', '1.0.0')), 'plugins');
  expect(await fixPlugins(source, ['demo'], {}, { choice: 'follow-portable' })).toMatchObject({
    edits: [],
    outside: [{ path: `../${MARKET}` }],
  });
});

test.each([
  ['../../../x.json', 'is outside the files that were opened'],
  ['../../a/../../x.json', 'is outside the files that were opened'],
  ['../../out/x.json', 'is not a folder'],
  ['../../out', 'is a link, not a file'],
])('nothing is written at %s', async (path, message) => {
  const source = filesOf({ ...repository('1.0.0', '1.0.0'), out: { link: '../elsewhere' } });
  await expect(completeEdits(source, 'plugins/demo', [{ op: 'write', path, content: { text: '' } }])).rejects.toThrow(
    message,
  );
});

const withSources = (lead: string): FileLiterals => ({
  [MARKET]: market(['a', 'b'].map((name) => ({ name, source: `${lead}plugins/${name}` }))),
  'plugins/a/plugin.json': manifest({ name: 'a' }),
  'plugins/b/plugin.json': manifest({ name: 'b' }),
  'skills/group/greet/SKILL.md': greet(),
});

test('Fix all for a plugin repairs its own entry, and no other', async () => {
  const source = filesOf(withSources(''));
  const { [MARKET]: text = '' } = await after(source, (await fixPlugins(source, ['plugins/a'], {})).edits);
  expect(JSON.parse(text)).toMatchObject({ plugins: [{ source: './plugins/a' }, { source: 'plugins/b' }] });
});

test.each([[['']], [['', 'plugins/a', 'plugins/b']]])(
  'in a folder that only lists plugins, only the marketplace is fixed: %j',
  async (roots) => {
    const source = filesOf(withSources(''));
    const { edits, applied } = await fixPlugins(source, roots, {});
    expect([await after(source, edits), applied.length]).toEqual([withSources('./'), 2]);
  },
);

test('a marketplace that is a symlink is changed where it really is', async () => {
  const behind = ({ [MARKET]: real = '', ...rest }: FileLiterals): FileLiterals => ({
    ...rest,
    'meta/list.json': real,
    [MARKET]: { link: '../meta/list.json' },
  });
  const source = filesOf(behind(repository('1.0.0', '1.0.0')));
  const edits = editsFromTop('plugins/demo', await setVersion(filesAt(source, 'plugins/demo'), '2.0.0'));
  expect(await after(source, edits)).toEqual(await contentsOf(filesOf(behind(repository('2.0.0', '2.0.0')))));
});

describe('an entry follows a move', () => {
  const ROOTED = { metadata: { pluginRoot: './plugins' } };
  const far = { source: { source: 'git-subdir', url: 'https://example.test/x.git', path: 'plugins/a' } };
  const skills = (name: string): object => ({ source: './plugins/a', skills: [`./skills/${name}`] });
  test.each<[string, string, object, object, object?, object?]>([
    ['plugins/a', 'plugins/z', { source: './plugins/a' }, { source: './plugins/z' }],
    ['plugins', 'all', { source: 'plugins/a' }, { source: 'all/a' }],
    [
      'plugins/a',
      'z',
      { source: { source: 'local', path: './plugins/a' } },
      { source: { source: 'local', path: './z' } },
    ],
    ['plugins/a', 'plugins/z', { source: 'a' }, { source: 'z' }, ROOTED, ROOTED],
    ['plugins/a', 'z', { source: 'a' }, { source: './z' }, ROOTED, ROOTED],
    ['plugins', 'all', { source: 'a' }, { source: 'a' }, ROOTED, { metadata: { pluginRoot: './all' } }],
    ['plugins/a/skills/greet', 'plugins/a/skills/wave', skills('greet'), skills('wave')],
    ['plugins/a', 'z', skills('greet'), { ...skills('greet'), source: './z' }],
    ['skills/greet', 'skills/wave', skills('greet'), skills('greet')],
    ['plugins/a', 'plugins/z', far, far],
  ])('of %s to %s: %j', async (from, to, entry, expected, top, expectedTop) => {
    const source = filesOf({
      [MARKET]: market([{ name: 'demo', ...entry }], top),
      'plugins/a/plugin.json': manifest(),
      'plugins/a/skills/greet/SKILL.md': greet(),
      'skills/greet/SKILL.md': greet(),
    });
    const { edits } = await completeEdits(source, '', [{ op: 'move', from, to }]);
    expect((await after(source, edits))[MARKET]).toBe(market([{ name: 'demo', ...expected }], expectedTop));
  });
});
