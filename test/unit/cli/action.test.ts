// `npm run test:install` also runs the step that builds.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { greet, local, plugin, remote, withServer, withSkill } from '../../../src/content/samples.ts';
import type { FileLiterals } from '../../../src/core/base/files/memory.ts';
import { runAction } from '../../support/action.js';
import { writeFolder } from '../../support/disk.ts';

function run(files: FileLiterals, inputs: Record<string, string> = {}) {
  const workspace = writeFolder(files);
  return { workspace, ...runAction({ action: resolve('.'), workspace, inputs, isBuilt: true }) };
}

test('a fault fails the step, with an annotation, a summary and SARIF', () => {
  const { status, stdout, summary, workspace } = run(withSkill(greet(), 'hello'), { 'sarif-file': 'out/a b.sarif' });
  expect(status).toBe(1);
  expect(stdout).toContain('::error title=skill/name-mismatch,file=skills/hello/SKILL.md,line=2,');
  expect(summary).toContain('| `.` | Does not conform, 1 error |');
  expect(JSON.parse(readFileSync(join(workspace, 'out/a b.sarif'), 'utf8')).runs[0].results).toHaveLength(1);
});

const warned = withSkill(greet('model: fast'));
const manifests = { 'a b/plugin.json': plugin()['plugin.json'] ?? '', '-c/plugin.json': plugin()['plugin.json'] ?? '' };

const own = { '.claude-plugin/plugin.json': '{"name":"own"}', 'skills/greet/SKILL.md': greet() };

test.each<[FileLiterals, Record<string, string>, number, string]>([
  [warned, {}, 0, 'Found 1 warning'],
  [warned, { 'fail-on': 'warning' }, 1, 'Found 1 warning'],
  [warned, { 'fail-on': 'warning', ignore: 'skill/long-body,\nskill/unknown-field\n' }, 0, 'left out 1 finding'],
  [withServer(remote({ type: 'sse' })), { require: 'github-copilot, codex' }, 1, 'a required client: Codex'],
  [own, {}, 1, 'To ask about clients instead'],
  [own, { require: 'claude-code' }, 0, 'The check passes.'],
  [own, { require: 'claude-code', 'fail-on': 'error' }, 1, 'To ask about clients instead'],
  [withSkill(greet(), 'hello'), { require: 'claude-code' }, 1, 'Found 1 error'],
  [withSkill(greet(), 'hello'), { require: 'claude-code', 'fail-on': 'none' }, 0, 'The check passes.'],
  [manifests, {}, 1, 'add `--recursive`'],
  [manifests, { recursive: 'true' }, 0, '2 of 2 plugins'],
  [manifests, { path: 'a b\n-c\n' }, 0, '2 of 2 plugins'],
  [manifests, { path: 'a b\ngone' }, 2, 'no such file'],
])('inputs (%#)', (files, inputs, expected, says) => {
  const { status, stdout, summary } = run(files, inputs);
  expect([status, stdout, summary]).toEqual([expected, expect.stringContaining(says), expect.stringContaining(says)]);
});

test.each(['path', 'recursive', 'require', 'ignore', 'fail-on'])('the input %s is never run', (name) => {
  const { status, workspace } = run(plugin(), { [name]: '"; touch a; $(touch b) `touch c` *' });
  expect([status, readdirSync(workspace)]).toEqual([2, ['plugin.json']]);
});

test.each([
  ['\n', 0],
  ['\r\n', 1],
])('with core.autocrlf, a script that was committed with %j is judged as committed', (end, expected) => {
  const script = { text: `#!/bin/sh${end}exit${end}`, executable: true };
  const workspace = writeFolder(withServer(local({ command: './run.sh' }), { 'run.sh': script }));
  const git = (...args: string[]) => execFileSync('git', args, { cwd: workspace, stdio: 'pipe' });
  git('init');
  git('-c', 'core.autocrlf=false', 'add', '.');
  rmSync(join(workspace, 'run.sh'));
  git('-c', 'core.autocrlf=true', 'checkout', 'run.sh');
  expect(readFileSync(join(workspace, 'run.sh'), 'utf8')).toContain('\r\n');
  const inputs = { require: 'codex' };
  expect(runAction({ action: resolve('.'), workspace, inputs, isBuilt: true }).status).toBe(expected);
});

test('a failed install shows its cause', () => {
  const paths = ['action.yml', 'package.json', 'scripts/check-node.js', 'scripts/ensure-installed.js'];
  const action = writeFolder(Object.fromEntries(paths.map((path) => [path, readFileSync(path, 'utf8')])));
  const { status, stderr } = runAction({ action, workspace: writeFolder(plugin()) });
  expect([status, stderr]).toEqual([1, expect.stringContaining('package-lock.json')]);
});

function workflowsText() {
  const workflows = readdirSync('.github/workflows').map((name) => `.github/workflows/${name}`);
  return ['docs/ci.md', 'src/ui/ci/workflow.ts', ...workflows].map((path) => readFileSync(path, 'utf8')).join('');
}

test('the docs, Add to CI and our own workflows use one version of each action', () => {
  const names = [...new Set(workflowsText().match(/actions\/[\w-]+@v\d+/g))].map((one) => one.split('@')[0]);
  expect(names).toEqual([...new Set(names)]);
});

test('no action is of a major version that runs on Node 20', () => {
  const firstOnNode24: Record<string, number> = {
    checkout: 5,
    'setup-node': 5,
    'configure-pages': 6,
    'upload-pages-artifact': 5,
    'deploy-pages': 5,
    'upload-sarif': 4,
  };
  const used = [...workflowsText().matchAll(/uses: [\w/-]+\/([\w-]+)@v(\d+)/g)];
  expect(new Set(used.map(([, name]) => name))).toEqual(new Set(Object.keys(firstOnNode24)));
  expect(used.filter(([, name = '', major]) => Number(major) < firstOnNode24[name])).toEqual([]);
});

test('the documented upload of SARIF has its permission', () => {
  const workflow = readFileSync('docs/ci.md', 'utf8')
    .split('```')
    .find((block) => block.includes('upload-sarif@'));
  expect(parse(workflow?.replace('yaml', '') ?? '').permissions).toMatchObject({ 'security-events': 'write' });
});

test('no script holds an expression', () => {
  const { steps } = parse(readFileSync('action.yml', 'utf8')).runs;
  expect(steps.filter((step: { run: string }) => step.run.includes('${{'))).toEqual([]);
});
