// Finding an attempt at an exercise again: by the exercise's address, and in the list of workspaces.
import { nodeAt } from '../../../core/base/files/tree.ts';
import { hasManifest } from '../../../core/layouts/roots.ts';
import { isSameName } from '../../../sources/github/address.ts';
import { withTools } from '../../../worker/client.ts';
import { connection, saver, storedWorkspaces } from '../../persistence/autosave.ts';
import { renameStored } from '../../persistence/storage/change.ts';
import { listStored } from '../../persistence/storage/list.ts';
import type { Destination } from '../../routing/router.ts';
import { isToBeTaken, startOf } from '../../session/exercise.ts';
import { isStandalone, lessonOf } from '../../session/origin.ts';
import { hasEdits, pluginOf } from '../../session/revision.ts';
import type { Session } from '../../session/session.ts';
import { sessions } from '../../session/workspace.ts';
import { exerciseIdOf } from './identity.ts';

/** The saved workspaces that came from the same kind of place, the latest first. */
async function* savedLike({ revision: { source } }: Session): AsyncGenerator<Session> {
  for (const { id, state, origin } of await connection.use(listStored).catch(() => [])) {
    const isAlike =
      origin?.kind === 'source' ? isSameName(origin.name, source?.name ?? '') : origin?.kind === 'link' && !source;
    const session = state === 'saved' && isAlike ? await storedWorkspaces.load(id).catch(() => undefined) : undefined;
    if (session && lessonOf(session.workspace) === undefined) yield session;
  }
}

/** A file may only happen to be named `EXERCISE.md`. */
async function holdsExercise(session: Session, folder: string): Promise<boolean> {
  if (!isToBeTaken(session, folder)) return false;
  const start = { ...pluginOf({ ...session.revision, folder }), root: startOf(session, folder) };
  return !(await withTools((tools) => tools.readExercise({ start }))).isUnrelated;
}

/** Where an address leads to an exercise, or to an overview with one, gives the learner's saved attempt in its place. */
export async function resumed(fresh: Destination): Promise<Destination> {
  const { session, isOverview, plugin } = fresh;
  const folder = isOverview ? '' : (plugin?.folder ?? session.revision.folder);
  if (!isOverview && !isToBeTaken(session, folder)) return fresh;
  let id: string | undefined;
  for await (const saved of savedLike(session)) {
    const { revision, path } = saved;
    if (!hasEdits(revision) || !nodeAt(revision.root, folder)) continue;
    if (exerciseIdOf(startOf(saved, folder)) !== (id ??= exerciseIdOf(startOf(session, folder)))) continue;
    if (!(await holdsExercise(saved, isOverview ? revision.folder : folder))) continue;
    if (isOverview) return { session: saved, isOverview };
    return folder === revision.folder
      ? { session: saved, isOverview, place: path === undefined ? undefined : { path } }
      : { session: saved, isOverview, plugin: plugin ?? { folder, name: session.revision.source?.plugin ?? '' } };
  }
  return fresh;
}

/** A name that the user chose stays, and so does that of a repository. */
export async function nameAttempt(key: string, title: string): Promise<void> {
  const name = title.slice(0, 100);
  const session = sessions.withKey(key);
  if (!session) return;
  const { workspace, isKept } = session;
  if (workspace.hasOwnName || !isStandalone(workspace) || [workspace.name, ''].includes(name)) return;
  // Without a manifest, Convert names the plugin after its workspace, and a goal may expect that name.
  if (!hasManifest(startOf(session))) return;
  sessions.update(key, (held) => ({ ...held, workspace: { ...held.workspace, name } }));
  if (!isKept) return;
  await saver.whenWritten();
  await connection.use((db) => renameStored(db, workspace.id, { name }));
}
