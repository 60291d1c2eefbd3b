// What the records cannot show of Claude Code and marketplaces: fixes, losses, owners, and entries from other repositories.
import { expect, test } from 'vitest';
import { skillsAt } from '../../../../src/content/clients/fixture.ts';
import { CLAUDE_MARKET, entry, market } from '../../../../src/content/clients/repositories/samples.ts';
import { GREET_SKILL, plugin } from '../../../../src/content/samples.ts';
import type { Fields } from '../../../../src/content/samples.ts';
import { filesOf } from '../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../src/core/base/files/memory.ts';
import type { Files } from '../../../../src/core/base/files/tree.ts';
import { installsIn } from '../../../../src/core/report/install-rows.ts';
import { afterEachFix } from '../../../support/plugins.ts';

const url = 'https://git.example.test/acme/far.git';

const listing = (fields: Fields, files: FileLiterals = {}, top: Fields = {}) =>
  filesOf({
    ...plugin(GREET_SKILL),
    ...files,
    [CLAUDE_MARKET]: market([entry('demo', { source: './', ...fields })], top),
  });
const rowIn = async (files: Files) => (await installsIn(files)).rows.find(({ client }) => client === 'claude-code');
const statusIn = async (files: Files) => (await rowIn(files))?.status;

test.each<[string, Fields, string, FileLiterals?]>([
  ['a source with `..`', { source: './skills/..' }, 'installs'],
  ['a source with a backslash', { source: '.\\' }, 'installs'],
  ['a `local` source', { source: { source: 'local', path: './' } }, 'installs'],
  ['a `git` source', { source: { source: 'git', url } }, 'elsewhere'],
  ['`author` as text', { author: 'Acme' }, 'installs'],
  ['a path without `./`', { skills: ['skills/greet'] }, 'installs'],
  ['a conflict', { strict: false, skills: [] }, 'installs', { '.claude-plugin/plugin.json': '{ "name": "demo" }' }],
  ['a `plugin.json` that it refuses', {}, 'installs', { 'plugin.json': '{ "name": "demo", "commands": 7 }' }],
])('an entry with %s fails until its fix is made', async (_about, fields, status, files) => {
  const before = listing(fields, files);
  const fixes = (await afterEachFix(before)).filter(({ rule }) => rule.startsWith('marketplace/'));
  expect(await statusIn(before)).toBe('fails');
  expect(await Promise.all(fixes.map((fix) => statusIn(fix.files)))).toContain(status);
});

test('a skill that the entry does not pick is no loss', async () => {
  const row = await rowIn(listing({ skills: ['./skills/plan'] }, skillsAt('skills/plan')));
  expect(row?.loads.skill).toEqual(['plan']);
  expect(row?.count).toMatchObject({ total: 2, excused: [{ kind: 'skill', excuse: 'turned-off', count: 1 }] });
});

// Each name was tried with `claude plugin marketplace add`. No origin was: its refusal names the owner that it allows.
test.each<[string, string, string?]>([
  ['installs', 'claude-plugins-official', 'anthropics'],
  ['fails', 'claude-plugins-official', 'acme'],
  ['fails', 'Agent-Skills'],
  ['fails', 'agent.skills'],
  ['installs', 'agent_skills'],
  ['fails', 'unofficial-claude'],
  ['installs', 'my-claude-plugins'],
  ['installs', 'claude-tools'],
  ['fails', 'inline'],
  ['fails', 'constructor'],
  ['fails', 'a..b'],
])('%s: the name %s', async (status, name, origin) => {
  expect(await statusIn({ ...listing({}, {}, { name }), origin })).toBe(status);
});

// Each was tried with `claude plugin validate`, which fetches nothing.
test.each<[string, unknown]>([
  ['elsewhere', { source: 'github', repo: 'a/b' }],
  ['elsewhere', { source: 'git-subdir', url: 'a/b', path: './x' }],
  ['elsewhere', { source: 'archive', url: 'https://example.test/a.zip' }],
  ['elsewhere', { source: 'command', command: 'x' }],
  ['fails', url],
  ['fails', { source: 'github', repo: 'a/b', sha: 'abc' }],
  ['fails', { source: 'git-subdir', url }],
  ['fails', { source: 'npm', package: 'a', registry: 'x' }],
  ['fails', { source: 'pip', package: 'a' }],
  ['fails', { source: 'archive', url: 'http://example.test/a.zip' }],
])('%s: the source %j', async (status, source) => {
  expect(await statusIn(listing({ source }))).toBe(status);
});
