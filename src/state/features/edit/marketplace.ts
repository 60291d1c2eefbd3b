// Writing the repository's marketplace, and saying how to install from it.
import { pathBelow } from '../../../core/base/files/tree.ts';
import { marketplacesIn } from '../../../core/formats/manifests.ts';
import { folderAt } from '../../../core/layouts/source.ts';
import type { Offer } from '../../../core/tools/marketplace/offers.ts';
import type { Answers } from '../../../core/tools/marketplace/questions.ts';
import { nameOf } from '../../../sources/github/address.ts';
import type { Snapshot } from '../../../sources/snapshot.ts';
import { runJob } from '../../../worker/client.ts';
import type { MarketplacePreview, Repository } from '../../../worker/jobs.ts';
import { topOf } from '../../session/revision.ts';
import type { OpenState } from '../../session/sessions.ts';
import { openPluginIn, useWorkspace } from '../../session/workspace.ts';
import type { Work } from '../../shell/feedback.ts';

export type Marketplace = MarketplacePreview & { about: Snapshot };

function repositoryIn(state: OpenState): Repository {
  return { source: openPluginIn(state).source, top: state.session ? topOf(state.session.revision) : '' };
}

export function hasMarketplace(state: OpenState): boolean {
  const { source, top } = repositoryIn(state);
  return marketplacesIn(folderAt(source.root, top)).length > 0;
}

/** `owner/name`, if the files came from GitHub. */
export function gitHubAddress({ session }: OpenState): string | undefined {
  const pin = session?.revision.source?.github;
  return pin && nameOf(pin);
}

export async function previewMarketplace({ signal, onStage }: Work, answers: Answers): Promise<Marketplace> {
  const state = useWorkspace.getState();
  const preview = await runJob(
    (jobs, report) => jobs.previewMarketplace(repositoryIn(state), answers, report),
    signal,
    onStage,
  );
  return { ...preview, about: state.snapshot };
}

/** For the whole repository, or for the open plugin alone. */
export function installOffers({ signal }: Work, { isWhole }: { isWhole: boolean }): Promise<Offer[]> {
  const state = useWorkspace.getState();
  const repository = repositoryIn(state);
  const only = isWhole ? undefined : pathBelow(openPluginIn(state).folder, repository.top);
  return runJob((jobs) => jobs.installOffers(repository, only), signal);
}
