import type { LoadOptions } from '../../core/clients/options.ts';
import { nameInOtherLayout } from '../../core/layouts/manifest.ts';
import { loadPlugin } from '../../core/report/report.ts';
import type { PluginReport } from '../../core/report/types.ts';
import { copyBlob, copyPicked } from '../../sources/browser/copy.ts';
import { unreadable } from '../../sources/browser/picked.ts';
import type { Picked } from '../../sources/browser/picked.ts';
import { filesAt, findRoots } from '../../sources/roots.ts';
import { filesIn } from '../../sources/snapshot.ts';
import type { Snapshot } from '../../sources/snapshot.ts';
import { withUnreadable } from '../../sources/unreadable.ts';
import { readZip } from '../../sources/zip/read.ts';
import { stage } from './progress.ts';
import type { OnStage } from './progress.ts';

export interface FoundPlugin {
  root: string;
  report: PluginReport;
  /** From its manifest, in whichever layout. Empty when there is none. */
  name: string;
  /** It lies inside another plugin, where a search does not go unless asked to. */
  isNested: boolean;
}

export interface Survey {
  snapshot: Snapshot;
  plugins: FoundPlugin[];
}

/** Loading reads the files that matter, so a damaged one is refused here, before anything is opened. */
export async function findPlugins(snapshot: Snapshot, options: LoadOptions, onStage: OnStage): Promise<FoundPlugin[]> {
  const files = filesIn(snapshot);
  const outer = new Set(findRoots(files.root, { recursive: false }));
  const roots = findRoots(files.root, { recursive: true });
  const onProgress = stage('Checking', onStage);
  const plugins: FoundPlugin[] = [];
  for (const root of roots) {
    onProgress(plugins.length, roots.length);
    const own = filesAt(files, root);
    const report = await loadPlugin(own, options);
    plugins.push({
      root,
      report,
      name: report.outcome.name || (await nameInOtherLayout(own)),
      isNested: !outer.has(root),
    });
  }
  return plugins;
}

export async function openZip(blob: Blob, archive: string, options: LoadOptions, onStage: OnStage): Promise<Survey> {
  const { root } = await readZip(blob, archive, stage('Reading', onStage));
  const snapshot = { root, archives: new Map([[archive, await copyBlob(blob)]]), linksUnseen: false, isArchive: true };
  return { snapshot, plugins: await findPlugins(snapshot, options, onStage) };
}

/** The copy leaves out the folders that could not be listed, and is refused if loading looks inside one. */
export async function openFolder(
  picked: Picked[],
  archive: string,
  options: LoadOptions,
  onStage: OnStage,
): Promise<Survey> {
  const snapshot = await copyFiles(
    picked.filter(({ isUnreadable }) => !isUnreadable),
    archive,
    onStage,
  );
  const root = picked.reduce(
    (tree, { path, isUnreadable }) => (isUnreadable ? withUnreadable(tree, path, unreadable(path)) : tree),
    snapshot.root,
  );
  return { snapshot, plugins: await findPlugins({ ...snapshot, root }, options, onStage) };
}

export function copyFiles(picked: Picked[], archive: string, onStage: OnStage): Promise<Snapshot> {
  return copyPicked(picked, archive, stage('Reading', onStage));
}
