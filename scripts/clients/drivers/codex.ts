import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import * as v from 'valibot';
import { writeLiterals } from '../../../src/sources/node/write-literals.ts';
import { Lack } from '../driver.ts';
import type { Answer, Driver, Trial } from '../driver.ts';
import type { Sandbox } from '../sandbox.ts';

const INSTALLED = v.object({ installedPath: v.string() });
const SERVERS = v.array(v.object({ name: v.string() }));
const REPLY = v.object({ id: v.optional(v.unknown()), result: v.optional(v.unknown()) });
const SKILLS = v.object({
  data: v.strictTuple([
    v.object({
      skills: v.array(v.object({ path: v.string() })),
      errors: v.array(v.object({ path: v.string(), message: v.string() })),
    }),
  ]),
});

/** Failures of `plugin add` that are about the plugin. Any other one is a failed run. */
const REFUSAL = /plugin\.json|invalid plugin (name|version)/;
const OTHER_NAME = /plugin\.json name `(.*?)` does not match/s;
/** Codex turns `commands/*.md` into skills here. They are not skills of the plugin. */
const MADE_FROM_COMMANDS = '.codex-plugin/migrated-command-skills/';

async function outputOf(sandbox: Sandbox, args: readonly string[], env?: Record<string, string>): Promise<string> {
  const { isOk, stdout, stderr } = await sandbox.run(args, env);
  if (!isOk) throw new Error(`\`codex ${args.join(' ')}\` failed: ${stderr}`);
  return stdout;
}

function listAs(name: string, market: string): void {
  const plugins = [{ name, source: { source: 'local', path: './demo' } }];
  writeLiterals({ '.agents/plugins/marketplace.json': JSON.stringify({ name: 'local', plugins }) }, market);
}

/** Gives the folder of Codex's own copy, or its reason for refusing. */
async function install(sandbox: Sandbox, { files }: Trial): Promise<{ root: string } | { said: string }> {
  const market = join(sandbox.folder, 'market');
  writeLiterals(files, join(market, 'demo'));
  listAs('demo', market);
  await outputOf(sandbox, ['plugin', 'marketplace', 'add', market]);

  let output = await sandbox.run(['plugin', 'add', '--json', 'demo@local']);
  // A marketplace must list a plugin by the name in its manifest, and only Codex knows which manifest it took.
  const name = OTHER_NAME.exec(output.stderr)?.[1];
  if (name !== undefined) {
    listAs(name, market);
    output = await sandbox.run(['plugin', 'add', '--json', '--marketplace', 'local', '--', name]);
  }
  if (output.isOk) return { root: v.parse(INSTALLED, JSON.parse(output.stdout)).installedPath };
  const said = /^Error: (.*)/m.exec(output.stderr)?.[1] ?? '';
  if (!REFUSAL.test(said)) throw new Error(`\`codex plugin add\` failed: ${output.stderr}`);
  return { said };
}

/** Calls each method of the app server in turn, and gives the results. */
async function callAppServer(sandbox: Sandbox, methods: readonly string[]): Promise<unknown[]> {
  const child = sandbox.start(['app-server']);
  const ended = Promise.all([text(child.stderr), once(child, 'close')]);
  const calls = [
    { method: 'initialize', params: { clientInfo: { name: 'fixtures', version: '1' } } },
    ...methods.map((method) => ({ method, params: {} })),
  ];
  const results: unknown[] = [];
  const send = (): boolean =>
    child.stdin.write(`${JSON.stringify({ id: results.length, ...calls[results.length] })}\n`);

  send();
  let lastLine = '';
  for await (lastLine of createInterface({ input: child.stdout })) {
    const { id, result } = v.parse(REPLY, JSON.parse(lastLine));
    if (id !== results.length) continue;
    if (result === undefined || results.push(result) === calls.length) break;
    send();
  }
  child.stdout.resume();
  child.kill('SIGKILL');
  const [stderr] = await ended;
  if (results.length < calls.length) throw new Error(`\`codex app-server\` gave no answer: ${lastLine} ${stderr}`);
  return results.slice(1);
}

async function askOne(sandbox: Sandbox, trial: Trial): Promise<Answer> {
  const started = (): string[] | undefined => (trial.startsServers ? sandbox.started() : undefined);
  const installed = await install(sandbox, trial);
  if ('said' in installed) return { skills: [], servers: [], started: started(), said: installed.said };

  // With no certificates to load, it does not wait five seconds to ask each remote server how to log in.
  const env = { CODEX_CA_CERTIFICATE: join(sandbox.folder, 'none.pem') };
  const servers = v.parse(SERVERS, JSON.parse(await outputOf(sandbox, ['mcp', 'list', '--json'], env)));
  // Asking for the servers' status starts them.
  const [listed] = await callAppServer(sandbox, [
    'skills/list',
    ...(trial.startsServers ? ['mcpServerStatus/list'] : []),
  ]);
  const [{ skills, errors }] = v.parse(SKILLS, listed).data;
  const folderOf = (path: string): string => relative(installed.root, dirname(path)) || '.';
  return {
    skills: skills
      .filter(({ path }) => path.startsWith(`${installed.root}/`))
      .map(({ path }) => folderOf(path))
      .filter((folder) => !folder.startsWith(MADE_FROM_COMMANDS)),
    servers: servers.map(({ name }) => name),
    started: started(),
    said: errors.map(({ path, message }) => `${folderOf(path)}: ${message}`).join('\n'),
  };
}

export const CODEX: Driver = {
  id: 'codex',
  npmPackage: '@openai/codex',
  skillsBy: 'path',
  batch: 1,
  command(modules) {
    const vendor = join(modules, `@openai/codex-${process.platform}-${process.arch}`, 'vendor');
    const [target] = existsSync(vendor) ? readdirSync(vendor) : [];
    if (!target) throw new Lack(`npm installed no Codex program for ${process.platform}-${process.arch}.`);
    return [join(vendor, target, 'bin', 'codex')];
  },
  ask: (sandbox, trials) => Promise.all(trials.map((trial) => askOne(sandbox, trial))),
};
