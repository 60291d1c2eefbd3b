import { readFileSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import type { Files } from '../../core/files/tree.ts';
import { Refusal } from '../../core/limits.ts';
import { loadPlugin } from '../../core/load.ts';
import { checkSourceSize } from '../listing.ts';
import { filesAt, findRoots } from '../roots.ts';
import { readZip } from '../zip/read.ts';
import { readDirectory, refusingSystemErrors } from './directory.ts';

const MOST_NAMED = 20;

export interface PluginOnDisk {
  /** Its folder inside the source, `.` for the top. */
  root: string;
  files: Files;
  inZip: boolean;
}

/** A folder is the plugin root, as it is for a client. A zip is searched for roots. */
export async function readPlugins(path: string, { recursive }: { recursive: boolean }): Promise<PluginOnDisk[]> {
  const stats = refusingSystemErrors(() => statSync(path));
  const inZip = !stats.isDirectory();
  if (inZip && /^(plugin\.json|mcp\.json|SKILL\.md)$/.test(basename(path))) {
    throw new Refusal('This is one file of a plugin. Give the plugin’s folder, or a zip of it.');
  }
  if (inZip) checkSourceSize(0, stats.size);
  const source = await (inZip
    ? readZip(new Blob([refusingSystemErrors(() => readFileSync(path))]))
    : readDirectory(path));
  const roots = inZip || recursive ? findRoots(source.root, { recursive }) : [''];
  return roots.map((root) => ({ root: root || '.', files: filesAt(source, root), inZip }));
}

/**
 * For a command that works on one plugin. `root` chooses among several, by its path or the end of it. Failing that,
 * the only portable one is taken, as on the page.
 */
export async function readOnePlugin(
  path: string,
  root: string | undefined,
  { prefersPortable = true } = {},
): Promise<{ files: Files; folderName: string }> {
  const all = await readPlugins(path, { recursive: root !== undefined });
  const wanted = root?.replaceAll(/^\.\/(?=.)|\/$/g, '');
  const exact = all.filter((plugin) => plugin.root === wanted);
  const named =
    wanted === undefined ? all : exact.length > 0 ? exact : all.filter((plugin) => plugin.root.endsWith(`/${wanted}`));
  const reports =
    named.length > 1 && prefersPortable ? await Promise.all(named.map(({ files }) => loadPlugin(files))) : undefined;
  const [only, other] = reports
    ? named.filter((_plugin, index) => reports[index]?.outcome.format === 'portable')
    : named;
  if (only && !other) return { files: only.files, folderName: basename(resolve(path, only.root), '.zip') };
  const roots = (named.length > 0 ? named : all).map((plugin) => plugin.root);
  const more = roots.length > MOST_NAMED ? `, and ${roots.length - MOST_NAMED} more` : '';
  throw new Refusal(
    `${path} holds ${named.length > 0 ? 'several plugins' : 'no plugin there'}. Choose one with --root: ${roots.slice(0, MOST_NAMED).join(', ')}${more}.`,
  );
}
