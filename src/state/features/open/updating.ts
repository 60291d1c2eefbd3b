// Replacing a workspace's files with another copy of the same plugin.
import { asCode } from '../../../core/base/text/wording.ts';
import type { Snapshot } from '../../../sources/snapshot.ts';
import { router } from '../../routing/navigation.ts';
import { withStep } from '../../session/history.ts';
import { newId } from '../../session/ids.ts';
import { standsAlone } from '../../session/origin.ts';
import { useResult } from '../../session/result.ts';
import { earlierSelf, hasEdits, hasSeveralPlugins, pluginOf, withFolder, wrapperOf } from '../../session/revision.ts';
import type { Revision } from '../../session/revision.ts';
import { copyOf } from '../../session/session.ts';
import type { Session } from '../../session/session.ts';
import { followChange } from '../../session/viewing.ts';
import { changeOpen, fallbackName, sessions, useWorkspace } from '../../session/workspace.ts';
import { ask } from '../../shell/feedback.ts';

/** As far back as Undo reaches. */
export function beforeLastUpdate({ past, revision }: Session): Snapshot | undefined {
  const update = past.findLast(({ kind }) => kind === 'update');
  return update && earlierSelf(revision, update.before);
}

/** The copy's open plugin takes the place of the open one, and the others stay as they are. */
function withPluginOf(copy: Revision, now: Revision): Revision {
  const { root } = pluginOf(copy);
  return {
    ...now,
    root: withFolder(now.root, now.folder, root),
    base: { id: newId(), root: withFolder(now.base.root, now.folder, root) },
    archives: new Map([...now.archives, ...copy.archives]),
    linksUnseen: now.linksUnseen || copy.linksUnseen,
    isArchive: now.isArchive && copy.isArchive,
  };
}

/** The plugin in a new source that could be the open one. */
export interface Namesake {
  name: string;
  /** The source holds no other, unless inside it. */
  isAlone: boolean;
}

/** Asks only if the names match. Gives `'open'` when the copy should become a workspace of its own. */
export async function offerUpdate(copy: Revision, namesake: Namesake): Promise<'open' | 'done'> {
  const { session: open, signal } = useWorkspace.getState();
  const outcome = useResult.getState().report?.outcome;
  const name = outcome?.name || fallbackName(useWorkspace.getState());
  if (!open?.isKept || !standsAlone(open.workspace) || name !== namesake.name) return 'open';

  const { revision, workspace } = open;
  const hasOthers = hasSeveralPlugins(revision) && !['', wrapperOf(revision)].includes(revision.folder);
  const keepsOthers = hasOthers && namesake.isAlone;
  const version = hasOthers ? undefined : outcome?.version?.slice(0, 30);
  const keptAs = `${workspace.name}${version ? ` ${version}` : ''} (before the update)`;
  const replaced = keepsOthers
    ? 'this plugin’s files'
    : hasOthers
      ? 'the files of every plugin here'
      : 'the files here';
  const edits = hasEdits(revision) ? ` A copy with your edits is saved as the workspace ${asCode(keptAs)}.` : '';
  const choice = await ask({
    title: 'Update this workspace?',
    text: `${asCode(copy.source?.name ?? '')} holds another copy of this plugin. Updating replaces ${replaced}, as one undo step.${edits}`,
    choices: [{ label: 'Open separately' }, { label: 'Update', tone: 'primary' }],
  });
  if (choice === undefined) return 'done';
  const before = sessions.current;
  if (choice === 0 || signal.aborted || !before) return 'open';

  // A stored history reaches back to the last update only, and edits must outlast that.
  if (hasEdits(before.revision)) sessions.park(copyOf(before, keptAs));
  const after = keepsOthers ? withPluginOf(copy, before.revision) : copy;
  changeOpen((session) => withStep(session, { kind: 'update', label: 'the update' }, after));
  router.showOpen();
  followChange(pluginOf(before.revision).root);
  return 'done';
}
