/** @module-tag slow */
// These tests kill real processes, at a counted step and never after a delay.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { greet, manifest, mcp } from '../../../src/content/samples.ts';
import type { FileLiterals } from '../../../src/core/base/files/memory.ts';
import { KEPT_FOLDER, WORK_FOLDER } from '../../../src/core/base/files/path-names.ts';
import { committed, everythingIn, git } from '../../support/checkouts.ts';
import { CLI, cli, scratchFolder, writeFolder } from '../../support/disk.ts';
import { under } from '../../support/repository.ts';

interface Interruption {
  /** The kinds of call that are counted. By default, every change to the disk. */
  calls?: string[];
  at?: number;
  /** Runs at that step, instead of the kill. */
  command?: string[];
  signal?: string;
  clockAheadMs?: number;
}

const commandFor = (interruption: Interruption, ...args: string[]) => [
  'env',
  `INTERRUPT=${JSON.stringify(interruption)}`,
  process.execPath,
  `--require=${resolve('test/support/interrupt.cjs')}`,
  CLI,
  ...args,
];
const interrupted = (interruption: Interruption, ...args: string[]) =>
  spawnSync('env', commandFor(interruption, ...args), { encoding: 'utf8' });
const atRename = (at: number) => ({ calls: ['rename'], at });
const read = (folder: string, path: string) => readFileSync(join(folder, path), 'utf8');
const named = (name: string) => greet().replace('name: greet', `name: ${name}`);

const FAULTY: FileLiterals = {
  'plugin.json': manifest(),
  'mcp.json': mcp({ tools: { type: 'http', url: 'https://example.com/mcp' } }),
  'skills/group/greet/SKILL.md': greet('allowed-tools: Read, Grep'),
  'skills/group/greet/run': { text: 'echo', executable: true },
  alias: { link: 'skills/group/greet' },
};
// `fix` takes five entries of it away, renames its journal, and then puts four in place.
const [ALL_TAKEN, NONE_PLACED, ALL_PLACED] = [5, 6, 10];

function killedFix(renames: number, folder = writeFolder(FAULTY), ...args: string[]) {
  expect(interrupted(atRename(renames), 'fix', folder, ...args).signal).toBe('SIGKILL');
  return folder;
}

function fixed(files = FAULTY) {
  const folder = writeFolder(files);
  expect(cli('fix', folder).status).toBe(0);
  return everythingIn(folder);
}

/** Kills the command at each step in turn, and gives what the runs after those said. */
function killAtEveryStep(start: () => string, argsFor: (folder: string) => string[]) {
  const undisturbed = start();
  expect(cli(...argsFor(undisturbed)).status).toBe(0);
  let said = '';
  for (let at = 0; ; at++) {
    const folder = start();
    if (interrupted({ at }, ...argsFor(folder)).signal !== 'SIGKILL') return said;
    const { status, stderr } = cli(...argsFor(folder));
    expect([at, status, everythingIn(folder)]).toEqual([at, 0, everythingIn(undisturbed)]);
    said += stderr;
  }
}

describe.skipIf(process.platform === 'win32')('after a kill', () => {
  const page = '<!-- playground-link ../../demo -->\n[Try it](https://example.com/#)\n';
  const SITE: FileLiterals = {
    '.git/config': '',
    'demo/plugin.json': manifest(),
    'docs/a/page.md': page,
    'docs/b/page.md': page,
    'README.md': { link: 'docs/b/page.md' },
  };
  const OLD: FileLiterals = {
    '.claude-plugin/plugin.json': JSON.stringify({ name: 'demo' }),
    'mcp.json': JSON.stringify({ mcpServers: { tools: { command: 'node' } } }),
  };
  const STALE = { 'plugin.json': manifest({ version: '2.0.0' }), '.claude-plugin/plugin.json': '{"name":"old"}' };

  test.each<[string, FileLiterals, (folder: string) => string[]]>([
    ['fix', FAULTY, (folder) => ['fix', folder]],
    ['convert --write', OLD, (folder) => ['convert', folder, '--write']],
    ['sync', STALE, (folder) => ['sync', folder, '--for', 'claude-code']],
    ['link --refresh', SITE, (top) => ['link', '--refresh', join(top, 'docs/a/page.md'), join(top, 'README.md')]],
  ])('at any step of %s, the next run ends as an undisturbed one does', (_name, files, argsFor) => {
    expect(killAtEveryStep(() => writeFolder(files), argsFor)).toMatch(/has been undone[^]*has been finished/);
  });

  test.each(['write', 'rename'])('Ctrl+C at a %s of link --refresh leaves nothing behind', (call) => {
    const [top, undisturbed] = [writeFolder(SITE), writeFolder(SITE)];
    interrupted({ calls: [call], at: 1, signal: 'SIGINT' }, 'link', '--refresh', join(top, 'README.md'));
    expect(cli('link', '--refresh', join(undisturbed, 'README.md')).stdout).toContain('Refreshed');
    expect(everythingIn(top)).toEqual(everythingIn(undisturbed));
  });

  test.each([ALL_TAKEN, NONE_PLACED])('and another at any step of the recovery from rename %i, too', (renames) => {
    const killed = killedFix(renames);
    function copy() {
      const folder = join(scratchFolder(), 'demo');
      cpSync(killed, folder, { recursive: true, verbatimSymlinks: true });
      return folder;
    }
    const said = killAtEveryStep(copy, (folder) => ['fix', folder]);
    expect(said).toContain(renames === ALL_TAKEN ? 'has been undone' : 'has been finished');
  });

  test('in a move of 150 skills, every skill arrives', () => {
    const skills = Array.from({ length: 150 }, (_, index) => [`skills/group/s${index}/SKILL.md`, named(`s${index}`)]);
    const files: FileLiterals = { 'plugin.json': manifest(), ...Object.fromEntries(skills) };
    const goal = fixed(files);
    expect(goal).toHaveProperty(['skills/s149/SKILL.md']);
    for (const renames of [1, 75, 151, 152, 225, 302]) {
      const folder = killedFix(renames, writeFolder(files));
      expect([cli('fix', folder).status, everythingIn(folder)]).toEqual([0, goal]);
    }
  });

  test('a command that writes nothing refuses the half-changed folder, and leaves it so', () => {
    const folder = killedFix(NONE_PLACED);
    const start = everythingIn(folder);
    for (const args of [
      ['check', folder],
      ['check', '--recursive', join(folder, '..')],
      ['review', folder],
      ['link', folder, '--base', 'https://example.com/'],
      ['fix', folder, '--dry-run'],
      ['sync', folder, '--for', 'claude-code', '--check'],
      ['link', '--refresh', '--check', join(folder, 'skills/greet/SKILL.md')],
    ])
      expect(cli(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining('is half changed') });
    expect(everythingIn(folder)).toEqual(start);
  });

  test('a link holds nothing of the work folder', () => {
    const link = (folder: string) => cli('link', folder, '--base', 'https://example.com/', '--depth', 'everything');
    const folder = writeFolder(FAULTY);
    interrupted({ calls: ['write'], at: 5 }, 'fix', folder);
    expect(existsSync(join(folder, WORK_FOLDER))).toBe(true);
    expect(link(folder)).toMatchObject({ status: 0, stdout: link(writeFolder(FAULTY)).stdout });
  });

  test('git adds nothing of the work folder', () => {
    const folder = killedFix(ALL_TAKEN, committed(writeFolder(FAULTY)));
    expect(git(folder, ['add', '--all', '--dry-run'])).toMatch(/^(remove .*\n)+$/);
  });

  test('of a run on one plugin, a run on the repository recovers it', () => {
    const top = writeFolder(under('a', FAULTY));
    killedFix(NONE_PLACED, join(top, 'a'));
    expect([cli('fix', top, '--recursive').status, everythingIn(join(top, 'a'))]).toEqual([0, fixed()]);
  });

  test('of a run on the repository, only the plugins that it was changing are refused', () => {
    const top = writeFolder({ ...under('a', FAULTY), 'b/plugin.json': manifest() });
    killedFix(NONE_PLACED, top, '--recursive');
    for (const command of ['check', 'fix'])
      expect(cli(command, join(top, 'a'))).toMatchObject({ status: 2, stderr: expect.stringContaining(`${top}\` is`) });
    expect(cli('check', join(top, 'b')).status).toBe(0);
  });

  describe.each([ALL_TAKEN, NONE_PLACED])('at rename %i, the user’s work since then is safe:', (renames) => {
    test('a new file stays, and the one that belonged there is set aside', () => {
      const folder = killedFix(renames);
      const mine = mcp({});
      writeFileSync(join(folder, 'mcp.json'), mine);
      expect(cli('fix', folder)).toMatchObject({ status: 0, stderr: expect.stringContaining(KEPT_FOLDER) });
      expect(read(folder, 'mcp.json')).toBe(mine);
      expect(read(folder, `${KEPT_FOLDER}/1/mcp.json`)).toContain('example.com');
      expect(read(folder, 'skills/greet/run')).toBe('echo');
    });

    test('`git restore` loses no uncommitted work, and git does not see what is set aside', () => {
      const folder = committed(writeFolder(FAULTY));
      writeFolder({ 'skills/group/greet/notes': 'untracked' }, folder);
      writeFileSync(join(folder, 'mcp.json'), read(folder, 'mcp.json').replace('tools', 'uncommitted'));
      killedFix(renames, folder);
      git(folder, ['restore', '.']);
      expect(cli('fix', folder).status).toBe(0);
      expect(read(folder, 'skills/greet/notes')).toBe('untracked');
      expect(read(folder, `${KEPT_FOLDER}/1/mcp.json`)).toContain('uncommitted');
      expect(git(folder, ['add', '--all', '--dry-run'])).not.toContain(KEPT_FOLDER);
    });

    test('a folder that was deleted is made again', () => {
      const folder = killedFix(renames);
      rmSync(join(folder, 'skills'), { recursive: true });
      expect([cli('fix', folder).status, everythingIn(folder)]).toEqual([0, fixed()]);
    });
  });

  test('an edit to a file that was already in place stays', () => {
    const folder = killedFix(ALL_PLACED);
    writeFileSync(join(folder, 'skills/greet/run'), 'edited');
    expect([cli('fix', folder).status, read(folder, 'skills/greet/run')]).toEqual([0, 'edited']);
  });

  test.skipIf(process.platform !== 'linux')('a process that has the same id by now blocks nothing', () => {
    const folder = killedFix(ALL_TAKEN);
    const [run = ''] = readdirSync(join(folder, WORK_FOLDER));
    renameSync(join(folder, WORK_FOLDER, run), join(folder, WORK_FOLDER, run.replace(/\d+/, String(process.pid))));
    expect([cli('fix', folder).status, everythingIn(folder)]).toEqual([0, fixed()]);
  });
});

describe.skipIf(process.platform === 'win32')('two runs at once', () => {
  test.each<[string, () => string, number]>([
    ['changing the folder', () => writeFolder(FAULTY), 3],
    ['about to take over a dead run', () => killedFix(ALL_TAKEN), 0],
    ['recovering', () => killedFix(ALL_TAKEN), 3],
  ])('the second is refused while the first is %s', (_name, start, at) => {
    const folder = start();
    const { status, stderr } = interrupted({ ...atRename(at), command: commandFor({}, 'fix', folder) }, 'fix', folder);
    expect([status, stderr, everythingIn(folder)]).toEqual([0, expect.stringContaining('2 Another run'), fixed()]);
  });

  test('a run that has long stood still is taken over at any rename, and then changes nothing', () => {
    const goal = fixed();
    for (let at = 0; at <= ALL_PLACED; at++) {
      const folder = writeFolder(FAULTY);
      const command = commandFor({ clockAheadMs: 3_600_000 }, 'fix', folder);
      const { status, stderr } = interrupted({ ...atRename(at), command }, 'fix', folder);
      expect([status, stderr, everythingIn(folder)]).toEqual([2, expect.stringMatching(/: 0 [^]*taken over/), goal]);
    }
  });

  test('a recovery that has long stood still is taken over too', () => {
    const folder = killedFix(ALL_TAKEN);
    const command = commandFor({ clockAheadMs: 3_600_000 }, 'fix', folder);
    const { status, stderr } = interrupted({ ...atRename(3), command }, 'fix', folder);
    expect([status, stderr, everythingIn(folder)]).toEqual([2, expect.stringMatching(/: 0 [^]*Another run/), fixed()]);
  });

  test('a copy of the folder is recovered while the run goes on', () => {
    const [folder, copy] = [writeFolder(FAULTY), join(scratchFolder(), 'demo')];
    const command = ['sh', '-c', 'cp -Rp "$1" "$2" && "$3" "$4" fix "$2"', 'sh', folder, copy, process.execPath, CLI];
    expect(interrupted({ ...atRename(3), command }, 'fix', folder).stderr).toContain('has been undone');
    expect([everythingIn(folder), everythingIn(copy)]).toEqual([fixed(), fixed()]);
  });
});
