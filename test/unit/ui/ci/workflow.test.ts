import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { manifest } from '../../../../src/content/samples.ts';
import { filesOf } from '../../../../src/core/base/files/memory.ts';
import { contentsOf } from '../../../../src/state/features/overview/contents.ts';
import { revisionOf, snapshotOf } from '../../../../src/state/session/revision.ts';
import { targetOf, workflowText } from '../../../../src/ui/ci/workflow.ts';
import { summarisePlugins } from '../../../../src/worker/jobs/opening.ts';
import { runAction } from '../../../support/action.js';
import { writeFolder } from '../../../support/disk.ts';

const github = { owner: 'a', repository: 'b', commit: '0'.repeat(40) };
const stepOf = (text: string) => parse(text).jobs.check.steps[1];

const PLUGIN = manifest();

test.each<[string, Record<string, string>, object, string[], boolean?]>([
  ['a plugin that was written here', { 'plugin.json': PLUGIN }, {}, ['']],
  ['a zip of one plugin', { 'b-main/plugin.json': PLUGIN }, {}, ['']],
  ['a zip with the plugin further in', { 'b-main/tools/a/plugin.json': PLUGIN }, {}, ['tools/a']],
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
  expect(targetOf(revision, checked, [])).toMatchObject({ folders, recursive });
});

test.each(['b', 'b: c'])('the action checks the folders a and %s, and no other', (other) => {
  const step = stepOf(workflowText({ folders: ['a', other], recursive: false }, []));
  const workspace = writeFolder({ 'a/plugin.json': PLUGIN, [`${other}/plugin.json`]: PLUGIN, 'c/plugin.json': '{}' });
  const { stdout } = runAction({ action: resolve('.'), workspace, inputs: step.with, isBuilt: true });
  expect(stdout).toContain('Conforming: 2 of 2 plugins.');
});

test.each(['1.0', 'true', '-a', 'a: b #c', '"\'\\ $& é'])('the action checks the folder %s', (folder) => {
  const step = stepOf(workflowText({ folders: [folder], recursive: true }, ['codex', 'openclaw'], 'a/b@v1'));
  expect(step).toEqual({ uses: 'a/b@v1', with: { path: `./${folder}`, recursive: true, require: 'codex,openclaw' } });
  const workspace = writeFolder({ [`${folder}/plugin.json`]: manifest() });
  const { stdout } = runAction({ action: resolve('.'), workspace, inputs: step.with, isBuilt: true });
  expect(stdout).toContain('Conforming: 1 of 1 plugin.');
});

test('exercises are left out, unless there is nothing else to check', () => {
  const revision = revisionOf(snapshotOf(filesOf({}).root));
  const plugins = ['a', 'b', 'c'].map((root) => ({ root, isNested: false, summary: { unread: '' } }));
  const target = (...exercises: string[]) => targetOf(revision, plugins, [], exercises);
  expect(target('c')).toEqual({ folders: ['a', 'b'], recursive: false, leftOut: 0, exercisesLeftOut: 1 });
  expect(target('a', 'b', 'c')).toMatchObject({ recursive: true, exercisesLeftOut: 0 });
});

test('a folder’s name is no expression', () => {
  const { path } = stepOf(workflowText({ folders: ['${{ github.token }}'], recursive: false }, [])).with;
  expect(path).toBe("./${{ '${{' }} github.token }}");
});

test('an unknown repository is a marked placeholder', () => {
  expect(workflowText({ folders: [''], recursive: false }, [])).toMatch(
    /# Replace .*\n *- uses: OWNER\/REPOSITORY@REF\n/,
  );
});
