import type { LinkChoice, ShareChoices } from '../../sources/link/choice.ts';
import type { LinkSettings } from '../../sources/link/format.ts';
import { filesIn } from '../../sources/snapshot.ts';
import type { Snapshot } from '../../sources/snapshot.ts';
import { stage } from './progress.ts';
import type { OnStage } from './progress.ts';

export async function zip(snapshot: Snapshot, onStage: OnStage): Promise<Blob> {
  const { writeZip } = await import('../../sources/zip/write.ts');
  return writeZip(filesIn(snapshot), stage('Zipping', onStage));
}

export async function share(snapshot: Snapshot, settings: LinkSettings, choices: ShareChoices): Promise<LinkChoice[]> {
  const { shareLinks } = await import('../../sources/link/share.ts');
  return shareLinks(filesIn(snapshot), settings, choices);
}
