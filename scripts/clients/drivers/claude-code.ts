import { existsSync, readFileSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import * as v from 'valibot';
import type { FileLiterals } from '../../../src/core/base/files/memory.ts';
import { writeLiterals } from '../../../src/sources/node/write-literals.ts';
import { Lack } from '../driver.ts';
import type { Answer, Driver, Trial } from '../driver.ts';
import type { Sandbox } from '../sandbox.ts';

const NPM_PACKAGE = '@anthropic-ai/claude-code';

const INIT = v.object({
  plugins: v.array(v.object({ name: v.string(), path: v.string(), source: v.string() })),
  mcp_servers: v.array(v.object({ name: v.string(), status: v.string() })),
  plugin_errors: v.optional(v.array(v.object({ message: v.string() })), []),
});

/** A session says what it has loaded before it finds that it has no login. */
async function startSession(sandbox: Sandbox, root: string, log: string): Promise<v.InferOutput<typeof INIT>> {
  const output = ['--output-format', 'stream-json', '--verbose', '--debug-file', log];
  const { stdout, stderr } = await sandbox.run(['--plugin-dir', root, '-p', 'hi', ...output]);
  const line = stdout.split('\n').find((one) => one.includes('"subtype":"init"'));
  if (!line) throw new Error(`Claude Code started no session: ${stdout}${stderr}`);
  return v.parse(INIT, JSON.parse(line));
}

/** Skills and commands together. The session's own list leaves out the skills that a user cannot call. */
async function inventoryOf(sandbox: Sandbox, root: string, id: string): Promise<string[]> {
  const { stdout, stderr } = await sandbox.run(['--plugin-dir', root, 'plugin', 'details', id]);
  const [, count, list] = /^ +Skills \((\d+)\) *(.*)$/m.exec(stdout) ?? [];
  const names = list ? list.split(', ') : [];
  if (names.length !== Number(count)) throw new Error(`Claude Code gave no clear list of skills: ${stdout}${stderr}`);
  return names;
}

function skillPathsOf(files: FileLiterals): string[] {
  return Object.keys(files).filter((path) => basename(path) === 'SKILL.md');
}

/** Commands are what the inventory still lists once every skill is deleted. */
async function commandsOf(sandbox: Sandbox, root: string, id: string, files: FileLiterals): Promise<string[]> {
  if (!JSON.stringify(files).includes('commands')) return [];
  for (const path of skillPathsOf(files)) rmSync(join(root, path), { recursive: true });
  return inventoryOf(sandbox, root, id);
}

/** The inventory also lists a skill that is too large for the session to read. */
function skippedIn(log: string): string[] {
  const lines = readFileSync(log, 'utf8').matchAll(/Skipping plugin skill (.+)\/SKILL\.md:/g);
  return [...new Set(Array.from(lines, ([, folder = '']) => folder))].map((folder) => basename(folder));
}

/** A skill whose own folder the manifest names is listed by its `name`, and the record wants the folder's. */
function folderNameOf(name: string, files: FileLiterals): string {
  if (Object.keys(files).some((path) => path.split('/').includes(name))) return name;
  const path = skillPathsOf(files).find((one) => {
    const text = files[one];
    return typeof text === 'string' && /^name: *["']?(.*?)["']?\r?$/m.exec(text)?.[1] === name;
  });
  return !path || ['.', 'skills'].includes(dirname(path)) ? name : basename(dirname(path));
}

/** Takes out one for each of `unwanted`, since a command can have a skill's name. */
function without(names: readonly string[], unwanted: readonly string[]): string[] {
  return unwanted.reduce(
    (rest, name) => (rest.includes(name) ? rest.toSpliced(rest.indexOf(name), 1) : rest),
    [...names],
  );
}

async function askOne(sandbox: Sandbox, { files, startsServers }: Trial): Promise<Answer> {
  // Deep in empty folders, so that a symlink that leaves the plugin leads to nothing.
  const root = join(sandbox.folder, 'plugins', 'a', 'b', 'c', 'demo');
  const log = join(sandbox.folder, 'debug.log');
  writeLiterals(files, root);

  const session = await startSession(sandbox, root, log);
  const said = session.plugin_errors.map(({ message }) => message).join(' ') || undefined;
  const plugin = session.plugins.find(({ path }) => path === root);
  if (!plugin) return { skills: [], servers: [], started: startsServers && [], said };
  if (startsServers && session.mcp_servers.some(({ status }) => status === 'pending'))
    throw new Error('Claude Code ended before it had tried every server.');

  const listed = await inventoryOf(sandbox, root, plugin.source);
  const skills = without(listed, await commandsOf(sandbox, root, plugin.source, files));
  const folders = skills.map((name) => folderNameOf(name, files));
  const prefix = `plugin:${plugin.name}:`;
  return {
    skills: without(folders, skippedIn(log)),
    servers: session.mcp_servers.flatMap(({ name }) => (name.startsWith(prefix) ? name.slice(prefix.length) : [])),
    started: startsServers && sandbox.started(),
    said,
  };
}

export const CLAUDE_CODE: Driver = {
  id: 'claude-code',
  npmPackage: NPM_PACKAGE,
  skillsBy: 'folder-name',
  // Two plugins of one name, or two servers with one address, would hide each other.
  batch: 1,
  command(modules) {
    const build = `${NPM_PACKAGE}-${process.platform}-${process.arch}`;
    const program = [build, `${build}-musl`].map((name) => join(modules, name, 'claude')).find(existsSync);
    if (!program) throw new Lack(`npm did not install ${build}, which holds the program.`);
    return [program];
  },
  ask: (sandbox, trials) => Promise.all(trials.map((trial) => askOne(sandbox, trial))),
};
