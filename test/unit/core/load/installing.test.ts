// Why a plugin that loads will still not work for those who install it.
import { execFileSync, spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import {
  greet,
  local,
  manifest,
  mcp,
  plugin,
  remote,
  SCRIPT,
  withServer,
  withSkill,
} from '../../../../src/content/samples.ts';
import { filesOf } from '../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../src/core/base/files/memory.ts';
import { findingsIn } from '../../../../src/core/report/outcomes.ts';
import { loadPlugin } from '../../../../src/core/report/report.ts';
import { verdictOf } from '../../../../src/core/report/verdict.ts';
import { writeFolder } from '../../../support/disk.ts';
import { afterEachFix, contentsOf, load, rulesOf } from '../../../support/plugins.ts';

const run = (line: string, files: FileLiterals = {}, fields = {}) => {
  const [command, ...args] = line.split(' ');
  return withServer(local({ command, args, ...fields }), files);
};
const LIB = { 'lib/greet/SKILL.md': greet() };
const JS = { 'build/s.js': 'start();\n' };

test.each<[what: string, files: FileLiterals, rules: string[]]>([
  ['a linked manifest', { 'plugin.json': { link: 'a.json' }, 'a.json': manifest() }, ['path/through-link']],
  [
    'a linked mcp.json',
    plugin({ 'mcp.json': { link: 'a.json' }, 'a.json': mcp({ a: remote() }) }),
    ['path/through-link'],
  ],
  [
    'a linked SKILL.md',
    plugin({ ...LIB, 'skills/greet/SKILL.md': { link: '../../lib/greet/SKILL.md' } }),
    ['path/through-link'],
  ],
  ['a linked skills/, once', plugin({ ...LIB, skills: { link: 'lib' } }), ['path/through-link']],
  [
    'a linked command and cwd, once',
    run('./bin/run', { bin: { link: 'lib' }, 'lib/run': SCRIPT }, { cwd: './bin' }),
    ['path/through-link'],
  ],
  ['a linked script', run('node s.js', { ...JS, 's.js': { link: 'build/s.js' } }), ['path/through-link']],
  ['a link that nothing needs', plugin({ ...LIB, alias: { link: 'lib' } }), []],

  ['skills/ as text', plugin({ ...LIB, skills: 'lib' }), ['path/link-as-text']],
  ['the manifest as text', { 'plugin.json': '../plugin.json' }, ['path/link-as-text']],
  [
    'a folder as text, whose target is outside',
    plugin({ 'skills/greet': '../../shared/greet\n' }),
    ['discovery/link-as-text'],
  ],
  [
    'a command as text',
    run('./run', { run: { text: 'lib/run', executable: true }, 'lib/run': SCRIPT }),
    ['server/link-as-text'],
  ],
  [
    'short files that are no links',
    plugin({ 'skills/VERSION': '1.0', 'skills/.gitkeep': '.', 'skills/a.txt': 'and/or' }),
    [],
  ],
  ['a one-word SKILL.md', withSkill('TODO'), ['skill/no-frontmatter']],

  ...[
    'node build/s.js',
    'python3 -u main.py',
    'uv run server.py',
    'npx -y tsx src/a.ts',
    'java -jar a.jar',
    'uv run --with mcp a.py',
    'uv --directory ${PLUGIN_ROOT} run a.py',
    'fastmcp run a.py',
    'cmd /c node a.js',
    'deno run -A a.ts',
  ].map((line): [string, FileLiterals, string[]] => [`${line} with no such file`, run(line), ['server/missing-path']]),
  ...[
    'npx -y chart.js',
    'npx acme/repo.js',
    'uv --directory lib run a.py',
    'python -m a.py',
    'docker run a node b.js',
    'deno run npm:a.js',
    'node /opt/a.js',
    'tool --out a.js',
  ].map((line): [string, FileLiterals, string[]] => [line, run(line), []]),
  ...[
    'node -r dotenv/config.js build/s.js',
    'node --env-file-if-exists ${PLUGIN_ROOT}/.env ${PLUGIN_ROOT}/build/s',
    'bun --cwd build s.js',
  ].map((line): [string, FileLiterals, string[]] => [line, run(line, JS), []]),
  ['a script under cwd', run('node s.js', JS, { cwd: '${PLUGIN_ROOT}/build' }), []],
  ['a script in the data folder', run('node s.js', {}, { cwd: '${PLUGIN_DATA}' }), []],
  ['a script under a missing cwd, once', run('node s.js', {}, { cwd: './build' }), ['server/missing-path']],

  ['CRLF in a script that an interpreter reads', run('node s.js', { 's.js': '#!/usr/bin/env node\r\n' }), []],
  ['CRLF below the first line', run('./run', { run: '#!/bin/sh\necho\r\n' }), []],
])('%s', async (_what, files, rules) => {
  expect(rulesOf(await load(files))).toEqual(rules);
});

test.each<[FileLiterals, FileLiterals]>([
  [run('node Build/S.js', JS), run('node build/s.js', JS)],
  [run('./Bin/run', { 'bin/run': SCRIPT }), run('./bin/run', { 'bin/run': SCRIPT })],
  [run('node build/s.js', JS, { cwd: './build' }), run('node ${PLUGIN_ROOT}/build/s.js', JS, { cwd: './build' })],
  [
    run('./run', { run: { ...SCRIPT, text: '#!/bin/sh\r\na\r\n' } }),
    run('./run', { run: { ...SCRIPT, text: '#!/bin/sh\na\n' } }),
  ],
  [plugin({ ...LIB, 'skills/greet': '../lib/greet' }), { ...LIB, ...withSkill(greet()) }],
  [plugin({ ...LIB, 'skills/greet': { link: '../lib/greet' } }), { ...LIB, ...withSkill(greet()) }],
])('its one fix gives the evident repair (%#)', async (before, after) => {
  const fixed = await Promise.all((await afterEachFix(filesOf(before))).map(({ files }) => contentsOf(files)));
  expect(fixed).toEqual([await contentsOf(filesOf(after))]);
});

test('a symlink to a folder above it cannot be replaced with a copy', async () => {
  const files = plugin({ 'SKILL.md': greet(), 'skills/greet': { link: '..' } });
  expect([rulesOf(await load(files)), await afterEachFix(filesOf(files))]).toEqual([['path/through-link'], []]);
});

describe('.gitignore', () => {
  function gitIgnores(files: FileLiterals) {
    const root = writeFolder(files);
    execFileSync('git', ['init', '-q', root]);
    return (
      spawnSync(
        'git',
        ['-c', 'core.excludesFile=', '-c', 'core.ignoreCase=false', 'check-ignore', '-q', 'build/s.js'],
        { cwd: root },
      ).status === 0
    );
  }

  test.each<[top: string, inner?: string]>([
    ['build/'],
    ['\uFEFF/build\r\n'],
    ['*.js\nbuild'],
    ['**/s.js'],
    ['Build/\n# build\n/s.js'],
    ['build/*\n!build/s.js'],
    ['build/\n!build/s.js'],
    ['', '*'],
    ['*.js', '!s.js'],
    ['build', '!s.js'],
  ])('%j and %j are read as git reads them, and the fix satisfies git', async (top, inner = '') => {
    const files = run('node build/s.js', { ...JS, '.gitignore': top, 'build/.gitignore': inner });
    expect(rulesOf(await load(files))).toEqual(gitIgnores(files) ? ['server/git-ignored'] : []);
    for (const fixed of await afterEachFix(filesOf(files)))
      expect(gitIgnores(await contentsOf(fixed.files))).toBe(false);
  });

  test('it is a warning for a folder, and a note for an archive', async () => {
    const files = filesOf(run('node build/s.js', { ...JS, '.gitignore': 'build' }));
    const reports = [await loadPlugin(files), await loadPlugin({ ...files, isArchive: true })];
    expect(reports.flatMap(({ outcome }) => findingsIn(outcome).map(({ severity }) => severity))).toEqual([
      'warning',
      'note',
    ]);
  });

  test('a pattern of many stars does not hold up the verdict', { timeout: 10_000 }, async () => {
    const path = `${'a'.repeat(200)}.js`;
    const files = run(`node ${path}`, {
      [path]: 'start();',
      '.gitignore': `${'*a'.repeat(30)}*b\n${'*a*a*b\n'.repeat(20)}`,
    });
    expect(rulesOf(await load(files))).toEqual([]);
  });
});

test('the verdict on a dropped folder always says that symlinks could not be seen', async () => {
  const files = filesOf(withSkill(greet()));
  const details = [await loadPlugin(files), await loadPlugin({ ...files, linksUnseen: true })].map(
    (report) => verdictOf(report).detail,
  );
  expect(details.map((detail) => detail.includes('Symlinks cannot be seen'))).toEqual([false, true]);
});
