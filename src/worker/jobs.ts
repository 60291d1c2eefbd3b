import { applyEdits } from '../core/base/files/edits.ts';
import type { Edit } from '../core/base/files/edits.ts';
import type { LoadOptions } from '../core/clients/options.ts';
import { surveyPlugin } from '../core/clients/survey.ts';
import { nameInOtherLayout } from '../core/layouts/manifest.ts';
import type { ChoiceId } from '../core/load/fixes/fix.ts';
import { inspectPlugin } from '../core/load/load.ts';
import type { RuleInfo } from '../core/load/rules/rule.ts';
import { RULES } from '../core/report/catalogue.ts';
import type { RuleId } from '../core/report/catalogue.ts';
import type { Matrix } from '../core/report/matrix.ts';
import { loadPlugin } from '../core/report/report.ts';
import type { PluginReport } from '../core/report/types.ts';
import type { CompareOptions, Comparison } from '../core/tools/compare/compare.ts';
import type { ConvertOptions } from '../core/tools/convert/convert.ts';
import type { Conversion } from '../core/tools/convert/plan.ts';
import type { ConversionSource } from '../core/tools/convert/sources.ts';
// Long work. Each job has a worker of its own, so it never delays typing, and is cancelled by ending that worker.
import { diffFiles } from '../core/tools/diff/file-diff.ts';
import type { FileDiff } from '../core/tools/diff/file-diff.ts';
import type { Everywhere, EverywhereOptions } from '../core/tools/everywhere/everywhere.ts';
import { fixAll } from '../core/tools/fix/fix-all.ts';
import type { FixAll } from '../core/tools/fix/fix-all.ts';
import { followMoves } from '../core/tools/fix/references/follow.ts';
import type { Followed } from '../core/tools/fix/references/follow.ts';
import type { Review } from '../core/tools/review/review.ts';
import { copyBlob, copyPicked } from '../sources/browser/copy.ts';
import { unreadable } from '../sources/browser/picked.ts';
import type { Picked } from '../sources/browser/picked.ts';
import type { LinkChoice, ShareChoices } from '../sources/link/choice.ts';
import type { LinkSettings } from '../sources/link/format.ts';
import type { OnProgress } from '../sources/listing.ts';
import { filesAt, findRoots } from '../sources/roots.ts';
import { filesIn } from '../sources/snapshot.ts';
import type { Snapshot } from '../sources/snapshot.ts';
import { withUnreadable } from '../sources/unreadable.ts';
import { readZip } from '../sources/zip/read.ts';

export type OnStage = (stage: string, done: number, total: number) => void;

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

/** What some edits would do. */
export interface Preview {
  edits: Edit[];
  diffs: FileDiff[];
  before: PluginReport;
  after: PluginReport;
}

function stage(name: string, onStage: OnStage): OnProgress {
  let last = 0;
  return (done, total) => {
    if (performance.now() - last < 80) return;
    last = performance.now();
    onStage(name, done, total);
  };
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

export async function zip(snapshot: Snapshot, onStage: OnStage): Promise<Blob> {
  const { writeZip } = await import('../sources/zip/write.ts');
  return writeZip(filesIn(snapshot), stage('Zipping', onStage));
}

export async function preview(snapshot: Snapshot, edits: Edit[], options: LoadOptions): Promise<Preview> {
  const before = filesIn(snapshot);
  const after = { ...before, root: applyEdits(before.root, edits) };
  return {
    edits,
    diffs: await diffFiles(before, after, 'owner', edits),
    before: await loadPlugin(before, options),
    after: await loadPlugin(after, options),
  };
}

export async function previewFixAll(
  snapshot: Snapshot,
  options: LoadOptions,
  choice?: ChoiceId,
): Promise<Preview & FixAll> {
  const fixed = await fixAll(filesIn(snapshot), options, choice);
  return { ...fixed, ...(await preview(snapshot, fixed.edits, options)) };
}

export function follow(snapshot: Snapshot, edits: Edit[]): Promise<Followed> {
  return followMoves(filesIn(snapshot), edits);
}

export async function share(snapshot: Snapshot, settings: LinkSettings, choices: ShareChoices): Promise<LinkChoice[]> {
  const { shareLinks } = await import('../sources/link/share.ts');
  return shareLinks(filesIn(snapshot), settings, choices);
}

export function reportOn(snapshot: Snapshot, options: LoadOptions): Promise<PluginReport> {
  return loadPlugin(filesIn(snapshot), options);
}

export async function matrices(snapshots: readonly Snapshot[], clients: readonly string[]): Promise<Matrix[]> {
  const { matrixOf } = await import('../core/report/matrix.ts');
  return Promise.all(snapshots.map(async (one) => matrixOf(await surveyPlugin(filesIn(one), {}), clients, () => '')));
}

/** As plain data, without the code that words each finding. */
export function rules(): RuleInfo<RuleId>[] {
  return RULES.map(({ id, severity, section, title, disputed }) => ({ id, severity, section, title, disputed }));
}

export async function review(snapshot: Snapshot): Promise<Review> {
  const { reviewPlugin } = await import('../core/tools/review/review.ts');
  return reviewPlugin(filesIn(snapshot), 'owner');
}

export async function conversionSources(snapshot: Snapshot): Promise<ConversionSource[]> {
  const { sourcesOf } = await import('../core/tools/convert/sources.ts');
  return sourcesOf(filesIn(snapshot), await inspectPlugin(filesIn(snapshot), {}));
}

export type ConversionPreview = Preview & Conversion;

export async function previewConversion(
  snapshot: Snapshot,
  choices: ConvertOptions,
  options: LoadOptions,
): Promise<ConversionPreview> {
  const { convertPlugin } = await import('../core/tools/convert/convert.ts');
  const conversion = await convertPlugin(filesIn(snapshot), choices);
  return { ...conversion, ...(await preview(snapshot, conversion.edits, options)) };
}

export type EverywherePreview = Preview & Everywhere;

export async function previewEverywhere(snapshot: Snapshot, choices: EverywhereOptions): Promise<EverywherePreview> {
  const { makeItLoadEverywhere } = await import('../core/tools/everywhere/everywhere.ts');
  const result = await makeItLoadEverywhere(filesIn(snapshot), choices);
  return { ...result, ...(await preview(snapshot, result.edits, {})) };
}

export async function compare(
  old: Snapshot,
  next: Snapshot,
  lackPaths: CompareOptions['lackPaths'],
): Promise<Comparison> {
  const { comparePlugins } = await import('../core/tools/compare/compare.ts');
  return comparePlugins(filesIn(old), filesIn(next), { audience: 'owner', lackPaths });
}

export async function versionEdits(snapshot: Snapshot, version: string): Promise<Edit[]> {
  const { setVersion } = await import('../core/tools/compare/version.ts');
  return setVersion(filesIn(snapshot), version);
}
