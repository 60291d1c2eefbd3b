// Puts dropped files into the open plugin.
import type { Edit } from '../core/files/edits.ts';
import { resolvePath } from '../core/files/resolve.ts';
import { joinPath, nodeAt, walk } from '../core/files/tree.ts';
import { LIMITS } from '../core/limits.ts';
import { asCode, counted, listed } from '../core/rules/wording.ts';
import { pickedFrom } from '../sources/browser/picked.ts';
import type { Picked } from '../sources/browser/picked.ts';
import { withTools } from '../worker/client.ts';
import { ask, reportFailure, runTask } from './feedback.ts';
import { setAddress } from './route.ts';
import { addressOf, currentSession } from './session.ts';
import { followChange } from './view.ts';
import { edit, newId, useWorkspace } from './workspace.ts';

export function isLoneFile({ path, file }: Picked): boolean {
  // A browser numbers a second download of the same name.
  return file !== undefined && /^((plugin|mcp)( ?\(\d+\))?\.json|SKILL( ?\(\d+\))?\.md)$/.test(path);
}

/** A `plugin.json`, an `mcp.json` or a `SKILL.md` goes where a client would look for it. */
export async function placeLoneFiles(picked: readonly Picked[]): Promise<void> {
  const { root } = useWorkspace.getState().snapshot;
  const placed = await runTask('the file', 'Nothing was added', () =>
    Promise.all(
      picked.map(async ({ path, file }): Promise<Picked> => {
        if (!file || !path.startsWith('SKILL'))
          return { path: path.startsWith('mcp') ? 'mcp.json' : 'plugin.json', file };
        const bytes = new Uint8Array(await file.slice(0, LIMITS.fileBytes).arrayBuffer());
        const name = (await withTools((tools) => tools.skillFolderFor(bytes))) ?? 'new-skill';
        const skills = resolvePath(root, 'skills');
        return { path: `${skills.kind === 'folder' ? skills.path : 'skills'}/${name}/SKILL.md`, file };
      }),
    ),
  );
  if (placed) await addFiles(placed, '');
}

/** One undo step. It asks first if it would replace a file. */
export async function addFiles(picked: Picked[], folder: string): Promise<void> {
  const target = currentSession()?.ledger;
  const label =
    picked.length === 1 ? asCode(picked[0]?.path ?? '') : counted(picked.filter(({ file }) => file).length, 'file');
  const added = await runTask('the files', 'Nothing was added', ({ job }) =>
    job((jobs, onStage) => jobs.copyFiles(picked, newId(), onStage)),
  );
  if (!added) return;

  const { root } = useWorkspace.getState().snapshot;
  const replaced: string[] = [];
  const edits = Array.from(walk(added.root), ([inner, node]): Edit => {
    const path = joinPath(folder, inner);
    const old = nodeAt(root, path);
    if (old && !(old.kind === 'folder' && node.kind === 'folder')) replaced.push(path);
    // The browser does not give a file's mode, so one that is replaced keeps its own.
    const executable = old?.kind === 'file' ? old.executable : undefined;
    return { op: 'put', path, entry: node.kind === 'file' ? { ...node, executable } : { kind: 'folder' } };
  });
  if (replaced.length > 0) {
    const names = listed([
      ...replaced.slice(0, 3).map(asCode),
      ...(replaced.length > 3 ? [`${replaced.length - 3} more`] : []),
    ]);
    const question = {
      title: replaced.length === 1 ? 'Replace this file?' : 'Replace these files?',
      text: `The open plugin already has ${names}. Undo brings back what is replaced.`,
    };
    if ((await ask({ ...question, choices: [{ label: 'Replace', tone: 'primary' }] })) === undefined) return;
  }
  const session = currentSession();
  if (!session || session.ledger !== target) return;
  try {
    edit(`adding ${label}`, edits, added.archives);
    if (session.workspace.origin.kind !== 'lesson') setAddress(addressOf(session.workspace.id), 'replace');
    followChange(root);
  } catch (error) {
    reportFailure('Nothing was added', error);
  }
}

export function addChosen(files: File[], folder: string): Promise<void> {
  return addFiles(pickedFrom(files), folder);
}
