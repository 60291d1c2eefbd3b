import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import semver from 'semver';
import * as v from 'valibot';
import which from 'which';
import { writeLiterals } from '../../../src/sources/node/write-literals.ts';
import { Lack } from '../driver.ts';
import type { Driver } from '../driver.ts';

const PACKAGE = v.object({ engines: v.object({ node: v.string() }) });
const names = v.array(v.string());
const ANSWER = v.object({
  skills: names,
  servers: names,
  commands: names,
  agents: names,
  hooks: names,
  started: v.optional(names),
  said: v.optional(v.string()),
});

function nodeFor(openclaw: string): string {
  const { engines } = v.parse(PACKAGE, JSON.parse(readFileSync(join(openclaw, 'package.json'), 'utf8')));
  const named = process.env.OPENCLAW_NODE || process.execPath;
  const node = which.sync(named, { nothrow: true });
  const version = node && semver.valid(spawnSync(node, ['--version'], { encoding: 'utf8' }).stdout?.trim());
  if (node && version && semver.satisfies(version, engines.node)) return resolve(node);
  throw new Lack(
    `It needs Node ${engines.node}, and ${named} is ${version ?? 'not a Node that runs'}. ` +
      'Set OPENCLAW_NODE to the path of one that fits.',
  );
}

export const OPENCLAW: Driver = {
  id: 'openclaw',
  npmPackage: 'openclaw',
  skillsBy: 'path',
  batch: 40,

  command(modules) {
    const openclaw = join(modules, 'openclaw');
    return [nodeFor(openclaw), resolve('scripts/clients/drivers/openclaw-session.ts'), openclaw];
  },

  async ask(sandbox, trials) {
    const folders = trials.map(({ files, startsServers }, index) => {
      const folder = join(sandbox.folder, 'trials', String(index));
      writeLiterals(files, join(folder, 'demo'));
      if (startsServers) writeFileSync(join(folder, 'starts-servers'), '');
      return folder;
    });
    const { isOk, stderr } = await sandbox.run(folders, { NODE_COMPILE_CACHE: sandbox.cache });
    if (!isOk) throw new Error(`OpenClaw gave no clear answer:\n${stderr}`);
    return folders.map((folder) => v.parse(ANSWER, JSON.parse(readFileSync(join(folder, 'answer.json'), 'utf8'))));
  },
};
