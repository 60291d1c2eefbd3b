import type { LoadOptions } from '../../../core/clients/options.ts';
import { nameOf } from '../../../sources/github/address.ts';
import { fetchListing } from '../../../sources/github/api.ts';
import type { Pin } from '../../../sources/github/pin.ts';
import type { Snapshot } from '../../../sources/snapshot.ts';
import type { Source } from '../../shell/dialog.ts';
import type { TaskTools } from '../../shell/feedback.ts';
import { carriedOptions } from '../open/picking.ts';

interface Commit {
  snapshot: Snapshot;
  github: Pin;
}

export async function readCommit(pin: Pin, { signal, onStage, job }: TaskTools): Promise<Commit> {
  onStage('Listing the files of', 0, 0);
  const listing = await fetchListing(pin, signal);
  return job((jobs) => jobs.readCommit(listing, pin));
}

/** Checks every plugin, which fetches the files that loading reads. */
export async function sourceOf(
  { snapshot, github }: Commit,
  { job }: TaskTools,
  options: LoadOptions = carriedOptions(),
): Promise<Source> {
  const plugins = await job((jobs, onStage) => jobs.findPlugins(snapshot, options, onStage));
  return { name: nameOf(github), github, snapshot, plugins };
}
