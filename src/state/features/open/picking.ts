// Opening one plugin of a zip or a folder, and coming back for the others.
import { baseName } from '../../../core/base/files/tree.ts';
import type { LoadOptions } from '../../../core/clients/options.ts';
import { folderAt } from '../../../sources/roots.ts';
import type { FoundPlugin } from '../../../worker/jobs.ts';
import { database } from '../../persistence/storage/database.ts';
import { readTree } from '../../persistence/storage/read.ts';
import { currentSession, enterAndKeep, newSession } from '../../session/session.ts';
import { originOfFiles, useWorkspace } from '../../session/workspace.ts';
import type { SourceOrigin } from '../../session/workspace.ts';
import { closeDialog, openDialog } from '../../shell/dialog.ts';
import type { Source } from '../../shell/dialog.ts';
import { runTask } from '../../shell/feedback.ts';
import { listWorkspaces, openWorkspace, sessionOf } from '../workspaces/workspace-list.ts';
import { canUpdate, offerUpdate } from './updating.ts';
import { detachFromDisk } from './zip-copy.ts';

export type { FoundPlugin };

/** A source opens for the client that is chosen. The draft’s preview has to be asked for each time. */
export function carriedOptions(): LoadOptions {
  const { client, reading } = useWorkspace.getState().options;
  return { client, reading };
}

export function pluginName(source: Source, { root, name }: FoundPlugin): string {
  // A folder called `plugin` is told from its like by the one above it.
  const folder = /[^/]+\/plugins?$/.exec(root)?.[0] ?? baseName(root);
  return name.slice(0, 100) || folder || source.name.replace(/\.zip$/i, '');
}

/** The ids of the workspaces that were opened from an archive, by their folders in it. The latest counts. */
async function workspacesFrom(archive: string): Promise<Map<string, string>> {
  return new Map(
    (await listWorkspaces())
      .toReversed()
      .flatMap(({ id, origin }) =>
        origin?.kind === 'source' && origin.archive === archive ? [[origin.root, id]] : [],
      ),
  );
}

export async function openPlugin(source: Source, plugin: FoundPlugin): Promise<void> {
  const { root, report } = plugin;
  const { archive, plugins } = source;
  const snapshot = { ...source.snapshot, root: folderAt(source.snapshot.root, root) };
  const name = pluginName(source, plugin);
  const origin: SourceOrigin = { kind: 'source', name: source.name, archive, root, plugins: plugins.length };
  const open = currentSession();
  const openOrigin = open && originOfFiles(open);

  if (openOrigin?.kind === 'source' && openOrigin.archive === archive) {
    const earlier = (await workspacesFrom(archive)).get(root);
    if (earlier !== undefined) return openWorkspace(earlier);
  } else if (open && canUpdate(open, name) && !(await offerUpdate(open, source, snapshot, origin))) return;

  const session = newSession(name, origin, snapshot, carriedOptions());
  if (plugins.length > 1) session.ledger.sourceTrees.set(archive, source.snapshot.root);
  enterAndKeep({ ...session, report });
}

/** From the picker, which may have been open for a while. */
export async function pickPlugin(source: Source, plugin: FoundPlugin): Promise<void> {
  closeDialog();
  if (await detachFromDisk(source)) await openPlugin(source, plugin);
}

/** Shows the other plugins of the source that the open one came from, each as its workspace has it now. */
export async function openPicker(): Promise<void> {
  const session = currentSession();
  const origin = session && originOfFiles(session);
  if (!session || origin?.kind !== 'source') return;
  const { name, archive } = origin;
  const source = await runTask(name, 'The other plugins cannot be listed', async ({ job }): Promise<Source> => {
    const { archives, linksUnseen, isArchive } = session.snapshot;
    const root = session.ledger.sourceTrees.get(archive) ?? (await readTree(await database(), archive));
    const snapshot = { root, archives, linksUnseen, isArchive };
    const opened = await workspacesFrom(archive);
    const plugins = await job(async (jobs, onStage) => {
      const found = await jobs.findPlugins(snapshot, carriedOptions(), onStage);
      for (const plugin of found) {
        const id = opened.get(plugin.root);
        const own = id === undefined ? undefined : await sessionOf(id);
        if (own) plugin.report = await jobs.reportOn(own.snapshot, own.options);
      }
      return found;
    });
    return { name, archive, snapshot, plugins };
  });
  if (source) openDialog({ kind: 'picker', source });
}
