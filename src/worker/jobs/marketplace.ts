import type { OnStage } from '../../core/base/lanes.ts';
import { editsFromTop, filesAt } from '../../core/layouts/source.ts';
import { outlineOf } from '../../core/tools/diff/outline.ts';
import type { Row } from '../../core/tools/diff/outline.ts';
import type { Offer } from '../../core/tools/marketplace/offers.ts';
import type { MarketplacePlan } from '../../core/tools/marketplace/plan.ts';
import type { Answers } from '../../core/tools/marketplace/questions.ts';
import { filesIn } from '../../sources/snapshot.ts';
import type { Snapshot } from '../../sources/snapshot.ts';
import { stage } from './progress.ts';

/** A source, and the folder of it that is the top of the repository. */
export interface Repository {
  source: Snapshot;
  top: string;
}

export type MarketplacePreview = MarketplacePlan & { diffs: Row[] };

/** The edits that come back start at the top of the source. */
export async function previewMarketplace(
  { source, top }: Repository,
  answers: Answers,
  onStage: OnStage,
): Promise<MarketplacePreview> {
  const { planMarketplace } = await import('../../core/tools/marketplace/plan.ts');
  const files = filesAt(filesIn(source), top);
  const plan = await planMarketplace(files, answers, stage('Working out', onStage));
  return { ...plan, edits: editsFromTop(top, plan.edits), diffs: await outlineOf(files, plan.edits, ['']) };
}

export async function installOffers({ source, top }: Repository, only: string | undefined): Promise<Offer[]> {
  const { offersIn } = await import('../../core/tools/marketplace/offers.ts');
  return offersIn(filesAt(filesIn(source), top), only);
}
