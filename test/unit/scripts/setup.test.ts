import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import semver from 'semver';
import { afterEach, beforeEach, expect, test } from 'vitest';

const { engines } = JSON.parse(readFileSync('package.json', 'utf8'));
const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));

let folder = '';
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'playground-setup-'));
  for (const name of ['package.json', 'scripts']) cpSync(name, join(folder, name), { recursive: true });
});
afterEach(() => rmSync(folder, { recursive: true }));

/** Runs a command in the scratch project, where every script of `scripts/` sees this machine. */
function runOn({ node = '22.12.0', arch = 'x64' }, command: string) {
  const disguise = join(folder, 'disguise.js');
  writeFileSync(
    disguise,
    `import child from 'node:child_process';
    import { syncBuiltinESMExports } from 'node:module';
    if (process.argv[1].startsWith(process.cwd())) {
      Object.defineProperty(process.versions, 'node', { value: '${node}' });
      Object.defineProperty(process, 'arch', { value: '${arch}' });
      child.execSync = (command) => console.log(command);
      syncBuiltinESMExports();
    }`,
  );
  const env = { ...process.env, NODE_OPTIONS: `--import=${pathToFileURL(disguise).href}` };
  return spawnSync(command, { cwd: folder, env, shell: true, encoding: 'utf8' });
}

test.each(['18.20.0', '20.18.3', '20.19.0', '20.20.2', '21.7.0', '22.11.0', '22.12.0', '23.0.0', '24.1.0'])(
  'the check and `engines` take Node %s only if the build tools do',
  (node) => {
    const works = ['vite', 'rolldown', 'oxlint', 'oxfmt', 'typescript'].every((name) =>
      semver.satisfies(node, packages[`node_modules/${name}`].engines.node),
    );
    expect(semver.satisfies(node, engines.node)).toBe(works);
    expect(semver.satisfies(node, packages[''].engines.node)).toBe(works);
    expect(runOn({ node }, 'node scripts/check-node.js').status).toBe(works ? 0 : 1);
  },
);

test.each(['build', 'start', 'test', 'prepare'])('on another Node, `npm run %s` says what the README says', (name) => {
  const { status, stdout, stderr } = runOn({ node: '22.11.0' }, `npm run ${name}`);
  expect(status).toBe(1);
  expect(stdout).not.toContain('Installing');
  expect(stderr).toContain('This is Node 22.11.0');
  expect(readFileSync('README.md', 'utf8')).toContain(/needs (Node .*)/.exec(stderr)?.[1]);
});

test('the dependencies are installed again when Node, the platform or the packages change', () => {
  mkdirSync(join(folder, 'node_modules'));
  writeFileSync(join(folder, 'package-lock.json'), '{}');
  const installs = (machine = {}) => runOn(machine, 'node scripts/ensure-installed.js').stdout.includes('npm ci');
  expect([installs(), installs()]).toEqual([true, false]);
  for (const machine of [{ node: '24.0.0' }, { arch: 'arm64' }])
    expect([installs(machine), installs(machine), installs()]).toEqual([true, false, true]);
  for (const lock of ['package-lock.json', 'node_modules/.package-lock.json']) {
    writeFileSync(join(folder, lock), '{ "packages": {} }');
    expect([installs(), installs()]).toEqual([true, false]);
  }
});

test('a clone with core.autocrlf has LF', () => {
  cpSync('.gitattributes', join(folder, '.gitattributes'));
  const git = (...args: string[]) => spawnSync('git', ['-c', 'core.autocrlf=true', ...args], { cwd: folder }).status;
  const statuses = [git('init'), git('add', '.'), git('checkout-index', '--all', '--prefix=clone/')];
  expect(statuses).toEqual([0, 0, 0]);
  expect(readFileSync(join(folder, 'clone/package.json'), 'utf8')).not.toContain('\r');
});

test('no command in the docs or the code would fetch whatever has our name on npm', () => {
  const paths = ['docs', 'src'].flatMap((top) =>
    readdirSync(top, { recursive: true, encoding: 'utf8' }).map((path) => join(top, path)),
  );
  const fetches = /\b(npx|bunx|dlx|npm (exec|x|install|i)) (?!--no )(-\S* )*agent-plugins-playground/;
  const texts = ['README.md', 'CHANGELOG.md', 'action.yml', ...paths.filter((path) => /\.(md|tsx?)$/.test(path))];
  expect(texts.filter((path) => fetches.test(readFileSync(path, 'utf8')))).toEqual([]);
});
