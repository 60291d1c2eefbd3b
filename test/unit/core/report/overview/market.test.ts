import { expect, test } from 'vitest';
import {
  CLAUDE_MARKET,
  CODEX_MARKET,
  entry,
  listedPlugin,
  market,
} from '../../../../../src/content/clients/repositories/samples.ts';
import { plugin } from '../../../../../src/content/samples.ts';
import { filesOf, treeOf } from '../../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../../src/core/base/files/memory.ts';
import { surveyPlugin } from '../../../../../src/core/clients/survey.ts';
import { filesAt } from '../../../../../src/core/layouts/source.ts';
import { installsAt, listingOf } from '../../../../../src/core/report/installs.ts';
import type { EntryResult } from '../../../../../src/core/report/installs.ts';
import { foldersIn } from '../../../../../src/core/report/listing-rows.ts';
import { matrixOf } from '../../../../../src/core/report/matrix.ts';
import { entryRowsOf, marketHeadline, totalOf } from '../../../../../src/core/report/overview/market.ts';
import { overviewOf } from '../../../../../src/core/report/overview/overview.ts';
import { summaryOf } from '../../../../../src/core/report/overview/summary.ts';
import { findPlugins } from '../../../../../src/worker/jobs/opening.ts';
import { pluginNamed } from '../../../../support/repositories.ts';

async function marketOf(literals: FileLiterals) {
  const files = filesOf(literals);
  const listing = await listingOf(files);
  const results = new Map<string, EntryResult[]>();
  for (const folder of foldersIn(listing))
    results.set(folder, await installsAt(await surveyPlugin(filesAt(files, folder), {})));
  const rows = entryRowsOf(listing, (folder) => results.get(folder));
  const totals = Object.fromEntries(listing.map((one) => [one.client, totalOf(one, rows)]));
  return { rows, totals, headline: marketHeadline(listing, rows) };
}

const FAR = entry('far', { source: { source: 'url', url: 'https://git.example.test/far.git' } });

test('every entry has a row, also a repeated one, and only a sound one from elsewhere is folded', async () => {
  const { rows, totals, headline } = await marketOf({
    ...listedPlugin('aa'),
    ...listedPlugin('twin'),
    [CLAUDE_MARKET]: market([
      entry('aa'),
      entry('aa', { source: './plugins/twin' }),
      entry('gone'),
      FAR,
      entry('odd', { source: 7 }),
    ]),
  });
  expect(headline).toBe('The marketplace lists 5 plugins');
  expect(
    rows.map(({ name, folder, isFolded, cells }) => [
      name,
      folder,
      isFolded,
      cells.find(({ client }) => client === 'claude-code')?.status,
    ]),
  ).toEqual([
    ['aa', 'plugins/aa', false, 'installs'],
    ['aa', 'plugins/twin', false, 'fails'],
    ['gone', undefined, false, 'fails'],
    ['far', undefined, true, 'elsewhere'],
    ['odd', undefined, false, 'fails'],
  ]);
  expect(totals['claude-code']).toMatchObject({
    mark: 'warning',
    headline: 'Claude Code installs 1 of 4, and 1 loads whole.',
    detail: '1 more is in another repository.',
  });
});

test('a total says when a plugin that loads whole has parts that the client lacks', async () => {
  const { totals } = await marketOf({
    ...listedPlugin('aa'),
    'plugins/aa/agents/helper.md': '---\nname: helper\ndescription: Helps.\n---\nHelp.\n',
    [CLAUDE_MARKET]: market([entry('aa')]),
  });
  expect(totals.codex.detail).toBe('1 of those has parts that are not supported.');
  expect(totals['claude-code'].detail).toBe('');
});

test('the totals tell a client without a file from one that refuses its file, or gets a shorter list', async () => {
  const plugins = { ...listedPlugin('aa'), ...listedPlugin('bb'), [CODEX_MARKET]: market([entry('aa')]) };
  const alone = await marketOf(plugins);
  expect(alone.totals['claude-code']).toMatchObject({ mark: 'ignored', path: undefined, detail: '' });
  expect(alone.rows[0].hasProblems).toBe(false);

  const { totals, rows } = await marketOf({
    ...plugins,
    [CLAUDE_MARKET]: market([entry('aa'), entry('bb')], { owner: undefined }),
  });
  expect(rows[0].cells.filter(({ isRefused }) => isRefused).map(({ client }) => client)).toContain('claude-code');
  expect(totals.codex).toMatchObject({
    mark: 'loaded',
    path: CODEX_MARKET,
    detail: '1 is listed only for other clients.',
  });
  expect(totals['claude-code']).toMatchObject({ mark: 'failed', detail: expect.stringContaining('`owner`') });
});

test('a marketplace that is cut off is not said to be empty', async () => {
  const { headline } = await marketOf({ ...listedPlugin(), [CLAUDE_MARKET]: market().slice(0, -20) });
  expect(headline).toBe('No plugin installs from this marketplace');
});

test('the faults of a marketplace come first, and its folder is not counted as a plugin', async () => {
  const files = filesOf({ ...listedPlugin(), [CLAUDE_MARKET]: market([entry('demo', { source: 'plugins/demo' })]) });
  const checked = async (root: string) => [
    { root, isNested: false, summary: await summaryOf(await surveyPlugin(filesAt(files, root), {}), files.root, root) },
  ];
  const { causes, fixable } = overviewOf(await checked('plugins/demo'), [], await checked(''));
  expect(causes.slice(0, 2).map(({ rule, places }) => [rule, places.map(({ root }) => root)])).toEqual([
    ['marketplace/entry-fails', ['']],
  ]);
  expect(fixable).toEqual(['']);
});

test('a listed plugin inside another is counted, unlike test data', async () => {
  const root = treeOf(plugin({ ...pluginNamed('demo'), ...pluginNamed('fixture'), [CLAUDE_MARKET]: market() }));
  const { uncounted } = overviewOf(await findPlugins({ root, archives: new Map(), linksUnseen: false }, {}, () => {}));
  expect(uncounted.map((one) => one.root)).toEqual(['plugins/fixture']);
});

test.each<[string, FileLiterals, string[] | undefined]>([
  ['no marketplace', {}, undefined],
  ['one for both', { [CLAUDE_MARKET]: market() }, ['Installs', 'Installs']],
  ['one for Codex', { [CODEX_MARKET]: market() }, ['Installs', 'No file']],
  ['one without it', { [CLAUDE_MARKET]: market([FAR]) }, ['Not listed', 'Not listed']],
  ['one without an owner', { [CLAUDE_MARKET]: market(undefined, { owner: undefined }) }, ['Installs', 'Fails']],
  ['one that is cut off', { [CLAUDE_MARKET]: '{ "name' }, ['Fails', 'Fails']],
])('the table of clients says whether the plugin installs: %s', async (_title, files, words) => {
  const survey = await surveyPlugin(filesAt(filesOf({ ...listedPlugin(), ...files }), 'plugins/demo'), {});
  const { rows } = await matrixOf(survey, ['codex', 'claude-code'], () => '');
  expect(rows.find(({ kind }) => kind === 'install')?.cells.map(({ word }) => word)).toEqual(words);
});
