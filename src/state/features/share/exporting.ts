import type { FolderNode } from '../../../core/base/files/tree.ts';
import { listed } from '../../../core/base/text/wording.ts';
import { normaliseName } from '../../../core/spec/names.ts';
import type { Snapshot } from '../../../sources/snapshot.ts';
import { useResult } from '../../session/result.ts';
import { hasSeveralPlugins, pluginOf, snapshotOf } from '../../session/revision.ts';
import { fallbackName, useWorkspace } from '../../session/workspace.ts';
import { ask, runTask } from '../../shell/feedback.ts';
import { leftOutOf } from './left-out.ts';

const URL_LIFETIME_MS = 60_000;

/** Every plugin of the open workspace. It asks nothing, so that it also works when the rest of the page does not. */
export function downloadWorkspace(): Promise<void> {
  const { session, snapshot } = useWorkspace.getState();
  if (!session || !hasSeveralPlugins(session.revision)) return saveZip(wholePlugin(), pluginName());
  return saveZip({ ...snapshot, root: session.revision.root }, session.workspace.name);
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

export async function download(): Promise<void> {
  const leftOut = leftOutOf(useWorkspace.getState());
  if (leftOut.length > 0) {
    const text = `The link that it came from left out ${listed(leftOut)}. Those files are incomplete or missing in the zip, so do not replace the real plugin with it.`;
    if (
      (await ask({
        title: 'This plugin is incomplete',
        text,
        choices: [{ label: 'Download anyway', tone: 'primary' }],
      })) === undefined
    )
      return;
  }
  await saveZip(wholePlugin(), pluginName());
}
