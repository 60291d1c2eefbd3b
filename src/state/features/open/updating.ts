// Replacing a workspace's files with another copy of the same plugin.
import { asCode } from '../../../core/base/text/wording.ts';
import type { Snapshot } from '../../../sources/snapshot.ts';
import { router } from '../../routing/navigation.ts';
import { withStep } from '../../session/history.ts';
import { newId } from '../../session/ids.ts';
import { standsAlone } from '../../session/origin.ts';
import { useResult } from '../../session/result.ts';
import { earlierSelf, hasEdits, hasSeveralPlugins, pluginOf, withFolder } from '../../session/revision.ts';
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

/** One plugin alone takes the place of the open one, and leaves the others of its workspace as they are. */
function updated(now: Revision, copy: Revision): Revision {
  if (hasSeveralPlugins(copy) || !hasSeveralPlugins(now)) return copy;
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

/** Asks only if the copy has the open plugin's name. Gives `'open'` when it should become a workspace of its own. */
export async function offerUpdate(copy: Revision): Promise<'open' | 'done'> {
  const { session: open, signal } = useWorkspace.getState();
  const outcome = useResult.getState().report?.outcome;
  const name = outcome?.name || fallbackName(useWorkspace.getState());
  if (!open?.isKept || !standsAlone(open.workspace) || name !== copy.source?.plugin) return 'open';

  const version = hasSeveralPlugins(open.revision) ? undefined : outcome?.version?.slice(0, 30);
  const keptAs = `${open.workspace.name}${version ? ` ${version}` : ''} (before the update)`;
  const replaced = hasSeveralPlugins(open.revision) && hasSeveralPlugins(copy) ? 'every plugin' : 'the files';
  const edits = hasEdits(open.revision) ? ` Your edits are kept in a workspace of their own, ${asCode(keptAs)}.` : '';
  const choice = await ask({
    title: 'Update this workspace?',
    text: `${asCode(copy.source.name)} holds another copy of this plugin. Updating replaces ${replaced} here with its files, as one undo step.${edits}`,
    choices: [{ label: 'Open separately' }, { label: 'Update', tone: 'primary' }],
  });
  if (choice === undefined) return 'done';
  const before = sessions.current;
  if (choice === 0 || signal.aborted || !before) return 'open';

  // A stored history reaches back to the last update only, and edits must outlast that.
  if (hasEdits(before.revision)) sessions.park(copyOf(before, keptAs));
  changeOpen((session) => withStep(session, { kind: 'update', label: 'the update' }, updated(session.revision, copy)));
  router.showOpen();
  followChange(pluginOf(before.revision).root);
  return 'done';
}
