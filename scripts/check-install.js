// Proves that the package works for a user: from `npm pack`'s tarball and from a git URL, in a folder outside the
// checkout, and as a GitHub action. The git install and the action take the last commit.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { runAction } from '../test/support/action.js';
import { CHROME_ARGS, chromePath } from './programs.js';

const NAME = 'agent-plugins-playground';
const MANIFEST = '{ "$schema": "https://agent-plugins.org/schemas/1.0.0/plugin.schema.json", "name": "installed" }';
const PROGRAM = `
import { loadPlugin, type PluginReport } from '${NAME}';
import { createLink, readDirectory, type Link } from '${NAME}/node';
const report: PluginReport = await loadPlugin(await readDirectory('plugin'));
// @ts-expect-error -- it fails only if the types were found
report.conforms satisfies string;
console.log(report.outcome.name, report.outcome.status);
const link: Link = await createLink(await readDirectory('plugin'), { base: 'https://example.com/' });
// @ts-expect-error -- the same for this entry
link.depth satisfies number;
console.log(link.url);
`;

const scratch = mkdtempSync(join(tmpdir(), 'playground-install-'));
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

async function checkPage(folder) {
  const server = spawn('npx', ['--no', '--', NAME, '--port', '0'], {
    cwd: folder,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const browser = await chromium.launch({ executablePath: chromePath(), args: CHROME_ARGS });
  try {
    const page = await browser.newPage();
    await page.goto(/http:\S+/.exec(String(await once(server.stdout, 'data')))[0]);
    await page.locator('[data-verdict=loads]').waitFor();
    await page.locator('.monaco-editor .view-line').first().waitFor();
  } finally {
    await browser.close();
    process.kill(-Number(server.pid));
  }
}

async function checkInstall(kind, spec) {
  const folder = join(scratch, kind);
  mkdirSync(join(folder, 'plugin'), { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(folder, 'plugin/plugin.json'), MANIFEST);
  writeFileSync(join(folder, 'program.ts'), PROGRAM);
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', spec);

  const forThePage = ['react', 'vite', 'monaco-editor', 'typescript', 'ajv', 'zustand'];
  assert.deepEqual(
    forThePage.filter((name) => existsSync(join(folder, 'node_modules', name))),
    [],
  );
  assert.match(run(folder, 'npx', '--no', '--', NAME, 'check', 'plugin'), /The plugin conforms/);
  run(folder, resolve('node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', '--target', 'es2022', 'program.ts');
  const link = run(folder, 'npx', '--no', '--', NAME, 'link', 'plugin', '--base', 'https://example.com/');
  assert.equal(run(folder, process.execPath, 'program.js'), `installed loaded\n${link}`);
  writeFileSync(join(folder, 'page.md'), `<!-- playground-link plugin -->\n[Try it](${link.trim()})\n`);
  assert.match(run(folder, 'npx', '--no', '--', NAME, 'link', '--refresh', 'page.md', '--check'), /1 link is current/);
  await checkPage(folder);
  console.log(`Installed from ${kind}: the page, check, link and the typed library all work.`);
}

/** GitHub hands an action its files with no `.git` and nothing installed. */
function checkAction() {
  const [action, workspace] = [join(scratch, 'action'), join(scratch, 'workspace')];
  for (const folder of [action, workspace]) mkdirSync(folder);
  run('.', 'git', 'archive', '--output', join(scratch, 'action.tar'), 'HEAD');
  run(action, 'tar', '-xf', '../action.tar');
  writeFileSync(join(workspace, 'plugin.json'), MANIFEST);
  const { status, stdout, stderr, summary } = runAction({ action, workspace });
  assert.equal(status, 0, stdout + stderr);
  assert.match(summary, /Conforming: 1 of 1 plugin/);
  console.log('The GitHub action builds itself and checks a plugin.');
}

try {
  checkAction();
  const packed = mkdtempSync(join(scratch, 'packed-'));
  run('.', 'npm', 'pack', '--silent', '--pack-destination', packed);
  await checkInstall('the tarball', join(packed, readdirSync(packed)[0]));
  await checkInstall('git', `git+${pathToFileURL(resolve('.')).href}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
