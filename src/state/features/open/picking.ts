// Opening a zip or a folder at one of its plugins, and going on to the others.
import { baseName } from '../../../core/base/files/tree.ts';
import type { LoadOptions } from '../../../core/clients/options.ts';
import type { FoundPlugin } from '../../../worker/jobs.ts';
import { openNewWorkspace } from '../../routing/navigation.ts';
import { showArrival } from '../../session/entering.ts';
import { folderIn, hasFolder, hasSeveralPlugins, revisionOf } from '../../session/revision.ts';
import type { Revision } from '../../session/revision.ts';
import { newSession } from '../../session/session.ts';
import { changeOpen, useWorkspace } from '../../session/workspace.ts';
import { openDialog } from '../../shell/dialog.ts';
import type { Source } from '../../shell/dialog.ts';
import { runTask } from '../../shell/feedback.ts';
import { offerUpdate } from './updating.ts';

export type { FoundPlugin };

/** A source opens for the client that is chosen. The draft’s preview has to be asked for each time. */
export function carriedOptions(): LoadOptions {
  const { client, reading } = useWorkspace.getState().options;
  return { client, reading };
}

function titleOf(source: Source): string {
  return source.name.replace(/\.zip$/i, '');
}

export function pluginName(source: Source, { root, name }: FoundPlugin): string {
  // A folder called `plugin` is told from its like by the one above it.
  const folder = /[^/]+\/plugins?$/.exec(root)?.[0] ?? baseName(root);
  return name.slice(0, 100) || folder || titleOf(source);
}

/** The only plugin, or the only one in the portable format. */
export function evidentPlugin({ plugins }: Source): FoundPlugin | undefined {
  const outer = plugins.filter(({ isNested }) => !isNested);
  const [first, second] =
    outer.length === 1 ? outer : outer.filter(({ report }) => report.outcome.format === 'portable');
  return second ? undefined : first;
}

function placeOf(source: Source, plugin: FoundPlugin): Pick<Revision, 'folder' | 'source'> {
  const { name, plugins, github } = source;
  return { folder: plugin.root, source: { name, github, plugins: plugins.length, plugin: pluginName(source, plugin) } };
}

export async function openPlugin(source: Source, plugin: FoundPlugin): Promise<void> {
  const files = revisionOf(source.snapshot);
  const isEvident = evidentPlugin(source) === plugin;
  const open = useWorkspace.getState().session?.revision;
  const folder = open && hasSeveralPlugins(open) ? folderIn(files, open) : undefined;
  const namesake = source.plugins.find(({ root }) => root === folder) ?? plugin;
  const isAlone = source.plugins.every((other) => other.isNested === (other !== namesake));
  // An update stays on the open plugin, unless the user has just chosen another.
  const copy = { ...files, ...placeOf(source, isEvident ? namesake : plugin) };
  if ((await offerUpdate(copy, { name: pluginName(source, namesake), isAlone })) !== 'open') return;

  const revision = { ...files, ...placeOf(source, plugin) };
  const name = isEvident ? pluginName(source, plugin) : titleOf(source);
  const origin = { kind: 'source', name: source.name } as const;
  const session = newSession({ name, hasOwnName: source.plugins.length > 1, origin }, revision, carriedOptions());
  openNewWorkspace({ session, report: plugin.report });
}

/** Shows every plugin of the open workspace, as it is now. */
export async function showAllPlugins(): Promise<void> {
  const { session, options, signal } = useWorkspace.getState();
  const name = session?.revision.source?.name;
  if (!session || name === undefined) return;
  const { root, archives, linksUnseen, isArchive } = session.revision;
  const snapshot = { root, archives, linksUnseen, isArchive };
  const plugins = await runTask(name, 'The other plugins cannot be listed', ({ job }) =>
    job((jobs, onStage) => jobs.findPlugins(snapshot, options, onStage)),
  );
  if (plugins && !signal.aborted)
    openDialog({
      kind: 'picker',
      source: { name, snapshot, plugins, openFolder: session.revision.folder },
      onChoose: switchTo,
    });
}

async function switchTo(source: Source, plugin: FoundPlugin): Promise<void> {
  const revision = useWorkspace.getState().session?.revision;
  if (!revision || revision.folder === plugin.root || !hasFolder(revision, plugin.root)) return;
  changeOpen((session) => ({ ...session, revision: { ...revision, ...placeOf(source, plugin) } }));
  showArrival({ report: revision.root === source.snapshot.root ? plugin.report : undefined });
}
