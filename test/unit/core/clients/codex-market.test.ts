// What the records cannot show of Codex and marketplaces: fixes, and entries from other repositories.
import { expect, test } from 'vitest';
import { CODEX_MARKET, entry, market } from '../../../../src/content/clients/repositories/samples.ts';
import { GREET_SKILL, plugin } from '../../../../src/content/samples.ts';
import type { Fields } from '../../../../src/content/samples.ts';
import { filesOf } from '../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../src/core/base/files/memory.ts';
import type { Files } from '../../../../src/core/base/files/tree.ts';
import { installsIn } from '../../../../src/core/report/install-rows.ts';
import { afterEachFix } from '../../../support/plugins.ts';

const url = 'https://git.example.test/acme/far.git';

const listing = (fields: Fields, files: FileLiterals = plugin(GREET_SKILL)) =>
  filesOf({ ...files, [CODEX_MARKET]: market([entry('demo', { source: './', ...fields })]) });
const statusIn = async (files: Files) =>
  (await installsIn(files)).rows.find(({ client }) => client === 'codex')?.status;

test.each<[string, Fields, string, FileLiterals?]>([
  ['an unknown policy', { policy: { authentication: 'NONE' } }, 'installs'],
  ['a policy that withholds it', { policy: { installation: 'NOT_AVAILABLE' } }, 'installs'],
  ['a path with `..`', { source: { source: 'local', path: './skills/..' } }, 'installs'],
  ['another name', {}, 'installs', { '.codex-plugin/plugin.json': '{ "name": "other" }' }],
  ['no manifest', {}, 'installs', GREET_SKILL],
  ['a `github` source', { source: { source: 'github', repo: 'acme/far', path: 'plugins/far' } }, 'elsewhere'],
])('an entry with %s fails until its fix is made', async (_about, fields, status, files) => {
  const before = listing(fields, files);
  const fixes = (await afterEachFix(before)).filter(({ rule }) => rule.startsWith('marketplace/'));
  expect(await Promise.all([before, ...fixes.map((fix) => fix.files)].map(statusIn))).toEqual(['fails', status]);
});

// Each was tried with `codex plugin list --available`, which fetches nothing.
test.each<[string, unknown]>([
  ['elsewhere', { source: 'url', url: 'acme/far' }],
  ['elsewhere', { source: 'url', url: 'git@example.test:acme/far' }],
  ['elsewhere', { source: 'url', url, path: null, ref: null, sha: 'zz' }],
  ['elsewhere', { source: 'git-subdir', url, path: 'plugins/far/' }],
  ['elsewhere', { source: 'npm', package: '@acme/far', version: '^1', registry: 'https://example.test' }],
  ['fails', url],
  ['fails', { source: 'git', url }],
  ['fails', { source: 'url', url: 'git://example.test/far' }],
  ['fails', { source: 'url', url, path: './' }],
  ['fails', { source: 'url', url, ref: 7 }],
  ['fails', { source: 'git-subdir', url }],
  ['fails', { source: 'git-subdir', url, path: '../far' }],
  ['fails', { source: 'npm', package: 'far@1' }],
  ['fails', { source: 'npm', package: 'far', version: 'file:far' }],
  ['fails', { source: 'npm', package: 'far', registry: 'http://example.test' }],
])('%s: the source %j', async (status, source) => {
  expect(await statusIn(listing({ source }))).toBe(status);
});
