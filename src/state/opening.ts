// From a drop or a pick to an open plugin. Until the last step nothing changes, so a refusal leaves the page as it was.
import { baseName, isWithin } from '../core/files/tree.ts';
import { asCode, counted } from '../core/rules/wording.ts';
import type { LoadOptions } from '../core/spec/options.ts';
import { listDrop, pickedFrom } from '../sources/browser/picked.ts';
import type { Picked } from '../sources/browser/picked.ts';
import { folderAt } from '../sources/roots.ts';
import { runJob } from '../worker/client.ts';
import type { FoundPlugin } from '../worker/jobs.ts';
import { addFiles, isLoneFile, placeLoneFiles } from './adding.ts';
import { compareWithSource } from './comparing.ts';
import { closeDialog, openDialog, useDialog } from './dialog.ts';
import type { Source } from './dialog.ts';
import { ask, notify, reportFailure, runTask } from './feedback.ts';
import type { TaskTools } from './feedback.ts';
import { listWorkspaces, openWorkspace } from './library.ts';
import { useResult } from './result.ts';
import { setAddress } from './route.ts';
import { unsaved } from './saving.ts';
import { addressOf, currentSession, enterAndKeep, newSession } from './session.ts';
import { database } from './storage/database.ts';
import { readTree } from './storage/read.ts';
import { followChange } from './view.ts';
import { newId, replaceFiles, useWorkspace } from './workspace.ts';

export type { FoundPlugin };

function listDropped(dropped: (FileSystemEntry | File)[]): Promise<Picked[] | undefined> {
  const name = dropped[0]?.name ?? '';
  return runTask(name, `${asCode(name)} was not opened`, ({ signal, onStage }) =>
    listDrop(dropped, signal, (count) => onStage(`Found ${counted(count, 'file')} in`, 0, 0)),
  );
}

/** `folder` is the one in the file tree that the drop landed on. */
export async function openDropped(dropped: (FileSystemEntry | File)[], folder: string | undefined): Promise<void> {
  const picked = await listDropped(dropped);
  if (picked) await openPicked(picked, folder);
}

export function openChosen(files: File[]): Promise<void> {
  return openPicked(pickedFrom(files));
}

/** A source opens for the client that is chosen. The draft’s preview has to be asked for each time. */
function carriedOptions(): LoadOptions {
  const { client, reading } = useWorkspace.getState().options;
  return { client, reading };
}

function nameOf(picked: readonly Picked[]): string {
  const top = picked[0]?.path.split('/')[0] ?? '';
  return picked.every(({ path }) => isWithin(path, top)) ? top : 'Dropped files';
}

/** Reads a zip or a folder, and checks every plugin in it. */
function readSource(picked: Picked[]): Promise<Source | undefined> {
  const name = nameOf(picked);
  const archive = newId();
  const options = carriedOptions();
  const zip = picked.length === 1 && picked[0]?.path === name ? picked[0].file : undefined;
  return runTask(name, `${asCode(name)} was not opened`, async ({ job }) => {
    const survey = await job((jobs, onStage) =>
      zip ? jobs.openZip(zip, archive, options, onStage) : jobs.openFolder(picked, archive, options, onStage),
    );
    return { ...survey, name, archive };
  });
}

async function openPicked(picked: Picked[], folder?: string): Promise<void> {
  notify(undefined);
  const isZip = (path: string): boolean => /^[^/]+\.zip$/i.test(path);
  const isPlugin =
    picked.some(({ path }) => /^[^/]+\/(\.[^/]+\/)?plugin\.json$/.test(path)) ||
    (picked.length === 1 && isZip(picked[0]?.path ?? ''));
  if (picked.length === 0)
    return notify({
      tone: 'error',
      title: 'Nothing was opened',
      text: 'The browser gave no files. Use a zip or a folder that holds some.',
    });
  if (picked.length > 1 && picked.every(({ path }) => isZip(path)))
    return notify({ tone: 'error', title: 'Nothing was opened', text: 'Drop one zip at a time.' });
  const isForComparing = useDialog.getState().dialog?.kind === 'compare';
  // A modal dialog would hide the progress, and any refusal.
  closeDialog();
  if (currentSession() && !isForComparing) {
    if (folder && !isPlugin) return addFiles(picked, folder);
    if (picked.every(isLoneFile)) return placeLoneFiles(picked);
    if (folder === '' && !isPlugin && !picked.some(({ path }) => path.includes('/'))) return addFiles(picked, folder);
  }
  const source = await readSource(picked);
  if (!source) return;
  const chosen = evidentPlugin(source);
  if (isForComparing) await compareWithSource(source, chosen);
  else if (chosen) await openPlugin(source, chosen);
  else openDialog({ kind: 'picker', source });
}

/** The only plugin, or the only one in the portable format. */
function evidentPlugin({ plugins }: Source): FoundPlugin | undefined {
  const outer = plugins.filter(({ isNested }) => !isNested);
  const [first, second] =
    outer.length === 1 ? outer : outer.filter(({ report }) => report.outcome.format === 'portable');
  return second ? undefined : first;
}

export function pluginName({ name }: Source, { root, report }: FoundPlugin): string {
  return report.outcome.name.slice(0, 100) || baseName(root) || name.replace(/\.zip$/i, '');
}

export async function openPlugin(source: Source, plugin: FoundPlugin): Promise<void> {
  closeDialog();
  const { root, report } = plugin;
  const { archive, plugins } = source;
  const snapshot = { ...source.snapshot, root: folderAt(source.snapshot.root, root) };
  const name = pluginName(source, plugin);
  const open = currentSession();
  const origin = open?.workspace.origin;

  if (origin?.kind === 'source' && origin.archive === archive) {
    const earlier = (await listWorkspaces()).find(
      (other) => other.origin?.kind === 'source' && other.origin.archive === archive && other.origin.root === root,
    );
    if (earlier) return openWorkspace(earlier.id);
  } else if (
    open &&
    open.ledger.status !== 'pristine' &&
    origin?.kind !== 'lesson' &&
    name === (useResult.getState().report?.outcome.name || open.workspace.name)
  ) {
    const choice = await ask({
      title: 'Update this workspace?',
      text: `This is another copy of ${asCode(name)}. Updating replaces the files here with the new ones, and Undo brings them back until this tab is closed or reloaded.`,
      choices: [{ label: 'Open separately' }, { label: 'Update', tone: 'primary' }],
    });
    const now = currentSession();
    if (choice === undefined) return;
    if (choice === 1 && now?.ledger === open.ledger) {
      replaceFiles('the update', { ...snapshot, archives: new Map([...now.snapshot.archives, ...snapshot.archives]) });
      setAddress(addressOf(now.workspace.id), 'replace');
      followChange(now.snapshot.root);
      return detachFromDisk(source);
    }
  }

  const session = newSession(
    name,
    { kind: 'source', name: source.name, archive, root, plugins: plugins.length },
    snapshot,
    carriedOptions(),
  );
  if (plugins.length > 1) session.ledger.sourceTree = source.snapshot.root;
  enterAndKeep(session, { report });
  return detachFromDisk(source);
}

/** A picked zip cannot be read once it changes on disk, so it is copied. That takes a while, and so follows the verdict. */
async function detachFromDisk({ archive, snapshot }: Source): Promise<void> {
  const file = snapshot.archives.get(archive);
  if (!(file instanceof File)) return;
  const ledger = currentSession()?.ledger;
  try {
    const copy = await runJob((jobs) => jobs.copyBlob(file), new AbortController().signal);
    const sessions = [currentSession(), ...unsaved.values()].flatMap((session) =>
      session?.ledger === ledger && session ? [session] : [],
    );
    const all = [
      snapshot,
      ...sessions.flatMap(({ snapshot: now, past, future }) => [
        now,
        ...[...past, ...future].map((step) => step.snapshot),
      ]),
    ];
    for (const { archives } of all) if (archives.has(archive)) archives.set(archive, copy);
  } catch (error) {
    reportFailure('The zip could not be copied', error);
  }
}

/** Shows the other plugins of the source that the open one came from. */
export async function openPicker(): Promise<void> {
  const session = currentSession();
  const origin = session?.workspace.origin;
  if (!session || origin?.kind !== 'source') return;
  const { name, archive } = origin;
  const source = await runTask(name, 'The other plugins cannot be listed', async ({ job }: TaskTools) => {
    const snapshot = {
      ...session.snapshot,
      root: session.ledger.sourceTree ?? (await readTree(await database(), archive)),
    };
    return {
      name,
      archive,
      snapshot,
      plugins: await job((jobs, onStage) => jobs.findPlugins(snapshot, carriedOptions(), onStage)),
    };
  });
  if (source) openDialog({ kind: 'picker', source });
}
