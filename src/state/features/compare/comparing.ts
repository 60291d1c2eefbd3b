// "Compare with…". The other side is always taken as the earlier release.
import { Refusal } from '../../../core/base/limits.ts';
import { folderAt } from '../../../sources/roots.ts';
import type { Snapshot } from '../../../sources/snapshot.ts';
import { runJob } from '../../../worker/client.ts';
import type { FoundPlugin } from '../../../worker/jobs.ts';
import { useResult } from '../../session/result.ts';
import { useWorkspace } from '../../session/workspace.ts';
import { closeDialog, openDialog } from '../../shell/dialog.ts';
import type { Source } from '../../shell/dialog.ts';
import { reportFailure, runTask } from '../../shell/feedback.ts';
import { applyFor } from '../edit/editing.ts';
import { pathsLeftOutOf } from '../share/sharing.ts';
import { sessionOf } from '../workspaces/workspace-list.ts';
import type { Listed } from '../workspaces/workspace-list.ts';

/** `lacksPaths` is set for one that came from a link that does not list every path. */
type Release = Snapshot & { lacksPaths?: boolean };

export async function compareWith(label: string, earlier: () => Release | Promise<Release>): Promise<void> {
  closeDialog();
  const about = useWorkspace.getState().snapshot;
  const lacksPaths = pathsLeftOutOf(useWorkspace.getState()) > 0;
  const original = useWorkspace.getState().workspace?.original;
  const comparison = await runTask('the comparison', 'They cannot be compared', async ({ job }) => {
    const old = await earlier();
    return job((jobs) =>
      jobs.compare(old, about, { old: old.lacksPaths ?? false, next: lacksPaths && old.root !== original }),
    );
  });
  if (comparison) openDialog({ kind: 'comparison', compared: { label, comparison, about } });
}

export function compareWithOriginal(): Promise<void> {
  const { snapshot, workspace } = useWorkspace.getState();
  return compareWith('itself as first opened', () => ({ ...snapshot, root: workspace?.original ?? snapshot.root }));
}

export function compareWithWorkspace({ id, name }: Listed): Promise<void> {
  return compareWith(name, async () => {
    const session = await sessionOf(id);
    if (!session) throw new Refusal('That workspace is gone.');
    return { ...session.snapshot, lacksPaths: pathsLeftOutOf(session) > 0 };
  });
}

function compareWithPlugin({ name, snapshot }: Source, { root }: FoundPlugin): Promise<void> {
  return compareWith(name, () => ({ ...snapshot, root: folderAt(snapshot.root, root) }));
}

/** Of several plugins, the one with the open plugin's name is meant. */
export async function compareWithSource(source: Source, evident: FoundPlugin | undefined): Promise<void> {
  const name = useResult.getState().report?.outcome.name;
  const [namesake, another] = source.plugins.filter((plugin) => plugin.name === name);
  const chosen = (another ? undefined : namesake) ?? evident;
  if (chosen) await compareWithPlugin(source, chosen);
  else openDialog({ kind: 'picker', source, onChoose: compareWithPlugin });
}

export async function setVersion(about: Snapshot, version: string): Promise<void> {
  try {
    applyFor(
      about,
      `setting the version to ${version}`,
      await runJob((jobs) => jobs.versionEdits(about, version), new AbortController().signal),
    );
  } catch (error) {
    reportFailure('The version was not set', error);
  }
}
