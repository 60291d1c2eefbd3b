import type { FolderNode } from '../../../core/base/files/tree.ts';
import { listed } from '../../../core/base/text/wording.ts';
import { normaliseName } from '../../../core/spec/names.ts';
import type { Snapshot } from '../../../sources/snapshot.ts';
import { useResult } from '../../session/result.ts';
import { hasOverview, pluginOf, snapshotOf } from '../../session/revision.ts';
import { fallbackName, useWorkspace } from '../../session/workspace.ts';
import { askToConfirm, runTask } from '../../shell/feedback.ts';
import { leftOutOf } from './left-out.ts';
import type { Extent } from './left-out.ts';

const URL_LIFETIME_MS = 60_000;

/** It asks nothing, so that it also works when the rest of the page does not. The name says if files are incomplete. */
export function downloadAtOnce(extent: Extent): Promise<void> {
  const state = useWorkspace.getState();
  const { session, snapshot } = state;
  const suffix = leftOutOf(state, extent).length > 0 ? '-incomplete' : '';
  if (extent === 'plugin' || !session || !hasOverview(session.revision))
    return saveZip(wholePlugin(), pluginName(), suffix);
  return saveZip({ ...snapshot, root: session.revision.root }, session.workspace.name, suffix);
}

/** The files that a link would contain. The suffix keeps the zip from being mistaken for the whole plugin. */
export function downloadShared(root: FolderNode): Promise<void> {
  return saveZip(snapshotOf(root), pluginName(), '-shared');
}

/** Includes `EXERCISE.md`, which a learner does not see. */
function wholePlugin(): Snapshot {
  const { session, snapshot } = useWorkspace.getState();
  return session ? pluginOf(session.revision) : snapshot;
}

function pluginName(): string {
  return useResult.getState().report?.outcome.name || fallbackName(useWorkspace.getState());
}

async function saveZip(snapshot: Snapshot, title: string, suffix = ''): Promise<void> {
  const name = `${normaliseName(title, 'plugin') || 'plugin'}${suffix}.zip`;
  const blob = await runTask(name, 'The download failed', ({ job }) =>
    job((jobs, onStage) => jobs.zip(snapshot, onStage)),
  );
  if (blob) saveFile(name, blob);
}

export function saveFile(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFETIME_MS);
}

export async function download(extent: Extent): Promise<void> {
  const leftOut = leftOutOf(useWorkspace.getState(), extent);
  const question = {
    title: extent === 'plugin' ? 'This plugin is incomplete' : 'These files are incomplete',
    text: `The link that you opened left out ${listed(leftOut)}. In the zip, masked values are rows of \`x\` and some files may be cut short or missing, so do not replace the real files with it.`,
    label: 'Download anyway',
  };
  if (leftOut.length === 0 || (await askToConfirm(question))) await downloadAtOnce(extent);
}
