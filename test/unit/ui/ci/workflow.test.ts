import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { manifest } from '../../../../src/content/samples.ts';
import { filesOf } from '../../../../src/core/base/files/memory.ts';
import { revisionOf, snapshotOf } from '../../../../src/state/session/revision.ts';
import { targetOf, workflowText } from '../../../../src/ui/ci/workflow.ts';
import { runAction } from '../../../support/action.js';
import { writeFolder } from '../../../support/disk.ts';

const github = { owner: 'a', repository: 'b', commit: '0'.repeat(40) };
const stepOf = (text: string) => parse(text).jobs.check.steps[1];

test.each([
  ['a plugin that was written here', '', {}, { folder: '', recursive: false }],
  ['a zip of one plugin', 'b-main', {}, { folder: '', recursive: false }],
  ['a zip with the plugin further in', 'b-main/tools/a', {}, { folder: 'tools/a', recursive: false }],
  ['a repository with only one folder', 'tools/a', { github }, { folder: 'tools/a', recursive: false }],
  ['several plugins', 'b-main/tools/a', { plugins: 2 }, { folder: '', recursive: true }],
])('the path for %s', (_name, folder, source, expected) => {
  const { root } = filesOf({ [folder ? `${folder}/plugin.json` : 'plugin.json']: manifest() });
  const revision = {
    ...revisionOf(snapshotOf(root)),
    folder,
    source: { name: 'b', plugins: 1, plugin: 'a', ...source },
  };
  expect(targetOf(revision)).toEqual(expected);
});

test.each(['1.0', 'true', '-a', 'a: b #c', '"\'\\ $& é'])('the action checks the folder %s', (folder) => {
  const step = stepOf(workflowText({ folder, recursive: true }, ['codex', 'openclaw'], 'a/b@v1'));
  expect(step).toEqual({ uses: 'a/b@v1', with: { path: `./${folder}`, recursive: true, require: 'codex,openclaw' } });
  const workspace = writeFolder({ [`${folder}/plugin.json`]: manifest() });
  const { stdout } = runAction({ action: resolve('.'), workspace, inputs: step.with, isBuilt: true });
  expect(stdout).toContain('Conforming: 1 of 1 plugin.');
});

test('a folder’s name is no expression', () => {
  const { path } = stepOf(workflowText({ folder: '${{ github.token }}', recursive: false }, [])).with;
  expect(path).toBe("./${{ '${{' }} github.token }}");
});

test('an unknown repository is a marked placeholder', () => {
  expect(workflowText({ folder: '', recursive: false }, [])).toMatch(/# Replace .*\n *- uses: OWNER\/REPOSITORY@REF\n/);
});
