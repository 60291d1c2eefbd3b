import type { Edit } from '../../core/base/files/edits.ts';
import type { FolderNode } from '../../core/base/files/tree.ts';
import type { OnStage } from '../../core/base/lanes.ts';
import type { ChangesLink } from '../../sources/link/changes/share.ts';
import type { LinkChoice, ShareChoices } from '../../sources/link/choice.ts';
import type { LinkSettings, SharedChanges } from '../../sources/link/format.ts';
import type { Patch } from '../../sources/patch/write.ts';
import { filesIn } from '../../sources/snapshot.ts';
import type { Snapshot } from '../../sources/snapshot.ts';
import { stage } from './progress.ts';
import type { OpenPlugin } from './repairs.ts';

export async function zip(snapshot: Snapshot, onStage: OnStage): Promise<Blob> {
  const { writeZip } = await import('../../sources/zip/write.ts');
  return writeZip(filesIn(snapshot), stage('Zipping', onStage));
}

export async function share(
  { source, folder }: OpenPlugin,
  settings: LinkSettings,
  choices: ShareChoices,
): Promise<LinkChoice[]> {
  const { shareLinks } = await import('../../sources/link/share.ts');
  return shareLinks(filesIn(source), settings, choices, folder);
}

export async function shareChanges(
  commit: FolderNode,
  snapshot: Snapshot,
  settings: Omit<SharedChanges, 'changes'>,
  choices: ShareChoices,
  moves?: readonly Edit[],
): Promise<ChangesLink> {
  const changes = await import('../../sources/link/changes/share.ts');
  return changes.shareChanges(commit, filesIn(snapshot), settings, choices, moves);
}

export async function patch(
  before: Snapshot,
  after: Snapshot,
  moves: readonly Edit[],
  onStage: OnStage,
): Promise<Patch> {
  const { writePatch } = await import('../../sources/patch/write.ts');
  return writePatch(filesIn(before), filesIn(after), moves, stage('Writing', onStage));
}
