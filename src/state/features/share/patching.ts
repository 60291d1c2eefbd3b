import { isCredentialFile } from '../../../core/base/files/credential-files.ts';
import { asCode, counted, listedUpTo, plural } from '../../../core/base/text/wording.ts';
import { folderAt } from '../../../core/layouts/source.ts';
import { normaliseName } from '../../../core/spec/names.ts';
import { shortIdOf } from '../../../sources/github/address.ts';
import { ignoredInWords } from '../../../sources/link/choice.ts';
import type { Patch, PatchChange } from '../../../sources/patch/write.ts';
import type { Snapshot } from '../../../sources/snapshot.ts';
import { movesInside } from '../../session/moves.ts';
import { topOf } from '../../session/revision.ts';
import { sessions } from '../../session/workspace.ts';
import { askToConfirm, notify, runTask } from '../../shell/feedback.ts';
import { saveFile } from './exporting.ts';

const MOST_NAMED = 3;

function incompleteInWords(paths: readonly string[]): string {
  return `The patch leaves out ${listedUpTo(paths.map(asCode), MOST_NAMED)}, because the link that you opened masked or left out some of ${plural(paths.length, 'its', 'their')} content.`;
}

/** A patch is not masked. */
async function agreesToCredentials(changes: readonly PatchChange[]): Promise<boolean> {
  const paths = changes.flatMap(({ path, change }) =>
    change !== 'moved' && isCredentialFile(path) ? asCode(path) : [],
  );
  if (paths.length === 0) return true;
  return askToConfirm({
    title: 'Put credentials into the patch?',
    text: `${listedUpTo(paths, MOST_NAMED)} ${plural(paths.length, 'is a credential file', 'are credential files')}. A patch does not mask secrets, so anyone who gets it can read them.`,
    label: 'Download it',
    tone: 'danger',
  });
}

async function agreesToLeaveOut({ changes, incomplete }: Patch): Promise<boolean> {
  if (incomplete.length === 0) return true;
  return askToConfirm({
    title: 'This patch is incomplete',
    text: `${incompleteInWords(incomplete)} It has your changes to the other ${counted(changes.length, 'file')}.`,
    label: 'Download anyway',
  });
}

/** Every change since the files came in, or were last updated. */
export async function downloadPatch(): Promise<void> {
  if (!sessions.current) return;
  const { revision, workspace } = sessions.current;
  const { base, root, archives, linksUnseen, isArchive, source, moves = [] } = revision;
  const top = topOf(revision);
  const side = (tree: Snapshot['root']): Snapshot => ({ root: folderAt(tree, top), archives, linksUnseen, isArchive });
  const name = `${normaliseName(source?.github?.repository ?? workspace.name, 'plugin') || 'changes'}.patch`;
  notify(undefined);
  const made = await runTask(name, 'No patch was made', ({ job }) =>
    job((jobs, onStage) => jobs.patch(side(base.root), side(root), movesInside(top, moves), onStage)),
  );
  if (!made) return;
  const { patch, changes, emptyFolders, incomplete, ignored } = made;
  const named = listedUpTo(emptyFolders.map(asCode), MOST_NAMED);
  const missing = [
    named && ` Git does not track empty folders, so a patch cannot include ${named}.`,
    ignored > 0 ? ` ${ignoredInWords(ignored, 'patch')}` : '',
    incomplete.length > 0 ? ` ${incompleteInWords(incomplete)}` : '',
  ].join('');
  if (changes.length === 0) {
    const lead = ignored + incomplete.length > 0 ? 'No file that a patch can include' : 'No file';
    return notify({ tone: 'info', text: `${lead} has changed, so there is no patch.${missing}` });
  }
  if (!(await agreesToLeaveOut(made)) || !(await agreesToCredentials(changes))) return;
  saveFile(name, patch);
  const run = asCode(`git apply ${name}`);
  // Run in a folder below the top, git skips every file and reports success.
  const how = source?.github
    ? `In the root folder of a checkout of ${asCode(shortIdOf(source.github))}, run ${run}.`
    : `In the root folder of your checkout, run ${run}. The patch’s paths are relative to ${asCode(top || (source?.name ?? workspace.name))}. If that is a subfolder of your checkout, add \`--directory=\` and its path.`;
  notify({ tone: 'info', title: `The patch changes ${counted(changes.length, 'file')}`, text: how + missing });
}
