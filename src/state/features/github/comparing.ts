// "Compare with…" another commit of the repository that is open. No other repository is asked for.
import { Refusal } from '../../../core/base/limits.ts';
import { asCode } from '../../../core/base/text/wording.ts';
import { hasManifest, pluginsIn } from '../../../core/layouts/roots.ts';
import { folderAt } from '../../../core/layouts/source.ts';
import {
  isSameName,
  nameOf,
  namesGitHub,
  parseAddress,
  pullRequestOf,
  shortIdOf,
} from '../../../sources/github/address.ts';
import { resolveAddress, resolveBase } from '../../../sources/github/api.ts';
import { withKeysOf } from '../../../sources/github/keys.ts';
import type { Pin } from '../../../sources/github/pin.ts';
import type { Snapshot } from '../../../sources/snapshot.ts';
import { hasFolder, pluginOf, revisionOf } from '../../session/revision.ts';
import type { Revision } from '../../session/revision.ts';
import { useWorkspace } from '../../session/workspace.ts';
import type { TaskTools } from '../../shell/feedback.ts';
import { compareWith } from '../compare/comparing.ts';
import { readCommit } from './reading.ts';

export { pullRequestOf };
export type { Pin };

/** The same folder, unless the plugin has moved since. Only then are other plugins read. */
async function folderThen(then: Snapshot, now: Revision, { job }: TaskTools): Promise<string | undefined> {
  const same = hasFolder(then, now.folder) ? folderAt(then.root, now.folder) : undefined;
  if (same && (hasManifest(same) || !hasManifest(pluginOf(now).root))) return now.folder;
  const moved = await job((jobs) => jobs.folderNamedLike(pluginOf(now), then, [...pluginsIn(now.root)]));
  // A plugin may have had no manifest yet, but the top of a repository is there even before any plugin is.
  return moved ?? (same && (now.folder !== '' || same.children.has('skills')) ? now.folder : undefined);
}

function compareWithCommit(label: string, find: (signal: AbortSignal) => Promise<Pin>): Promise<void> {
  const now = useWorkspace.getState().session?.revision;
  return compareWith(label, async (tools) => {
    const pin = await find(tools.signal);
    const { snapshot } = await readCommit(pin, tools);
    const folder = now && (await folderThen(snapshot, now, tools));
    if (folder === undefined)
      throw new Refusal(
        `This plugin did not exist at commit ${asCode(shortIdOf(pin))}, so all of it is new. The Review tab shows what it runs.`,
      );
    const earlier = pluginOf({ ...revisionOf(snapshot), folder });
    return { ...earlier, root: withKeysOf(now && pluginOf(now).root, earlier.root) };
  });
}

/** `text` is a tag, a branch or a commit, or its address. Throws at once if it can be none of this repository's. */
export function compareWithRef(open: Pin, text: string): Promise<void> {
  const name = nameOf(open);
  const address = parseAddress(namesGitHub(text) ? text : `${name}/tree/${encodeURIComponent(text)}`);
  if (!address || text === '') throw new Refusal('Type a tag, a branch or a commit id, such as `v1.0.0`.');
  if (!isSameName(nameOf(address), name))
    throw new Refusal(`That address is not in ${asCode(name)}. Open it first, and then compare the two workspaces.`);
  const label = address.place.join('/') || 'the default branch';
  return compareWithCommit(label, async (signal) => (await resolveAddress(address, signal)).pin);
}

export function compareWithBase(open: Pin, pullRequest: string): Promise<void> {
  return compareWithCommit(`the base of pull request #${pullRequest}`, (signal) =>
    resolveBase(open, pullRequest, signal),
  );
}
