import { afterAll, expect, test, vi } from 'vitest';
import { CLAUDE_MARKET, CODEX_MARKET, entry, market } from '../../../../../src/content/clients/repositories/samples.ts';
import { greet, plugin } from '../../../../../src/content/samples.ts';
import { treeOf } from '../../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../../src/core/base/files/memory.ts';
import { snapshotOf } from '../../../../../src/state/session/revision.ts';
import { findPlugins, summarisePlugins } from '../../../../../src/worker/jobs/opening.ts';
import { pluginNamed } from '../../../../support/repositories.ts';

vi.stubGlobal('location', new URL('http://localhost/'));
afterAll(() => vi.unstubAllGlobals());
const summarise = vi.fn<typeof summarisePlugins>(summarisePlugins);
vi.doMock('../../../../../src/worker/client.ts', async (original) => ({
  ...(await original<object>()),
  runJob: (work: (jobs: object, onStage: () => void) => unknown) => work({ summarisePlugins: summarise }, () => {}),
}));
const { destinationFor, destinationIn } = await import('../../../../../src/state/features/open/picking.ts');

async function sourceOf(files: FileLiterals) {
  const snapshot = snapshotOf(treeOf(files));
  return { name: 'repo.zip', snapshot, plugins: await findPlugins(snapshot, {}, () => {}) };
}

const ONE = pluginNamed('aa');
const TWO = { ...ONE, ...pluginNamed('bb'), 'plugins/bb/test/x/plugin.json': '{}', 'README.md': '' };
const CLAUDE = { 'claude/.claude-plugin/plugin.json': '{}' };
const STRAY = { 'skills/greet/SKILL.md': greet() };
const SELF = entry('demo', { source: './' });
const listing = (...entries: object[]) => ({ [CLAUDE_MARKET]: market(entries) });

test.each<[string, FileLiterals, string, string | (string | undefined)[]]>([
  ['two plugins', TWO, '', 'overview'],
  ['one, beside another layout', { ...ONE, ...CLAUDE }, '', ['plugins/aa', undefined]],
  ['one, beside a broken manifest', { ...ONE, 'b/plugin.json': '{' }, '', 'overview'],
  ['a broken manifest, beside another layout', { ...CLAUDE, 'b/plugin.json': '{' }, '', 'overview'],
  ['one, with a stray skill', { ...ONE, ...STRAY }, '', ['plugins/aa', undefined]],
  ['one, with both', { ...ONE, ...CLAUDE, ...STRAY }, '', 'overview'],
  ['one at the top, with fixtures', plugin(TWO), '', ['', undefined]],
  ['a folder of plugins', TWO, 'plugins', 'overview'],
  ['a folder of plugins inside one', plugin(TWO), 'plugins', 'overview'],
  ['a plugin that holds another', TWO, 'plugins/bb', ['plugins/bb', undefined]],
  ['a file', TWO, 'plugins/bb/skills/greet/SKILL.md', ['plugins/bb', 'skills/greet/SKILL.md']],
  ['a file of the inner plugin', TWO, 'plugins/bb/test/x/plugin.json', ['plugins/bb/test/x', 'plugin.json']],
  ['a file in no plugin', TWO, 'README.md', 'overview'],
  ['a marketplace above one plugin', { ...ONE, ...listing(entry('aa')) }, '', 'overview'],
  ['a plugin below a marketplace', { ...ONE, ...listing(entry('aa')) }, 'plugins/aa', ['plugins/aa', undefined]],
  ['a marketplace file', { ...ONE, ...listing(entry('aa')) }, CLAUDE_MARKET, ['', CLAUDE_MARKET]],
  ['a marketplace alone', { [CODEX_MARKET]: market([]) }, '', 'overview'],
  ['a plugin that lists only itself', plugin(listing(SELF)), '', ['', undefined]],
  ['a plugin that also lists another', plugin(listing(SELF, entry('gone'))), '', 'overview'],
])('where a source opens: %s', async (_title, files, path, expected) => {
  const { isOverview, session, place, plugin: other } = destinationFor(await sourceOf(files), path);
  expect(isOverview ? 'overview' : [other?.folder ?? session.revision.folder, place?.path]).toEqual(expected);

  // As after a reload: the same files, none of them checked yet.
  const saved = { ...session, revision: { ...session.revision, root: treeOf(files) } };
  summarise.mockClear();
  const again = await destinationIn(saved, path, { signal: new AbortController().signal });
  expect(again.isOverview ? 'overview' : [again.plugin?.folder, again.place?.path]).toEqual(expected);
  expect(again.plugin?.name).toBe(isOverview ? undefined : (other?.name ?? session.revision.source?.plugin));
  expect(summarise.mock.calls.flatMap(([, roots]) => roots).length).toBeLessThanOrEqual(1);
});

test('a repository is named after itself, and a path that it lacks is refused', async () => {
  const github = { owner: 'o', repository: 'r', commit: '0'.repeat(40) };
  const source = { ...(await sourceOf(ONE)), name: 'o/r', github };
  expect(destinationFor(source).session.workspace).toMatchObject({ name: 'o/r', hasOwnName: true });
  expect(() => destinationFor(source, 'nowhere')).toThrow('There is no `nowhere`');
});
