// From a drop or a pick to an open plugin. Until the last step nothing changes, so a refusal leaves the page as it was.
import { asCode, counted } from '../../../core/base/text/wording.ts';
import { isLooseFile, listDrop, pickedFrom, unreadable } from '../../../sources/browser/picked.ts';
import type { Picked } from '../../../sources/browser/picked.ts';
import { openNewWorkspace } from '../../routing/navigation.ts';
import { newId } from '../../session/ids.ts';
import { fallbackName, sessions, useWorkspace } from '../../session/workspace.ts';
import { closeDialog, useDialog } from '../../shell/dialog.ts';
import type { Source } from '../../shell/dialog.ts';
import { addToQuestion, askToConfirm, notify, runTask, whenIdle } from '../../shell/feedback.ts';
import { useView } from '../../shell/view.ts';
import { compareWithSource } from '../compare/comparing.ts';
import { addFiles, isLoneFile, placeLoneFiles } from './adding.ts';
import { oneForEachPath } from './clashes.ts';
import { isZip, namesOf, planFor, topsOf } from './drop-plan.ts';
import { holdsPluginFile, startsLikeZip, whyNotPlugin } from './not-plugins.ts';
import { carriedOptions, destinationFor, defaultPlugin } from './picking.ts';
import { offerUpdate } from './updating.ts';

let lastTurn: Promise<unknown> = Promise.resolve();

/**
 * Files that come in wait for those before them, and for any open question or running task, so that none of these is
 * thrown away. `folder` is the one in the file tree that they landed on.
 */
function enqueueFiles(name: string, list: () => Promise<Picked[] | undefined>, folder?: string): Promise<void> {
  const { session: target, signal } = useWorkspace.getState();
  notify(undefined);
  addToQuestion(`The playground will read ${asCode(name)} after you answer.`);
  const turn = lastTurn.then(async () => {
    await whenIdle();
    const now = sessions.current;
    const hasMoved = target !== undefined && now !== undefined && signal.aborted;
    const { dialog } = useDialog.getState();
    const warning =
      dialog?.kind === 'picker'
        ? `You have not chosen a plugin from ${asCode(dialog.source.name)} yet. If you continue with ${asCode(name)}, that list closes.`
        : hasMoved &&
          `While ${asCode(name)} was waiting to be read, the open plugin changed to ${asCode(fallbackName(useWorkspace.getState()))}.`;
    if (warning && !(await askToConfirm({ title: 'Continue with these files?', text: warning, label: 'Continue' })))
      return;
    const picked = await list();
    if (picked) await takePicked(picked, hasMoved ? undefined : folder);
  });
  lastTurn = Promise.allSettled([turn]);
  return turn;
}

export function openDropped(dropped: (FileSystemEntry | File)[], folder: string | undefined): Promise<void> {
  const name = dropped[0]?.name ?? '';
  const list = (): Promise<Picked[] | undefined> =>
    runTask(name, `${asCode(name)} was not opened`, ({ signal, onStage }) =>
      listDrop(dropped, signal, (count) => onStage(`Found ${counted(count, 'file')} in`, 0, 0)),
    );
  return enqueueFiles(name, list, folder);
}

export function openChosen(files: File[]): Promise<void> {
  const picked = pickedFrom(files);
  return enqueueFiles(nameOf(picked), async () => picked);
}

function nameOf(picked: readonly Picked[]): string {
  const [top = '', another] = topsOf(picked);
  return another === undefined ? top : 'Dropped files';
}

function refuse(text: string): void {
  notify({ tone: 'error', title: 'Nothing was opened', text });
}

/** The overview shows no one plugin that files could be added to. */
function canAdd(isForComparing: boolean): boolean {
  return sessions.current !== undefined && !isForComparing && !useView.getState().isOverview;
}

async function takePicked(picked: Picked[], folder: string | undefined): Promise<void> {
  const isForComparing = useDialog.getState().dialog?.kind === 'compare';
  // A modal dialog would hide the progress, and any refusal.
  closeDialog();
  if (picked.length === 0) return refuse('The browser found no files. Choose a zip, or a folder that contains files.');
  if (picked.length > 1 && picked.every(isZip)) return refuse('Drop one zip at a time.');
  if (isForComparing && picked.every(isLoneFile))
    return refuse('Compare needs a whole plugin, not single files. Choose the plugin’s folder, or a zip of it.');
  const plan = await planFor(picked, canAdd(isForComparing), folder);
  if (plan?.kind === 'open') await open(plan.picked, isForComparing);
  else if (plan?.kind === 'add') await addFiles(picked, plan.folder);
  else if (plan) await placeLoneFiles(picked, { open: () => open(picked, false), alwaysAsks: !folder });
}

/** Reads a zip or a folder, and checks every plugin in it. */
function readSource(picked: Picked[], zip: File | undefined): Promise<Source | undefined> {
  const name = nameOf(picked);
  const archive = newId();
  const options = carriedOptions();
  return runTask(name, `${asCode(name)} was not opened`, async ({ job }) => {
    const survey = await job((jobs, onStage) =>
      zip ? jobs.openZip(zip, archive, options, onStage) : jobs.openFolder(picked, archive, options, onStage),
    );
    return { ...survey, name };
  });
}

async function open(given: Picked[], isForComparing: boolean): Promise<void> {
  const unread = given.filter(({ isUnreadable }) => isUnreadable).map(({ path }) => path);
  if (isForComparing && unread[0] !== undefined) return refuse(unreadable(unread[0]).message);
  const picked = await oneForEachPath(given);
  if (!picked) return;
  const only = picked.length === 1 ? picked[0] : undefined;
  const zip = only?.file && isLooseFile(only) && !isLoneFile(only) ? only.file : undefined;
  // A folder or a `.zip` always opens, so that the verdict can say what it lacks.
  const isInDoubt = picked.every((item) => isLooseFile(item) && !isLoneFile(item) && !isZip(item));
  const refuseAsNoPlugin = (): void => refuse(whyNotPlugin(picked, canAdd(isForComparing)));
  if (isInDoubt && !(zip && (await startsLikeZip(zip)))) return refuseAsNoPlugin();
  const source = await readSource(picked, zip);
  if (!source || (unread.length > 0 && !(await agreesToLeaveOut(unread)))) return;
  if (isInDoubt && !holdsPluginFile(source.snapshot.root)) return refuseAsNoPlugin();
  if (isForComparing) return compareWithSource(source, defaultPlugin(source));
  // A single file is never offered as an update of a whole plugin.
  if (picked.every(isLoneFile) || (await offerUpdate(source)) === 'open') openNewWorkspace(destinationFor(source));
}

function agreesToLeaveOut(folders: string[]): Promise<boolean> {
  return askToConfirm({
    title: 'Open without the unreadable folders?',
    text: `The browser could not read ${namesOf(folders)}. This does not affect what loads, but a download or a shared link will be missing those files.`,
    label: 'Open without them',
  });
}
