import type { OnStage } from '../../core/base/lanes.ts';
import { inLanes } from '../../core/base/lanes.ts';
import { Refusal } from '../../core/base/limits.ts';
import type { LoadOptions } from '../../core/clients/options.ts';
import { surveyPlugin } from '../../core/clients/survey.ts';
import type { Survey } from '../../core/clients/survey.ts';
import { findRoots } from '../../core/layouts/roots.ts';
import { filesAt, withFolder } from '../../core/layouts/source.ts';
import { skillSummaryOf, summaryOf } from '../../core/report/overview/summary.ts';
import type { PluginSummary, SkillSummary, Unread } from '../../core/report/overview/summary.ts';
import { judge, reportOf } from '../../core/report/report.ts';
import type { PluginReport } from '../../core/report/types.ts';
import { copyBlob, copyPicked } from '../../sources/browser/copy.ts';
import { unreadable } from '../../sources/browser/picked.ts';
import type { Picked } from '../../sources/browser/picked.ts';
import { fetchPluginAhead } from '../../sources/github/fetch-ahead.ts';
import { filesIn } from '../../sources/snapshot.ts';
import type { Snapshot } from '../../sources/snapshot.ts';
import { unreadableFolder } from '../../sources/unreadable.ts';
import { readZip } from '../../sources/zip/read.ts';
import { stage } from './progress.ts';

export interface FoundPlugin {
  root: string;
  report: PluginReport;
  summary: PluginSummary;
  /** From its manifest, in whichever layout. Empty when there is none. */
  name: string;
  /** It lies inside another plugin, where a search does not go unless asked to. */
  isNested: boolean;
}

export interface OpenedSource {
  snapshot: Snapshot;
  plugins: FoundPlugin[];
}

/** Several at a time, since on GitHub each read is a request. */
function checkEach<Result>(
  paths: readonly string[],
  check: (path: string) => Promise<Result>,
  onStage: OnStage,
  firstLanes?: number,
): Promise<Result[]> {
  const onProgress = stage('Checking', onStage);
  // The stage is shown at once, because the first check can take long.
  if (paths.length > 0) onProgress(0, paths.length);
  return inLanes(paths, check, onProgress, firstLanes);
}

async function surveyAt(snapshot: Snapshot, root: string, options: LoadOptions): Promise<Survey> {
  const files = filesAt(filesIn(snapshot), root);
  // A zip or a folder is in an archive, and has nothing to fetch.
  if (snapshot.archives.size === 0) await fetchPluginAhead(files);
  return surveyPlugin(files, options);
}

/** Loading reads the files that matter, so a damaged one is refused here, before anything is opened. */
export function findPlugins(snapshot: Snapshot, options: LoadOptions, onStage: OnStage): Promise<FoundPlugin[]> {
  const files = filesIn(snapshot);
  const outer = new Set(findRoots(files.root, { recursive: false }));
  async function check(root: string): Promise<FoundPlugin> {
    const survey = await surveyAt(snapshot, root, options);
    const summary = await summaryOf(survey, files.root, root);
    return {
      root,
      report: reportOf(await judge(survey, options)),
      summary,
      name: summary.name,
      isNested: !outer.has(root),
    };
  }
  return checkEach(findRoots(files.root, { recursive: true }), check, onStage);
}

/** One that cannot be read does not keep the others from being shown. */
function orUnread(error: unknown): Unread {
  if (error instanceof Refusal) return { unread: error.message };
  throw error;
}

/** The files of about this many plugins fit in one round trip to GitHub. */
const FIRST_PLUGINS = 4;

/** `onChecked` gets each summary as soon as it is known. */
export function summarisePlugins(
  snapshot: Snapshot,
  roots: readonly string[],
  options: LoadOptions,
  onStage: OnStage,
  onChecked?: (root: string, summary: PluginSummary) => void,
): Promise<(PluginSummary | Unread)[]> {
  const files = filesIn(snapshot);
  async function check(root: string): Promise<PluginSummary> {
    const summary = await summaryOf(await surveyAt(snapshot, root, options), files.root, root);
    onChecked?.(root, summary);
    return summary;
  }
  return checkEach(roots, (root) => check(root).catch(orUnread), onStage, FIRST_PLUGINS);
}

/** `top` is the source's own folder, which holds the rest. */
export function checkSkills(
  snapshot: Snapshot,
  folders: readonly string[],
  top: string,
  onStage: OnStage,
): Promise<(SkillSummary | Unread)[]> {
  const files = filesIn(snapshot);
  return checkEach(folders, (folder) => skillSummaryOf(files, folder, folder === top).catch(orUnread), onStage);
}

export async function openZip(
  blob: Blob,
  archive: string,
  options: LoadOptions,
  onStage: OnStage,
): Promise<OpenedSource> {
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
): Promise<OpenedSource> {
  const snapshot = await copyFiles(
    picked.filter(({ isUnreadable }) => !isUnreadable),
    archive,
    onStage,
  );
  const root = picked.reduce(
    (tree, { path, isUnreadable }) =>
      isUnreadable ? withFolder(tree, path, unreadableFolder(unreadable(path))) : tree,
    snapshot.root,
  );
  return { snapshot, plugins: await findPlugins({ ...snapshot, root }, options, onStage) };
}

export function copyFiles(picked: Picked[], archive: string, onStage: OnStage): Promise<Snapshot> {
  return copyPicked(picked, archive, stage('Reading', onStage));
}
