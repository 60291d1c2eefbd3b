// Replacing a workspace's files with another copy of the same plugin or repository.
import { asCode } from '../../../core/base/text/wording.ts';
import type { Snapshot } from '../../../sources/snapshot.ts';
import type { FoundPlugin } from '../../../worker/jobs.ts';
import { router, showOverview } from '../../routing/navigation.ts';
import { withStep } from '../../session/history.ts';
import { newId } from '../../session/ids.ts';
import { isStandalone } from '../../session/origin.ts';
import { useResult } from '../../session/result.ts';
import {
  earlierVersion,
  folderIn,
  hasEdits,
  hasMarketplace,
  hasOverview,
  pluginOf,
  topOf,
  withFolder,
  wrapperOf,
} from '../../session/revision.ts';
import type { Revision } from '../../session/revision.ts';
import { copyOf } from '../../session/session.ts';
import type { Session } from '../../session/session.ts';
import { followChange } from '../../session/viewing.ts';
import { changeOpen, fallbackName, sessions, useWorkspace } from '../../session/workspace.ts';
import type { Source } from '../../shell/dialog.ts';
import { ask, runTask } from '../../shell/feedback.ts';
import type { Question, Work } from '../../shell/feedback.ts';
import { useView } from '../../shell/view.ts';
import { pluginName } from '../overview/contents.ts';
import { nameOf, pluginsOf } from '../overview/overview.ts';
import { pluginSummaries } from '../overview/summaries.ts';
import { defaultPlugin, revisionAt } from './picking.ts';
import { withSymlinksAndModes } from './symlinks-and-modes.ts';

/** As far back as Undo reaches. */
export function beforeLastUpdate({ past, revision }: Session): Snapshot | undefined {
  const update = past.findLast(({ kind }) => kind === 'update');
  return update && earlierVersion(revision, update.before);
}

/** The copy's open plugin takes the place of the open one, and the others stay as they are. */
function withPluginOf(copy: Revision, now: Revision): Revision {
  const { root: given } = pluginOf(copy);
  const root = copy.isArchive ? given : withSymlinksAndModes(pluginOf(now).root, given);
  return {
    ...now,
    root: withFolder(now.root, now.folder, root),
    // A link and a patch of a repository start from its commit.
    base: now.source?.github ? now.base : { id: newId(), root: withFolder(now.base.root, now.folder, root) },
    archives: new Map([...now.archives, ...copy.archives]),
    linksUnseen: now.linksUnseen || copy.linksUnseen,
    isArchive: now.isArchive && copy.isArchive,
  };
}

const NOT_LISTED = 'The plugins could not be listed';

/** A plugin of the open workspace. */
interface Known {
  root: string;
  name: string;
}

/** The plugins in view: the open one, or all of the overview's. Gives `undefined` for Cancel. */
async function pluginsInView(session: Session): Promise<Known[] | undefined> {
  const { folder, source } = session.revision;
  if (!useView.getState().isOverview || !source)
    return [{ root: folder, name: useResult.getState().report?.outcome.name || fallbackName(useWorkspace.getState()) }];
  const plugins = await runTask(source.name, NOT_LISTED, (work) => pluginsOf(session, work));
  return plugins?.map(({ root, summary }) => ({ root, name: nameOf(root, summary) }));
}

/** The source's plugin that is in the same folder as the open workspace's plugin at `root`. */
function inPlaceOf(source: Source, now: Revision, root: string): FoundPlugin | undefined {
  const folder = hasOverview(now) ? folderIn(source.snapshot, { ...now, folder: root }) : undefined;
  return source.plugins.find((plugin) => plugin.root === folder);
}

/** The first plugin in view that the source has a copy of. One in the same place goes before one that has moved. */
function firstMatch(source: Source, now: Revision, inView: Known[]): { known: Known; copy: FoundPlugin } | undefined {
  const preferred = defaultPlugin(source);
  const byName = new Map(
    [...source.plugins, ...(preferred ? [preferred] : [])].map((one) => [pluginName(source, one), one]),
  );
  const matches = inView.flatMap((known) => {
    const sameName = byName.get(known.name);
    return sameName ? { known, copy: sameName } : [];
  });
  for (const { known } of matches) {
    const copy = inPlaceOf(source, now, known.root);
    if (copy && pluginName(source, copy) === known.name) return { known, copy };
  }
  return matches[0];
}

async function marketplaceNames(revision: Revision, work: Work): Promise<string[]> {
  const [summary] = hasMarketplace(revision) ? await pluginSummaries(revision, [topOf(revision)], false, work) : [];
  const listing = summary && 'listing' in summary ? summary.listing : undefined;
  return Array.isArray(listing) ? listing.flatMap(({ name }) => name ?? []) : [];
}

/** Collections can share a plugin. They are the same one by their marketplace's name, or else by their own, or by most of their plugins. */
async function isOtherCollection(source: Source, open: Session, work: Work): Promise<boolean> {
  const ours = await marketplaceNames(open.revision, work);
  const theirs = ours.length > 0 ? await marketplaceNames(revisionAt(source), work) : [];
  if (theirs.length > 0) return !theirs.some((name) => ours.includes(name));
  const given = source.plugins.filter(({ isNested }) => !isNested).map((one) => pluginName(source, one));
  if (given.length < 2 || source.name === open.revision.source?.name) return false;
  const own = (await pluginsOf(open, work)).filter(({ isNested }) => !isNested);
  const names = new Set(own.map(({ root, summary }) => nameOf(root, summary)));
  return own.length > 1 && 2 * given.filter((name) => names.has(name)).length <= Math.min(given.length, own.length);
}

interface Update {
  /** The question's first sentence. */
  lead: string;
  replaced: string;
  otherChoices: Question['choices'];
  apply: (now: Revision) => Revision;
}

async function askAndUpdate(open: Session, update: Update): Promise<'updated' | 'cancelled' | 'declined'> {
  const { lead, replaced, otherChoices, apply } = update;
  const { revision, workspace } = open;
  const version = hasOthers(revision) ? undefined : useResult.getState().report?.outcome.version?.slice(0, 30);
  const keptAs = `${workspace.name}${version ? ` ${version}` : ''} (before the update)`;
  const edits = hasEdits(revision) ? ` A copy with your edits will be saved as the workspace ${asCode(keptAs)}.` : '';
  const choice = await ask({
    title: 'Update this workspace?',
    text: `${lead} Updating replaces ${replaced}. You can undo it.${edits}`,
    choices: [...otherChoices, { label: 'Update', tone: 'primary' }],
  });
  if (choice === undefined) return 'cancelled';
  const before = sessions.current;
  if (choice < otherChoices.length || before?.key !== open.key || before.revision.folder !== revision.folder)
    return 'declined';

  // A stored history reaches back to the last update only, and edits must outlast that.
  if (hasEdits(before.revision)) sessions.park(copyOf(before, keptAs));
  changeOpen((session) => withStep(session, { kind: 'update', label: 'the update' }, apply(session.revision)));
  router.showOpen();
  if (!useView.getState().isOverview) followChange(pluginOf(before.revision).root);
  return 'updated';
}

/** Whether any plugin is outside the open one. */
function hasOthers(revision: Revision): boolean {
  return hasOverview(revision) && !['', wrapperOf(revision)].includes(revision.folder);
}

function everything(revision: Revision): string {
  return hasOverview(revision) ? 'the files of every plugin in this workspace' : 'all the files in this workspace';
}

/** Asks only if it has a plugin of the same name. Gives `'open'` when the source should become a workspace of its own. */
export async function offerUpdate(source: Source): Promise<'open' | 'done'> {
  const open = sessions.current;
  if (!open?.isKept || !isStandalone(open.workspace)) return 'open';
  const inView = await pluginsInView(open);
  if (!inView) return 'done';
  const match = firstMatch(source, open.revision, inView);
  if (!match) return 'open';
  const isOther = await runTask(source.name, NOT_LISTED, (work) => isOtherCollection(source, open, work));
  if (isOther !== false) return isOther ? 'open' : 'done';

  const { known, copy } = match;
  const { isOverview } = useView.getState();
  const isAlone = source.plugins.every((other) => other.isNested === (other !== copy));
  const keepsOthers = isAlone && hasOthers({ ...open.revision, folder: known.root });
  const what = isOverview ? (keepsOthers ? asCode(known.name) : 'these plugins') : 'this plugin';
  const files = revisionAt(source, copy);
  const leavesGitHub = open.revision.source?.github && !keepsOthers;
  const outcome = await askAndUpdate(open, {
    lead: `${asCode(source.name)} contains another copy of ${what}.${leavesGitHub ? ' If you update, this workspace is no longer linked to GitHub.' : ''}`,
    replaced: keepsOthers ? 'this plugin’s files' : everything(open.revision),
    otherChoices: [{ label: 'Open separately' }],
    apply(now) {
      if (!keepsOthers) return files;
      const named = now.source && isOverview ? { ...now.source, plugin: known.name } : now.source;
      return withPluginOf(files, { ...now, folder: known.root, source: named });
    },
  });
  return outcome === 'declined' ? 'open' : 'done';
}

/** Asks, and then replaces the whole open workspace. The view stays, unless its plugin is gone. */
export async function updateTo(source: Source, lead: string): Promise<void> {
  const open = sessions.current;
  if (!open) return;
  const { revision } = open;
  const name = revision.source?.plugin;
  const copy =
    inPlaceOf(source, revision, revision.folder) ??
    source.plugins.find((plugin) => plugin.root === revision.folder) ??
    source.plugins.find((plugin) => pluginName(source, plugin) === name);
  const outcome = await askAndUpdate(open, {
    lead,
    replaced: everything(revision),
    otherChoices: [],
    apply: () => revisionAt(source, copy),
  });
  if (outcome === 'updated' && !copy && source.plugins.length > 1) showOverview();
}
