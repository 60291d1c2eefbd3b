import type { FolderNode } from '../../core/base/files/tree.ts';
import { EMPTY_FOLDER } from '../../core/base/files/tree.ts';
import type { Pin } from '../../sources/github/pin.ts';
import type { LinkChange } from '../../sources/link/format.ts';
import { filesIn } from '../../sources/snapshot.ts';
import type { Snapshot } from '../../sources/snapshot.ts';

/** A repository tracks its files whatever its `.gitignore` says, as an archive does. */
const NO_FILES: Snapshot = { root: EMPTY_FOLDER, archives: new Map(), linksUnseen: false, isArchive: true };

export async function readCommit(listing: Uint8Array, pin: Pin): Promise<{ snapshot: Snapshot; github: Pin }> {
  const { readListing } = await import('../../sources/github/listing.ts');
  const { root, submodules } = await readListing(listing, pin, filesIn(NO_FILES).readStored);
  return { snapshot: { ...NO_FILES, root, origin: pin.owner }, github: { ...pin, submodules } };
}

export async function withChanges(commit: Snapshot, changes: readonly LinkChange[]): Promise<FolderNode> {
  const { applyChanges } = await import('../../sources/link/changes/apply.ts');
  return applyChanges(filesIn(commit), changes);
}
