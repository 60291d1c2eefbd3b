import { applyEdits } from '../../core/base/files/edits.ts';
import type { Edit } from '../../core/base/files/edits.ts';
import type { LoadOptions } from '../../core/clients/options.ts';
import type { ChoiceId } from '../../core/load/fixes/fix.ts';
import { inspectPlugin } from '../../core/load/load.ts';
import { loadPlugin } from '../../core/report/report.ts';
import type { PluginReport } from '../../core/report/types.ts';
import type { ConvertOptions } from '../../core/tools/convert/convert.ts';
import type { Conversion } from '../../core/tools/convert/plan.ts';
import type { ConversionSource } from '../../core/tools/convert/sources.ts';
import { diffFiles } from '../../core/tools/diff/file-diff.ts';
import type { FileDiff } from '../../core/tools/diff/file-diff.ts';
import type { Everywhere, EverywhereOptions } from '../../core/tools/everywhere/everywhere.ts';
import { fixAll } from '../../core/tools/fix/fix-all.ts';
import type { FixAll } from '../../core/tools/fix/fix-all.ts';
import { followMoves } from '../../core/tools/fix/references/follow.ts';
import type { Followed } from '../../core/tools/fix/references/follow.ts';
import { filesIn } from '../../sources/snapshot.ts';
import type { Snapshot } from '../../sources/snapshot.ts';

/** What some edits would do. */
export interface Preview {
  edits: Edit[];
  diffs: FileDiff[];
  before: PluginReport;
  after: PluginReport;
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

export async function conversionSources(snapshot: Snapshot): Promise<ConversionSource[]> {
  const { sourcesOf } = await import('../../core/tools/convert/sources.ts');
  return sourcesOf(filesIn(snapshot), await inspectPlugin(filesIn(snapshot), {}));
}

export type ConversionPreview = Preview & Conversion;

export async function previewConversion(
  snapshot: Snapshot,
  choices: ConvertOptions,
  options: LoadOptions,
): Promise<ConversionPreview> {
  const { convertPlugin } = await import('../../core/tools/convert/convert.ts');
  const conversion = await convertPlugin(filesIn(snapshot), choices);
  return { ...conversion, ...(await preview(snapshot, conversion.edits, options)) };
}

export type EverywherePreview = Preview & Everywhere;

export async function previewEverywhere(snapshot: Snapshot, choices: EverywhereOptions): Promise<EverywherePreview> {
  const { makeItLoadEverywhere } = await import('../../core/tools/everywhere/everywhere.ts');
  const result = await makeItLoadEverywhere(filesIn(snapshot), choices);
  return { ...result, ...(await preview(snapshot, result.edits, {})) };
}

export async function versionEdits(snapshot: Snapshot, version: string): Promise<Edit[]> {
  const { setVersion } = await import('../../core/tools/compare/version.ts');
  return setVersion(filesIn(snapshot), version);
}
