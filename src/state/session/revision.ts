// All of a workspace's files at one point of its history. The open plugin is a folder in them.
import { applyEdits, editsBetween } from '../../core/base/files/edits.ts';
import type { Edit } from '../../core/base/files/edits.ts';
import { treeOf } from '../../core/base/files/memory.ts';
import type { Transfer } from '../../core/base/files/moves.ts';
import { placesAfter } from '../../core/base/files/moves.ts';
import { isWithin, nodeAt } from '../../core/base/files/tree.ts';
import type { FolderNode } from '../../core/base/files/tree.ts';
import { memoised } from '../../core/base/memoised.ts';
import { marketplacesIn } from '../../core/formats/manifests.ts';
import { hasManifest } from '../../core/layouts/roots.ts';
import {
  editsFromTop,
  folderAt,
  gitIgnoresAbove,
  marketplacesAbove,
  symlinkTargets,
  withFolder,
  wrapperOf,
} from '../../core/layouts/source.ts';
import { EXERCISE_FILE } from '../../core/tools/exercise/file.ts';
import type { Pin } from '../../sources/github/pin.ts';
import type { Snapshot } from '../../sources/snapshot.ts';
import { newId } from './ids.ts';
import { movesInside, recordMoves } from './moves.ts';

export { withFolder, wrapperOf };

/** Files as they came in. They are stored once, and only the edits to them after that. */
export interface Base {
  id: string;
  root: FolderNode;
}

export interface Revision extends Snapshot {
  base: Base;
  /** Every move since `base`, in order. Two trees alone cannot tell where a file that was moved and edited came from. */
  moves?: Transfer[];
  /** The open plugin's folder. `''` is the top. */
  folder: string;
  /** The zip, folder or repository that the files came from, how many plugins it holds, and what the open one is called there. */
  source?: { name: string; plugins: number; plugin: string; github?: Pin };
}

export function snapshotOf(root: FolderNode): Snapshot {
  return { root, archives: new Map(), linksUnseen: false };
}

export function revisionOf(snapshot: Snapshot): Revision {
  return { ...snapshot, base: { id: newId(), root: snapshot.root }, folder: '' };
}

/** For files that are built into the playground. */
export function revisionOfFiles(files: Parameters<typeof treeOf>[0]): Revision {
  return revisionOf(snapshotOf(treeOf(files)));
}

/** A revision also holds the files that it began with, which a worker has no use for. */
export function filesOnly({ root, archives, linksUnseen, isArchive, origin, source }: Revision): Snapshot {
  const github = source?.github;
  return { root, archives, linksUnseen, isArchive, origin: github?.owner ?? origin, startsAtTop: github !== undefined };
}

export function hasEdits({ base, root }: Revision): boolean {
  return editsBetween(base.root, root).length > 0;
}

/** A marketplace is at the top of the workspace, where clients look for one. */
export function hasMarketplace(revision: Revision): boolean {
  return marketplacesIn(folderAt(revision.root, topOf(revision))).length > 0;
}

/** The source is more than one plugin: it has several, or a marketplace that is outside the open one. */
export function hasOverview(revision: Revision): boolean {
  const { source, root, folder } = revision;
  if (source && source.plugins > 1) return true;
  return hasMarketplace(revision) && (folder !== topOf(revision) || !hasManifest(folderAt(root, folder)));
}

export function hasFolder({ root }: Snapshot, folder: string): boolean {
  return nodeAt(root, folder)?.kind === 'folder';
}

/** The open plugin alone. One revision always gives the same object, so identity tells whether the files have changed. */
export const pluginOf = memoised(
  ({ root, folder, archives, linksUnseen, isArchive, origin, source }: Revision): Snapshot => ({
    root: folderAt(root, folder),
    archives,
    linksUnseen,
    isArchive,
    origin: source?.github?.owner ?? origin,
    marketplacesAbove: marketplacesAbove(root, folder),
    symlinkTargets: symlinkTargets(root, folder),
    gitIgnoresAbove: gitIgnoresAbove({ root }, folder),
  }),
);

/** One folder always gives the same object. */
export const withoutExercise = memoised((root: FolderNode): FolderNode => {
  if (!root.children.has(EXERCISE_FILE)) return root;
  return { kind: 'folder', children: new Map([...root.children].filter(([name]) => name !== EXERCISE_FILE)) };
});

/** The edits' paths start at the open plugin. `archives` are those that their files come from. */
export function edited(revision: Revision, edits: readonly Edit[], archives?: Snapshot['archives']): Revision {
  return editedFromTop(revision, editsFromTop(revision.folder, edits), archives);
}

/** The edits' paths start at the top of the workspace. They may move the open plugin's folder too. */
export function editedFromTop(revision: Revision, edits: readonly Edit[], archives?: Snapshot['archives']): Revision {
  const root = applyEdits(revision.root, edits);
  const folder = placesAfter(edits)(revision.folder);
  const [before, after] = [pluginOf(revision).root, folderAt(root, folder)];
  const inPlugin = movesInside(revision.folder, edits);
  recordMoves(before, after, inPlugin);
  recordMoves(withoutExercise(before), withoutExercise(after), inPlugin);
  const made = movesInside('', edits);
  const moves = made.length > 0 ? [...(revision.moves ?? []), ...made] : revision.moves;
  return { ...revision, root, folder, moves, archives: new Map([...revision.archives, ...(archives ?? [])]) };
}

/** The folder that stands for the top of the repository: a zip's wrapper, or a folder that was dropped. */
export function topOf(revision: Revision): string {
  const wrapper = wrapperOf(filesOnly(revision));
  return isWithin(revision.folder, wrapper) ? wrapper : '';
}

/** Where the open plugin's folder is in another release of the same source. */
export function folderIn(other: Snapshot, now: Revision): string | undefined {
  const unwrapped = wrapperOf(now) === '' ? now.folder : now.folder.split('/').slice(1).join('/');
  const wrapper = wrapperOf(other);
  const wrapped = (path: string): string => [wrapper, path].filter(Boolean).join('/');
  return [now.folder, wrapped(unwrapped), wrapped(now.folder), unwrapped].find((folder) => hasFolder(other, folder));
}

/** The open plugin as an earlier revision has it, if it does. */
export function earlierVersion(now: Revision, earlier: Revision): Snapshot | undefined {
  const hasSameName = !hasOverview(now) || now.source?.plugin === earlier.source?.plugin;
  const samePlace = hasOverview(now) && hasOverview(earlier) ? folderIn(earlier, now) : undefined;
  const folder = samePlace ?? (hasSameName ? earlier.folder : undefined);
  return folder === undefined ? undefined : pluginOf({ ...earlier, folder });
}
