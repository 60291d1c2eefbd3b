// From a drop or a pick to an open plugin. Until the last step nothing changes, so a refusal leaves the page as it was.
import { baseName, isWithin, parentPath } from '../core/files/tree.ts';
import { asCode, counted } from '../core/rules/wording.ts';
import { listDrop, pickedFrom } from '../sources/browser/picked.ts';
import type { Picked } from '../sources/browser/picked.ts';
import type { FoundPlugin } from '../worker/jobs.ts';
import { addFiles, isLoneFile, placeLoneFiles } from './adding.ts';
import { compareWithSource } from './comparing.ts';
import { closeDialog, openDialog, useDialog } from './dialog.ts';
import type { Source } from './dialog.ts';
import { notify, runTask } from './feedback.ts';
import { carriedOptions, openPlugin } from './picking.ts';
import { currentSession } from './session.ts';
import { useView } from './view.ts';
import { newId } from './workspace.ts';
import { detachFromDisk } from './zip-copy.ts';

export { openPicker } from './picking.ts';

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
    const isLone = picked.every(isLoneFile);
    // Directly in `skills/`, none of the three would be found.
    if (folder && !isPlugin && !(isLone && folder === 'skills')) return addFiles(picked, folder);
    if (isLone) return placeLoneFiles(picked);
    const { path: shown = '' } = useView.getState();
    const isShownFile = picked.length === 1 && picked[0]?.file && picked[0].path === baseName(shown);
    if (folder === undefined && !isPlugin && isShownFile) return addFiles(picked, parentPath(shown));
    if (folder === '' && !isPlugin && !picked.some(({ path }) => path.includes('/'))) return addFiles(picked, folder);
  }
  const source = await readSource(picked);
  if (!source) return;
  const chosen = evidentPlugin(source);
  if (isForComparing) return compareWithSource(source, chosen);
  // The verdict does not wait for the copy. Whatever follows a question does.
  void detachFromDisk(source);
  if (chosen) await openPlugin(source, chosen);
  else openDialog({ kind: 'picker', source });
}

/** The only plugin, or the only one in the portable format. */
function evidentPlugin({ plugins }: Source): FoundPlugin | undefined {
  const outer = plugins.filter(({ isNested }) => !isNested);
  const [first, second] =
    outer.length === 1 ? outer : outer.filter(({ report }) => report.outcome.format === 'portable');
  return second ? undefined : first;
}
