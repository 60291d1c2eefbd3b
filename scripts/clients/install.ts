import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { Lack } from './driver.ts';
import type { Driver } from './driver.ts';

const HOME = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'agent-plugins-playground', 'clients');

function npm(args: readonly string[], cwd: string): string {
  const { status, stdout, stderr, error } = spawnSync('npm', args, { cwd, encoding: 'utf8' });
  if (status !== 0) throw new Lack(`\`npm ${args.join(' ')}\` failed: ${error?.message ?? stderr.trim()}`);
  return stdout.trim();
}

export function newestVersion({ npmPackage }: Driver): string {
  return npm(['view', npmPackage, 'version'], homedir());
}

/** Outside the checkout: the clients are large, and some may not be passed on. */
export function folderOf({ id }: Driver, version: string): string {
  return join(HOME, `${id}-${version}`);
}

export function install(driver: Driver, version: string): { modules: string; cache: string } {
  const { npmPackage } = driver;
  const folder = folderOf(driver, version);
  if (!existsSync(folder)) {
    console.error(`Installing ${npmPackage}@${version} in ${folder}`);
    // An install that is cut short must not pass for a whole one.
    const partial = `${folder}.partial`;
    rmSync(partial, { recursive: true, force: true });
    mkdirSync(join(partial, 'cache'), { recursive: true });
    writeFileSync(join(partial, 'package.json'), '{}');
    npm(['install', '--ignore-scripts', '--no-audit', '--no-fund', `${npmPackage}@${version}`], partial);
    renameSync(partial, folder);
  }
  return { modules: join(folder, 'node_modules'), cache: join(folder, 'cache') };
}
