import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { greet, local, manifest, mcp } from '../../../src/content/samples.ts';
import type { FileLiterals } from '../../../src/core/base/files/memory.ts';
import { committed, everythingIn, git } from '../../support/checkouts.ts';
import { CLI, cli, writeFolder, writeScratch } from '../../support/disk.ts';
import { under } from '../../support/repository.ts';
import { zipOf } from '../../support/zips.ts';

const FAULTY: FileLiterals = {
  'plugin.json': manifest(),
  'mcp.json': mcp({ tools: { type: 'http', url: 'https://example.com/mcp' } }),
  'skills/group/greet/SKILL.md': greet(),
  'skills/group/greet/run': { text: 'echo', executable: true },
  'skills/group/wave/SKILL.md': greet().replace('name: greet', 'name: wave'),
};
const REPOSITORY: FileLiterals = {
  ...under('plugins/a', FAULTY),
  ...under('plugins/b', FAULTY),
  'shared/greet': { link: '../plugins/a/skills/group/greet' },
};

function expectRefusal(folder: string, args: string[], message: string) {
  const start = everythingIn(folder);
  expect(cli(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  expect(everythingIn(folder)).toEqual(start);
}

describe('fix', () => {
  test('it makes the safe fixes, lists them, and leaves no old folder', () => {
    const folder = writeFolder({ ...FAULTY, 'skills/group/.DS_Store': '' });
    const { status, stdout } = cli('fix', folder);
    expect([status, readdirSync(join(folder, 'skills')), cli('check', folder).status]).toEqual([
      0,
      ['greet', 'wave'],
      0,
    ]);
    expect(stdout).toMatch(/Fixed \(3\)[^]*changed +mcp\.json[^]*moved +skills\/group\/greet\/ → skills\/greet\//);
    expect(cli('fix', folder).stdout).toContain('Nothing can be fixed automatically.');
  });

  test('a dry run writes nothing, and its patch gives the same tree', () => {
    const [fixed, patched] = [committed(writeFolder(REPOSITORY)), committed(writeFolder(REPOSITORY))];
    const { status, stdout, stderr } = cli('fix', '--recursive', '--dry-run', patched);
    expect([status, git(patched, ['status', '--short'])]).toEqual([0, '']);
    expect([stdout, stderr]).toEqual([expect.stringMatching(/^diff --git/), expect.stringContaining('2 of 2 plugins')]);
    git(patched, ['apply'], stdout);
    cli('fix', '--recursive', fixed);
    expect(everythingIn(patched)).toEqual(everythingIn(fixed));
    expect(existsSync(join(fixed, 'shared/greet/SKILL.md'))).toBe(true);
  });

  test('it says what it left out and why, and what remains', () => {
    const folder = writeFolder({
      ...FAULTY,
      'build.py': 'open(ROOT + "skills/group/greet" + name)',
      'skills/broken/SKILL.md': '---\nname: broken\n---\n',
    });
    expect(cli('fix', folder).stdout).toMatch(
      /Not fixed[^]*`build\.py`[^]*Remaining: 1 error[^]*skills\/broken\/SKILL\.md/,
    );
  });

  test('what it lists is masked', () => {
    const secret = 'Zk8qL2vXw9RtY4mNp7Bc';
    const files = { ...FAULTY, 'mcp.json': mcp({ tools: local({ command: `node server.js --token ${secret}` }) }) };
    const { stdout } = cli('fix', writeFolder(files));
    expect([stdout.includes('mcp.json'), stdout.includes(secret)]).toEqual([true, false]);
  });

  test('at the top of a repository it says what to do', () => {
    const folder = writeFolder(REPOSITORY);
    expectRefusal(folder, ['fix', folder], '--recursive');
    expect(cli('fix', writeFolder({ ...REPOSITORY, 'plugin.json': manifest() })).stdout).toContain('2 other plugins');
  });

  test('a zip is refused', () => {
    const zip = writeScratch('a.zip', zipOf(FAULTY));
    expectRefusal(join(zip, '..'), ['fix', zip], 'unpack it first');
  });

  describe('for one plugin of a checkout', () => {
    test('it breaks no symlink outside, and gives the command that updates it', () => {
      const top = committed(writeFolder(REPOSITORY));
      expectRefusal(top, ['fix', join(top, 'plugins/a')], '`shared/greet`');
      expectRefusal(top, ['fix', join(top, 'plugins/a'), '--dry-run'], '--root plugins/a');
      expect(cli('fix', top, '--root', 'plugins/a').status).toBe(0);
      expect(existsSync(join(top, 'shared/greet/SKILL.md'))).toBe(true);
      expect(git(top, ['status', '--short'])).not.toContain('plugins/b');
    });

    test('a dry run says how git takes its paths', () => {
      const top = committed(writeFolder(REPOSITORY));
      const { stdout, stderr } = cli('fix', join(top, 'plugins/b'), '--dry-run');
      expect(stderr).toContain('git apply --directory=plugins/b');
      git(top, ['apply', '--directory=plugins/b'], stdout);
      expect(readdirSync(join(top, 'plugins/b/skills'))).toEqual(['greet', 'wave']);
    });
  });

  describe.skipIf(process.platform !== 'linux')('leaves the folder whole', () => {
    // Permissions bind root only once it gives up these two powers.
    const AS_USER = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override,-dac_read_search'] : [];

    test.each(['.', 'skills', 'skills/group'])('when %s is read-only', (path) => {
      const folder = writeFolder(FAULTY);
      chmodSync(join(folder, path), 0o555);
      onTestFinished(() => chmodSync(join(folder, path), 0o755));
      const start = everythingIn(folder);
      const { status, stdout, stderr } = spawnSync('env', [...AS_USER, process.execPath, CLI, 'fix', folder], {
        encoding: 'utf8',
      });
      expect([status, stdout, stderr]).toEqual([
        2,
        '',
        expect.stringContaining('permission denied. Nothing was changed.'),
      ]);
      expect(everythingIn(folder)).toEqual(start);
    });

    test('when Ctrl+C comes half way', () => {
      const interrupting = writeScratch(
        'interrupt.mjs',
        `import fs from 'node:fs';
         import { syncBuiltinESMExports } from 'node:module';
         const { renameSync } = fs;
         fs.renameSync = (from, to) => (renameSync(from, to), console.error('sent'), process.kill(process.pid, 'SIGINT'));
         syncBuiltinESMExports();`,
      );
      const [folder, undisturbed] = [writeFolder(FAULTY), writeFolder(FAULTY)];
      const { stderr } = spawnSync(process.execPath, [
        '--import',
        pathToFileURL(interrupting).href,
        CLI,
        'fix',
        folder,
      ]);
      cli('fix', undisturbed);
      expect([String(stderr), everythingIn(folder)]).toEqual([
        expect.stringContaining('sent'),
        everythingIn(undisturbed),
      ]);
    });
  });
});

describe('convert --write', () => {
  const OLD: FileLiterals = {
    '.claude-plugin/plugin.json': JSON.stringify({ name: 'demo', skills: ['./lib'] }),
    '.mcp.json': JSON.stringify({ mcpServers: { tools: { command: 'node' } } }),
    'lib/greet/SKILL.md': greet(),
  };

  test('it converts the chosen plugin in place, and lists the files', () => {
    const top = writeFolder({ ...under('a', OLD), ...under('b', OLD) });
    const { status, stdout } = cli('convert', top, '--write', '--root', 'b');
    expect([status, stdout]).toEqual([0, expect.stringMatching(/added +b\/skills\/greet\/SKILL\.md/)]);
    expect([cli('check', join(top, 'b')).status, existsSync(join(top, 'a/plugin.json'))]).toEqual([0, false]);
    expect(readFileSync(join(top, 'b/lib/greet/SKILL.md'), 'utf8')).toBe(greet());
    expect(cli('convert', join(top, 'b'), '--write').stdout).toContain('Nothing was written.');
  });

  const LONG = { ...OLD, 'lib/greet/SKILL.md': greet() + `\n## Part\n\n${'Go on now.\n'.repeat(400)}`.repeat(2) };

  test('a loss stops it, until it is accepted', () => {
    const folder = writeFolder(LONG);
    const start = everythingIn(folder);
    expect(cli('convert', folder, '--write')).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/Now +After[^]*8,000[^]*--choose split-skill[^]*--accept-losses/),
    });
    expect(everythingIn(folder)).toEqual(start);
    expect([cli('convert', folder, '--write', '--accept-losses').status, cli('check', folder).status]).toEqual([0, 0]);
  });

  test('--recursive converts a listed folder that has skills and no manifest', () => {
    const plugins = ['a', 'b'].map((name) => ({ name, source: `./plugins/${name}` }));
    const top = writeFolder({
      '.claude-plugin/marketplace.json': JSON.stringify({ name: 'acme', owner: { name: 'Acme' }, plugins }),
      'plugins/a/skills/greet/SKILL.md': '---\nname: greet\ndescription: Greets the user.\n---\n\nSay hello.\n',
      'plugins/b/README.md': 'No skills.',
    });
    const { status, stdout } = cli('convert', top, '--write', '--recursive');
    expect([status, stdout]).toEqual([0, expect.stringContaining('added    plugins/a/plugin.json')]);
  });

  test('--recursive converts those with no loss, and the rest with the choices', () => {
    const top = writeFolder({ ...under('a', OLD), ...under('b', LONG) });
    const converted = () => ['a', 'b'].filter((name) => existsSync(join(top, name, 'plugin.json')));
    expect([cli('convert', top, '--write', '--recursive').status, converted()]).toEqual([1, ['a']]);
    expectRefusal(top, ['convert', top, '--write', '--recursive', '--choose', 'split'], 'no choice `split`');
    const choices = ['--choose', 'split-skill', '--choose', 'command-to-skill'];
    expect([cli('convert', top, '--write', '--recursive', ...choices).status, converted()]).toEqual([0, ['a', 'b']]);
  });

  test('it needs a folder, and exactly one of --write and --out', () => {
    const [folder, zip] = [writeFolder(OLD), writeScratch('a.zip', zipOf(OLD))];
    expectRefusal(folder, ['convert', folder], '--write');
    expectRefusal(folder, ['convert', folder, '--write', '--out', `${zip}.new`], 'cannot be used with');
    expectRefusal(join(zip, '..'), ['convert', zip, '--write'], 'use --out');
  });

  test('it never writes through a symlink', () => {
    const top = writeFolder({ ...under('plugin', { ...OLD, skills: { link: '../outside' } }), 'outside/': '' });
    cli('convert', join(top, 'plugin'), '--write');
    expect(readdirSync(join(top, 'outside'))).toEqual([]);
  });
});
