import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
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
  slash_commands: v.array(v.string()),
  agents: v.array(v.string()),
});
const ANSWER = v.object({ response: v.object({ response: v.unknown() }) });
const HOOKS = v.object({ hooks: v.array(v.object({ event: v.string(), pluginName: v.optional(v.string()) })) });
const PROMPTS = v.object({
  skills: v.array(v.object({ name: v.string(), aliases: v.optional(v.array(v.string()), []) })),
});

const INPUT = [
  ...['get_hooks_listing', 'reload_skills'].map((subtype) => ({
    type: 'control_request',
    request_id: subtype,
    request: { subtype },
  })),
  { type: 'user', message: { role: 'user', content: 'hi' } },
];

/** What one session has loaded from the plugin in `root`. */
interface Session extends Pick<Answer, 'servers' | 'agents' | 'hooks' | 'said'> {
  root: string;
  /** Left out if it refused the plugin. */
  id?: string;
  /** The skills and commands that a user or the model can call, each name once. */
  prompts: string[];
  isStarting: boolean;
  log: string;
}

function after(prefix: string, names: readonly string[]): string[] {
  return names.flatMap((name) => (name.startsWith(prefix) ? name.slice(prefix.length) : []));
}

/** A session says what it has loaded before it finds that it has no login. */
async function runSession(sandbox: Sandbox, place: string, files: FileLiterals): Promise<Session> {
  // Deep in empty folders, so that a symlink that leaves the plugin leads to nothing.
  const root = join(sandbox.folder, place, 'a', 'b', 'c', 'demo');
  const log = join(sandbox.folder, `${place}.log`);
  writeLiterals(files, root);

  const formats = ['--input-format', 'stream-json', '--output-format', 'stream-json', '--verbose'];
  const child = sandbox.start(['--plugin-dir', root, '-p', ...formats, '--debug-file', log]);
  child.stdin.end(INPUT.map((line) => `${JSON.stringify(line)}\n`).join(''));
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);

  function lineWith(mark: string): unknown {
    const line = stdout.split('\n').find((one) => one.includes(mark));
    if (!line) throw new Error(`Claude Code wrote no line with ${mark}: ${stdout}${stderr}`);
    return JSON.parse(line);
  }
  const answerTo = (id: string): unknown => v.parse(ANSWER, lineWith(`"request_id":"${id}"`)).response.response;

  const init = v.parse(INIT, lineWith('"subtype":"init"'));
  const plugin = init.plugins.find(({ path }) => path === root);
  const prefix = `${plugin?.name}:`;
  // One with a `name` in its frontmatter has the name of its file or folder as its last alias.
  const forModel = v
    .parse(PROMPTS, answerTo('reload_skills'))
    .skills.flatMap(({ name, aliases }) => after(prefix, [name, ...aliases]).slice(-1));
  const hooks = v.parse(HOOKS, answerTo('get_hooks_listing')).hooks;
  const servers = init.mcp_servers.map(({ name }) => name);
  return {
    root,
    id: plugin?.source,
    prompts: [...new Set([...after(prefix, init.slash_commands), ...forModel])],
    agents: after(prefix, init.agents),
    hooks: [
      ...new Set(hooks.flatMap(({ event, pluginName }) => (plugin && pluginName === plugin.source ? event : []))),
    ],
    servers: after(`plugin:${prefix}`, servers),
    isStarting: init.mcp_servers.some(({ status }) => status === 'pending'),
    said: init.plugin_errors.map(({ message }) => message).join(' ') || undefined,
    log: readFileSync(log, 'utf8'),
  };
}

function countIn({ log }: Session, kind: 'skills' | 'commands'): number {
  const count = new RegExp(`Total plugin ${kind} loaded: (\\d+)`).exec(log)?.[1];
  if (!count) throw new Error(`Claude Code did not say how many ${kind} it loaded.`);
  return Number(count);
}

/** All skills, also those that a session does not list, and some of the commands. */
async function inventoryOf(sandbox: Sandbox, { root, id }: Session): Promise<string[]> {
  if (!id) return [];
  const { stdout, stderr } = await sandbox.run(['--plugin-dir', root, 'plugin', 'details', id]);
  const [, count, list] = /^ +Skills \((\d+)\) *(.*)$/m.exec(stdout) ?? [];
  const names = list ? list.split(', ') : [];
  if (names.length !== Number(count)) throw new Error(`Claude Code gave no clear list of skills: ${stdout}${stderr}`);
  return names;
}

function skillPathsOf(files: FileLiterals): string[] {
  return Object.keys(files).filter((path) => basename(path) === 'SKILL.md' && !path.startsWith('commands/'));
}

/** It lists skills and commands as one. The commands are what it still lists without the skills. */
async function sessionOfCommands(sandbox: Sandbox, whole: Session, files: FileLiterals): Promise<Session | undefined> {
  if (countIn(whole, 'commands') === 0) return undefined;
  if (countIn(whole, 'skills') === 0) return whole;
  const skills = skillPathsOf(files);
  const rest = Object.entries(files).filter(([path]) => !skills.includes(path));
  const session = await runSession(sandbox, 'commands', Object.fromEntries(rest));
  if (countIn(session, 'commands') !== countIn(whole, 'commands') || countIn(session, 'skills') > 0)
    throw new Error('Claude Code’s commands cannot be told from its skills in this plugin.');
  return session;
}

/** The inventory takes more processes, so it is asked only if the session lists fewer skills than it loaded. */
async function skillsOf(sandbox: Sandbox, whole: Session, commands: Session | undefined): Promise<string[]> {
  const listed = without(whole.prompts, commands?.prompts ?? []);
  if (listed.length === countIn(whole, 'skills')) return listed;
  // The inventory also lists a skill that is too large for the session to read.
  const skipped = new Set(
    Array.from(whole.log.matchAll(/Skipping plugin skill (.+)\/SKILL\.md:/g), ([, path]) => path),
  );
  const others = commands ? await inventoryOf(sandbox, commands) : [];
  return without(await inventoryOf(sandbox, whole), [...others, ...Array.from(skipped, (path) => basename(path))]);
}

/**
 * The record wants the name of a skill's folder. A session has `-` for each unusual character in it, and a skill whose own folder
 * the manifest names is listed by its `name`.
 */
function folderNameOf(name: string, files: FileLiterals): string {
  const isMeant = (one = ''): boolean => one === name || one.replaceAll(/[^\w-]/g, '-') === name;
  const folders = Object.keys(files).flatMap((path) => path.split('/'));
  const folder = folders.includes(name) ? name : folders.find(isMeant);
  if (folder) return folder;
  const path = skillPathsOf(files).find((one) => {
    const file = files[one];
    return typeof file === 'string' && isMeant(/^name: *["']?(.*?)["']?\r?$/m.exec(file)?.[1]);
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
  const whole = await runSession(sandbox, 'whole', files);
  if (startsServers && whole.isStarting) throw new Error('Claude Code ended before it had tried every server.');
  const started = startsServers && sandbox.started();
  const commands = await sessionOfCommands(sandbox, whole, files);
  // Of several skills with one name, only the first can be called.
  const skills = Array.from(new Set(await skillsOf(sandbox, whole, commands)), (name) => folderNameOf(name, files));
  const { servers, agents, hooks, said } = whole;
  return { skills, servers, commands: commands?.prompts ?? [], agents, hooks, started, said };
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
