import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { programPath } from '../../../../scripts/programs.js';
import { EXAMPLES } from '../../../../src/content/examples/index.ts';
import { greet, local, mcp, plugin, SCRIPT } from '../../../../src/content/samples.ts';
import type { FileLiterals } from '../../../../src/core/base/files/memory.ts';
import { loadPlugin } from '../../../../src/core/report/report.ts';
import { readPlugins } from '../../../../src/sources/node/source.ts';
import { scratchFolder, writeFolder } from '../../../support/disk.ts';
import { load, rulesOf, statusesOf } from '../../../support/plugins.ts';

const PLAIN = plugin({
  'mcp.json': mcp({ runs: local({ command: './bin/run' }), lacksBit: local({ command: './bin/plain' }) }),
  'bin/run': SCRIPT,
  'bin/plain': { ...SCRIPT, executable: false },
  'skills/café/SKILL.md': greet().replace('greet', 'café'),
  'skills/wrong/SKILL.md': greet(),
});
const WITH_LINKS = {
  ...PLAIN,
  'skills/greet': { link: '../lib/greet' },
  'lib/greet/SKILL.md': greet(),
  'skills/out': { link: '../../out' },
};
const GIT = [
  '-c',
  'user.name=Test',
  '-c',
  'user.email=test@example.com',
  '-c',
  'commit.gpgsign=false',
  '-c',
  'core.autocrlf=false',
];
const gitArchive = (tree: string) => (zip: string) =>
  [
    ['init', '-q'],
    ['add', '.'],
    ['commit', '-qm', 'x'],
    ['archive', '-o', zip, tree],
  ].map((args) => [...GIT, ...args]);

const ARCHIVERS: [
  name: string,
  program: Parameters<typeof programPath>[0],
  files: FileLiterals,
  commands: (zip: string) => string[][],
][] = [
  ['Info-ZIP', 'zip', WITH_LINKS, (zip) => [['-qry', zip, 'demo']]],
  ['Info-ZIP, stored, as zip64', 'zip', WITH_LINKS, (zip) => [['-qry0', '-fz', zip, 'demo']]],
  ['git archive', 'git', WITH_LINKS, gitArchive('HEAD')],
  ['git archive, with no commit to name', 'git', WITH_LINKS, gitArchive('HEAD:demo')],
  // It follows links, and so cannot store one.
  ['Python’s zipfile', 'python', PLAIN, (zip) => [['-m', 'zipfile', '-c', zip, 'demo']]],
  ['7-Zip', 'sevenZip', WITH_LINKS, (zip) => [['a', '-tzip', '-snl', zip, 'demo']]],
  ['bsdtar', 'bsdtar', WITH_LINKS, (zip) => [['-a', '-cf', zip, 'demo']]],
];

const reportsOn = async (path: string) =>
  Promise.all((await readPlugins(path, { recursive: false })).plugins.map(({ files }) => loadPlugin(files)));

for (const [name, program, files, commands] of ARCHIVERS) {
  const path = programPath(program);
  test.skipIf(path === undefined)(`a zip by ${name} gives the report of its folder`, async () => {
    const folder = writeFolder(files);
    const zip = join(scratchFolder(), 'plugin.zip');
    for (const args of commands(zip))
      execFileSync(path ?? '', args, {
        cwd: dirname(folder),
        stdio: 'pipe',
        env: { ...process.env, LC_ALL: 'C.UTF-8' },
      });
    const reports = await reportsOn(zip);
    expect(reports).toEqual(await reportsOn(folder));
    expect(reports.flatMap(rulesOf)).toContain('server/not-executable');
  });
}

const HABITS: Record<string, (text: string, path: string) => string> = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'mixed line ends': (text) => text.replace('\n', '\r\n'),
  'no final newline': (text) => text.trimEnd(),
  'blanks at line ends': (text) => text.replaceAll('\n', ' \n'),
  'wide indentation': (text) => text.replaceAll(/^ +/gm, '$&$&'),
  'tabs in JSON': (text, path) => (path.endsWith('.json') ? text.replaceAll('  ', '\t') : text),
  'JSON on one line': (text, path) => (path.endsWith('.json') ? JSON.stringify(JSON.parse(text)) : text),
};

test.each(Object.entries(HABITS))('every example gives the same result with %s', async (_habit, change) => {
  for (const { files, options } of EXAMPLES) {
    const changed = Object.entries(files).map(([path, literal]) => [
      path,
      typeof literal === 'string' ? change(literal, path) : literal,
    ]);
    const [clean, saved] = [await load(files, options), await load(Object.fromEntries(changed), options)];
    expect([statusesOf(saved), rulesOf(saved)]).toEqual([statusesOf(clean), rulesOf(clean)]);
  }
});
