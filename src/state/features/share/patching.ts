import { asCode, counted, listed } from '../../../core/base/text/wording.ts';
import { normaliseName } from '../../../core/spec/names.ts';
import { folderAt } from '../../../sources/roots.ts';
import type { Snapshot } from '../../../sources/snapshot.ts';
import { topOf } from '../../session/revision.ts';
import { sessions } from '../../session/workspace.ts';
import { notify, runTask } from '../../shell/feedback.ts';
import { saveFile } from './exporting.ts';

const MOST_NAMED = 3;

/** Every change since the files came in, or were last updated. */
export async function downloadPatch(): Promise<void> {
  if (!sessions.current) return;
  const { revision, workspace } = sessions.current;
  const { base, root, archives, linksUnseen, source } = revision;
  const top = topOf(revision);
  const side = (tree: Snapshot['root']): Snapshot => ({ root: folderAt(tree, top), archives, linksUnseen });
  const name = `${normaliseName(source?.github?.repository ?? workspace.name, 'plugin') || 'changes'}.patch`;
  notify(undefined);
  const made = await runTask(name, 'No patch was made', ({ job }) =>
    job((jobs, onStage) => jobs.patch(side(base.root), side(root), onStage)),
  );
  if (!made) return;
  const { patch, changes, emptyFolders } = made;
  const named = emptyFolders.slice(0, MOST_NAMED).map(asCode);
  if (emptyFolders.length > MOST_NAMED) named.push(counted(emptyFolders.length - MOST_NAMED, 'other'));
  const empty = named.length > 0 ? ` Git keeps no empty folder, so a patch cannot hold ${listed(named)}.` : '';
  if (changes.length === 0) return notify({ tone: 'info', text: `No file has changed, so there is no patch.${empty}` });
  saveFile(name, patch);
  const where = source?.github
    ? `At the top of a checkout of ${asCode(source.github.commit.slice(0, 7))}`
    : `In your own copy of ${asCode(top || (source?.name ?? workspace.name))}`;
  notify({
    tone: 'info',
    title: `The patch changes ${counted(changes.length, 'file')}`,
    text: `${where}, run ${asCode(`git apply ${name}`)}.${empty}`,
  });
}
