// Links to a workspace that came from GitHub.
import { joinPath } from '../../../core/base/files/tree.ts';
import { addressOf, hashOf, isAtCommit, pullRequestOf } from '../../../sources/github/address.ts';
import type { Pin } from '../../../sources/github/pin.ts';
import { differencesFrom } from '../../../sources/link/changes/differences.ts';
import type { ChangesLink } from '../../../sources/link/changes/share.ts';
import type { ShareChoices } from '../../../sources/link/choice.ts';
import { encodeChanges, fileOf } from '../../../sources/link/encode.ts';
import type { SharedChanges } from '../../../sources/link/format.ts';
import { runJob } from '../../../worker/client.ts';
import { filesOnly, hasOverview } from '../../session/revision.ts';
import { asOpened } from '../../session/session.ts';
import type { Session } from '../../session/session.ts';
import { useView } from '../../shell/view.ts';

export type { Pin };
export { addressOf, isAtCommit, pageOf, pullRequestOf, shortIdOf } from '../../../sources/github/address.ts';

export function differsFromCommit({ revision: { base, root } }: Session): boolean {
  return differencesFrom(base.root, root).length > 0;
}

/** The short address of what is in view. It follows the branch, unless it is `pinned`. */
export function addressHash({ revision }: Session, github: Pin, { pinned }: { pinned: boolean }): string {
  const path = hasOverview(revision) && !useView.getState().isOverview ? revision.folder : '';
  return hashOf(addressOf({ ...github, ref: pinned ? github.commit : github.ref }, path));
}

/** A README outlives a commit and a pull request, so their button leads to the default branch. */
export function readmeHash(session: Session, github: Pin, { pinned }: { pinned: boolean }): string {
  const lasts = !isAtCommit(github) && pullRequestOf(github) === undefined;
  return addressHash(session, { ...github, ref: lasts ? github.ref : undefined }, { pinned });
}

function settingsOf({ revision: { folder }, options }: Session, github: Pin): Omit<SharedChanges, 'changes'> {
  const { path, cursor, isOverview } = useView.getState();
  const open = { path: path === undefined ? folder : joinPath(folder, path), line: cursor?.line };
  return { github, options, open: isOverview ? undefined : open };
}

export function makeChangesLink(
  session: Session,
  github: Pin,
  choices: ShareChoices,
  signal: AbortSignal,
): Promise<ChangesLink> {
  const { revision } = session;
  return runJob(
    (jobs) =>
      jobs.shareChanges(revision.base.root, filesOnly(revision), settingsOf(session, github), choices, revision.moves),
    signal,
  );
}

/** For an embed. The link only goes to the user's own new tab, so nothing is masked. */
export async function linkToView(session: Session, github: Pin): Promise<string | undefined> {
  const { base, root } = session.revision;
  const changes = differencesFrom(base.root, root).flatMap((one) => ('node' in one ? fileOf(one.path, one.node) : one));
  if (changes.length === 0) return addressHash(session, github, { pinned: false });
  return encodeChanges({ ...settingsOf(session, github), changes, keep: asOpened(session).root !== root });
}
