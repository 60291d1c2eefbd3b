// Puts dropped files into the open plugin.
import type { Edit } from '../../../core/base/files/edits.ts';
import { additionFault } from '../../../core/base/files/path-names.ts';
import { joinPath, nodeAt, walk } from '../../../core/base/files/tree.ts';
import { LIMITS } from '../../../core/base/limits.ts';
import { asCode, counted, listedUpTo, plural } from '../../../core/base/text/wording.ts';
import { pickedFrom } from '../../../sources/browser/picked.ts';
import type { Picked } from '../../../sources/browser/picked.ts';
import { loneFileName } from '../../../sources/lone-files.ts';
import { withTools } from '../../../worker/client.ts';
import { router } from '../../routing/navigation.ts';
import { newId } from '../../session/ids.ts';
import { followChange } from '../../session/viewing.ts';
import { edit, fallbackName, skillsFolder, useWorkspace } from '../../session/workspace.ts';
import { ask, notify, reportFailure, runTask } from '../../shell/feedback.ts';
import { oneForEachPath } from './clashes.ts';

const MOST_NAMED = 3;

export function isLoneFile({ path, file }: Picked): boolean {
  return file !== undefined && loneFileName(path) !== undefined;
}

/** The file name keeps its spelling, so that the verdict is about the file as it is. */
async function placeOf({ path, file }: Picked): Promise<string> {
  const name = loneFileName(path) ?? path;
  if (file && /^skill/i.test(name)) {
    const bytes = new Uint8Array(await file.slice(0, LIMITS.fileBytes).arrayBuffer());
    return `${skillsFolder()}/${(await withTools((tools) => tools.skillFolderFor(bytes))) ?? 'new-skill'}/${name}`;
  }
  // Clients' own formats keep `hooks.json` in a folder.
  const { root } = useWorkspace.getState().snapshot;
  return [name, `hooks/${name}`].find((place) => nodeAt(root, place)) ?? name;
}

/** The alternative to adding the files: opening them as a new workspace. */
interface OpenAlone {
  open: () => Promise<void>;
  /** The page said "Open" when the files came in, so they are not added without a question. */
  alwaysAsks: boolean;
}

/** A manifest, a list of servers or hooks, or a skill goes where a client would look for it. */
export async function placeLoneFiles(picked: readonly Picked[], alone: OpenAlone): Promise<void> {
  const placed = await runTask('the file', 'Nothing was added', () =>
    Promise.all(picked.map(async (item): Promise<Picked> => ({ ...item, path: await placeOf(item) }))),
  );
  if (placed) await addFiles(placed, '', alone);
}

function refuse(text: string): void {
  notify({ tone: 'error', title: 'Nothing was added', text });
}

function questionFor(paths: readonly string[], replaced: readonly string[]): { title: string; text: string } {
  if (replaced.length > 0)
    return {
      title: replaced.length === 1 ? 'Replace this file?' : 'Replace these files?',
      text: `The open plugin already has ${listedUpTo(replaced.map(asCode), MOST_NAMED)}. You can undo the replacement.`,
    };
  const plugin = asCode(fallbackName(useWorkspace.getState()));
  return {
    title: 'Add to this plugin?',
    text: `You can add ${listedUpTo(paths.map(asCode), MOST_NAMED)} to ${plugin}, or open ${plural(paths.length, 'it', 'them')} in a new workspace.`,
  };
}

/** One undo step. It asks first if it would replace a file. */
export async function addFiles(given: Picked[], folder: string, alone?: OpenAlone): Promise<void> {
  const { signal } = useWorkspace.getState();
  const picked = await oneForEachPath(given);
  if (!picked) return;
  const label =
    picked.length === 1 ? asCode(picked[0]?.path ?? '') : counted(picked.filter(({ file }) => file).length, 'file');
  const added = await runTask('the files', 'Nothing was added', ({ job }) =>
    job((jobs, onStage) => jobs.copyFiles(picked, newId(), onStage)),
  );
  if (!added) return;

  const { root } = useWorkspace.getState().snapshot;
  const fault = additionFault(nodeAt(root, folder), added.root);
  if (fault !== undefined) return refuse(fault);
  const replaced: string[] = [];
  const edits = Array.from(walk(added.root), ([inner, node]): Edit => {
    const path = joinPath(folder, inner);
    const old = nodeAt(root, path);
    if (old && !(old.kind === 'folder' && node.kind === 'folder')) replaced.push(path);
    // The browser does not give a file's mode, so one that is replaced keeps its own.
    const executable = old?.kind === 'file' ? old.executable : undefined;
    return { op: 'put', path, entry: node.kind === 'file' ? { ...node, executable } : { kind: 'folder' } };
  });
  if (replaced.length > 0 || alone?.alwaysAsks) {
    const question = questionFor(
      picked.map(({ path }) => path),
      replaced,
    );
    const others = alone ? [{ label: picked.length === 1 ? 'Open it separately' : 'Open them separately' }] : [];
    const accept = replaced.length > 0 ? 'Replace' : 'Add to the plugin';
    const choice = await ask({ ...question, choices: [...others, { label: accept, tone: 'primary' }] });
    if (choice === undefined) return;
    if (choice < others.length) return alone?.open();
  }
  if (signal.aborted) return refuse('Another plugin was opened while the files were being read. Add them again.');
  try {
    edit(`adding ${label}`, edits, added.archives);
    router.showOpen();
    followChange(root);
  } catch (error) {
    reportFailure('Nothing was added', error);
  }
}

export function addChosen(files: File[], folder: string): Promise<void> {
  return addFiles(pickedFrom(files), folder);
}
