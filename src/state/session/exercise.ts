// Whether the user is taking the open exercise or writing it.
import { editsBetween } from '../../core/base/files/edits.ts';
import { EMPTY_FOLDER, nodeAt } from '../../core/base/files/tree.ts';
import type { FolderNode, TreeNode } from '../../core/base/files/tree.ts';
import { memoised } from '../../core/base/memoised.ts';
import { EXERCISE_FILE } from '../../core/tools/exercise/file.ts';
import type { Snapshot } from '../../sources/snapshot.ts';
import { keepsEdits, lessonOf } from './origin.ts';
import { pluginOf, withoutExercise } from './revision.ts';
import type { Session } from './session.ts';

export type Role = 'learner' | 'author';

/** Files named `EXERCISE.md` that turned out not to be exercises. */
export const unrelatedFiles = new WeakSet<TreeNode>();

/** For an author and in a preview any such file counts, so that they are told what it lacks. */
function holdsExercise({ isAuthor, workspace }: Session, root: FolderNode): boolean {
  const file = root.children.get(EXERCISE_FILE);
  if (!file || file.kind === 'folder') return false;
  return isAuthor || !keepsEdits(workspace) || !unrelatedFiles.has(file);
}

/** A plugin as it came in, by default the open one. No edit reaches it. */
export function startOf({ revision }: Session, folder = revision.folder): FolderNode {
  const node = nodeAt(revision.base.root, folder);
  return node?.kind === 'folder' ? node : EMPTY_FOLDER;
}

export function isToBeTaken(session: Session, folder?: string): boolean {
  return !session.isAuthor && holdsExercise(session, startOf(session, folder));
}

export function hasAttempted(session: Session): boolean {
  return editsBetween(startOf(session), pluginOf(session.revision).root).length > 0;
}

/** Whoever opens an exercise takes it. Whoever adds the file, or asks to edit it, writes it. */
export function roleIn(session: Session): Role | undefined {
  if (lessonOf(session.workspace) !== undefined || isToBeTaken(session)) return 'learner';
  return holdsExercise(session, pluginOf(session.revision).root) ? 'author' : undefined;
}

/** Stays the same for as long as a learner works on one exercise. */
export function attemptIn(session: Session): string | undefined {
  const { key, revision } = session;
  return roleIn(session) === 'learner' ? `${key}/${revision.base.id}/${revision.folder}` : undefined;
}

/** Removes `EXERCISE.md`, so that nothing that lists or reads files can reveal the answers. */
export const asLearnerSees = memoised((plugin: Snapshot): Snapshot => ({
  ...plugin,
  root: withoutExercise(plugin.root),
}));
