import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { manifest } from '../../../../src/content/samples.ts';
import { filesOf } from '../../../../src/core/base/files/memory.ts';
import type { Aside } from '../../../../src/core/report/overview/overview.ts';
import { contentsOf } from '../../../../src/state/features/overview/contents.ts';
import { revisionOf, snapshotOf } from '../../../../src/state/session/revision.ts';
import { targetOf, workflowText } from '../../../../src/ui/ci/workflow.ts';
import { summarisePlugins } from '../../../../src/worker/jobs/opening.ts';
import { runAction } from '../../../support/action.js';
import { writeFolder } from '../../../support/disk.ts';

const github = { owner: 'a', repository: 'b', commit: '0'.repeat(40) };
const stepOf = (text: string) => parse(text).jobs.check.steps[1];

const PLUGIN = manifest();
const CONFORMS = { required: [], mustConform: true };

async function targetFor(files: Record<string, string>, source: object, included: Aside[] = []) {
  const snapshot = snapshotOf(filesOf(files).root);
  const { plugins } = contentsOf(snapshot.root, '');
  const roots = plugins.map(({ root }) => root);
  const summaries = await summarisePlugins(snapshot, roots, {}, () => undefined);
  const checked = plugins.map((plugin, index) => ({ ...plugin, summary: summaries[index] ?? { unread: '' } }));
  const revision = {
    ...revisionOf(snapshot),
    folder: roots[0] ?? '',
    source: { name: 'b', plugins: roots.length, plugin: 'a', ...source },
  };
  return targetOf(revision, checked, included);
}

test.each<[string, Record<string, string>, object, string[], boolean?]>([
  ['a plugin that was written here', { 'plugin.json': PLUGIN }, {}, ['']],
  ['a zip of one plugin', { 'b-main/plugin.json': PLUGIN }, {}, ['']],
  ['a zip with the plugin further in', { 'b-main/tools/a/plugin.json': PLUGIN }, {}, ['tools/a']],
  ['a zip of a repository’s `plugins/`', { 'plugins/a/plugin.json': PLUGIN }, {}, ['plugins/a']],
  ['a repository that is named plugins', { 'plugins/a/plugin.json': PLUGIN, 'plugins/.gitignore': '' }, {}, ['a']],
  ['a repository with only one folder', { 'tools/a/plugin.json': PLUGIN }, { github }, ['tools/a']],
  ['several plugins', { 'a/plugin.json': PLUGIN, 'b/plugin.json': PLUGIN }, {}, [''], true],
  ['a plugin with a fixture inside', { 'plugin.json': PLUGIN, 'test/bad/plugin.json': '{}' }, {}, ['']],
  [
    'plugins beside one in a client’s layout',
    { 'a/plugin.json': PLUGIN, 'b/plugin.json': '{', 'c/.claude-plugin/plugin.json': '{"name":"c"}' },
    {},
    ['a', 'b'],
  ],
])('the paths for %s', async (_name, files, source, folders, recursive = false) => {
  expect(await targetFor(files, source)).toMatchObject({ folders, recursive, gate: CONFORMS });
});

const own = (folder: string, server: object) => ({
  [`${folder}/.claude-plugin/plugin.json`]: '{"name":"c"}',
  [`${folder}/.mcp.json`]: JSON.stringify({ mcpServers: { a: server } }),
});
const HTTP = { type: 'http', url: 'https://example.com/mcp' };
const SSE = { ...HTTP, type: 'sse' };

test.each<[string, Record<string, string>, object]>([
  ['one plugin', own('a', SSE), { require: 'github-copilot,claude-code,openclaw', 'fail-on': 'none' }],
  [
    'two plugins',
    { ...own('a', HTTP), ...own('b', SSE) },
    { require: 'github-copilot,claude-code,openclaw', 'fail-on': 'none' },
  ],
  ['a plugin that no client loads whole', own('a', {}), { 'fail-on': 'none' }],
  [
    'a plugin beside a portable one',
    { ...own('a', HTTP), 'b/plugin.json': PLUGIN },
    { require: 'codex,github-copilot,claude-code,openclaw' },
  ],
])('the workflow for %s in a client’s own format passes', async (_name, files, expected) => {
  const target = await targetFor(files, { github }, ['other-layout']);
  const { with: inputs } = stepOf(workflowText(target, target.gate));
  expect({ require: inputs.require, 'fail-on': inputs['fail-on'] }).toEqual(expected);
  expect(runAction({ action: resolve('.'), workspace: writeFolder(files), inputs, isBuilt: true }).status).toBe(0);
});

test.each(['b', 'b: c'])('the action checks the folders a and %s, and no other', (other) => {
  const step = stepOf(workflowText({ folders: ['a', other], recursive: false }, CONFORMS));
  const workspace = writeFolder({ 'a/plugin.json': PLUGIN, [`${other}/plugin.json`]: PLUGIN, 'c/plugin.json': '{}' });
  const { stdout } = runAction({ action: resolve('.'), workspace, inputs: step.with, isBuilt: true });
  expect(stdout).toContain('Conforming: 2 of 2 plugins.');
});

test.each(['1.0', 'true', '-a', 'a: b #c', '"\'\\ $& é'])('the action checks the folder %s', (folder) => {
  const step = stepOf(
    workflowText({ folders: [folder], recursive: true }, { ...CONFORMS, required: ['codex', 'openclaw'] }, 'a/b@v1'),
  );
  expect(step).toEqual({ uses: 'a/b@v1', with: { path: `./${folder}`, recursive: true, require: 'codex,openclaw' } });
  const workspace = writeFolder({ [`${folder}/plugin.json`]: manifest() });
  const { stdout } = runAction({ action: resolve('.'), workspace, inputs: step.with, isBuilt: true });
  expect(stdout).toContain('Conforming: 1 of 1 plugin.');
});

test('exercises are left out, unless there is nothing else to check', () => {
  const revision = revisionOf(snapshotOf(filesOf({}).root));
  const plugins = ['a', 'b', 'c'].map((root) => ({ root, isNested: false, summary: { unread: '' } }));
  const target = (...exercises: string[]) => targetOf(revision, plugins, [], exercises);
  expect(target('c')).toMatchObject({ folders: ['a', 'b'], recursive: false, leftOut: 0, exercisesLeftOut: 1 });
  expect(target('a', 'b', 'c')).toMatchObject({ recursive: true, exercisesLeftOut: 0 });
});

test('a folder’s name is no expression', () => {
  const { path } = stepOf(workflowText({ folders: ['${{ github.token }}'], recursive: false }, CONFORMS)).with;
  expect(path).toBe("./${{ '${{' }} github.token }}");
});

test('an unknown repository is a marked placeholder', () => {
  expect(workflowText({ folders: [''], recursive: false }, CONFORMS)).toMatch(
    /# Replace .*\n *- uses: OWNER\/REPOSITORY@REF\n/,
  );
});
