// Finds or creates the workspace for a repository's address.
import { Refusal } from '../../../core/base/limits.ts';
import { pluginsIn } from '../../../core/layouts/roots.ts';
import { isSameName, nameOf, parseAddress, zipOf } from '../../../sources/github/address.ts';
import { NoSuchRef, resolveAddress } from '../../../sources/github/api.ts';
import { OBJECT_ID } from '../../../sources/github/pin.ts';
import type { Pin } from '../../../sources/github/pin.ts';
import { decodeChanges, movesIn } from '../../../sources/link/changes/apply.ts';
import { connection, storedWorkspaces } from '../../persistence/autosave.ts';
import { listStored } from '../../persistence/storage/list.ts';
import { router } from '../../routing/navigation.ts';
import type { GitHubRoute } from '../../routing/route.ts';
import type { Destination } from '../../routing/router.ts';
import { hasEdits, revisionOf } from '../../session/revision.ts';
import { newSession } from '../../session/session.ts';
import type { Session } from '../../session/session.ts';
import { withTask } from '../../shell/feedback.ts';
import type { TaskTools } from '../../shell/feedback.ts';
import { resumed } from '../lessons/resuming.ts';
import { carriedOptions, destinationFor, destinationIn } from '../open/picking.ts';
import { pluginName } from '../overview/contents.ts';
import { NO_REPOSITORY } from './asking.ts';
import { readCommit, sourceOf } from './reading.ts';

/** `left` is aborted when the user goes elsewhere. Cancel leads back to the workspace that was open. */
async function visit(
  name: string,
  left: AbortSignal,
  work: (tools: TaskTools) => Promise<Destination>,
): Promise<Destination> {
  left.throwIfAborted();
  const destination = await withTask(name, (tools) => {
    left.addEventListener('abort', tools.cancel, { signal: tools.signal });
    return work(tools);
  });
  if (destination) return destination;
  if (!left.aborted) router.showOpen();
  throw new Refusal('Opening the repository was cancelled.');
}

/** So that following an address twice does not save the same files twice. */
async function untouchedWorkspaceAt(pin: Pin): Promise<Session | undefined> {
  const all = await connection.use(listStored).catch(() => []);
  for (const { id, state, origin } of all) {
    if (state !== 'saved' || origin?.kind !== 'source' || !isSameName(origin.name, nameOf(pin))) continue;
    const session = await storedWorkspaces.load(id).catch(() => undefined);
    const github = session?.revision.source?.github;
    if (session && github?.commit === pin.commit && github.ref === pin.ref && !hasEdits(session.revision))
      return session;
  }
  return undefined;
}

/** Of several plugins, only the one that opens is checked first. The overview shows the others as they arrive. */
async function commitDestination(pin: Pin, path: string, tools: TaskTools): Promise<Destination> {
  const known = await untouchedWorkspaceAt(pin);
  if (known) return destinationIn(known, path, tools);
  const commit = await readCommit(pin, tools);
  const { snapshot, github } = commit;
  const [root = '', ...others] = pluginsIn(snapshot.root);
  if (others.length === 0) return destinationFor(await sourceOf(commit, tools), path);
  const name = nameOf(pin);
  const source = { name, github, plugins: others.length + 1, plugin: pluginName({ name }, { root, name: '' }) };
  const workspace = { name, hasOwnName: true, origin: { kind: 'source', name } } as const;
  const session = newSession(workspace, { ...revisionOf(snapshot), folder: root, source }, carriedOptions());
  const destination = await destinationIn(session, path, tools);
  // A workspace checks the folder that it starts at, which would fetch the files of another plugin.
  const { folder = root, name: plugin = source.plugin } = destination.plugin ?? {};
  const revision = { ...session.revision, folder, source: { ...source, plugin } };
  return { ...destination, session: { ...session, revision } };
}

/** By address, the ref that GitHub found in it, if it has answered. */
const refs = new Map<string, string | undefined>();

function repositoryDestination(text: string, left: AbortSignal): Promise<Destination> {
  const address = parseAddress(text);
  if (!address) throw new Refusal(NO_REPOSITORY);
  return visit(nameOf(address), left, async (tools) => {
    tools.onStage('Looking up', 0, 0);
    const { pin, path } = await resolveAddress(address, tools.signal).catch((error: unknown) => {
      if (error instanceof NoSuchRef) refs.set(text, undefined);
      throw error;
    });
    refs.set(text, pin.ref);
    return resumed(await commitDestination(pin, path, tools));
  });
}

async function changesDestination(data: string, left: AbortSignal): Promise<Destination> {
  const { github: pin, changes, open, options, keep = false } = await decodeChanges(data);
  return visit(nameOf(pin), left, async (tools) => {
    const { snapshot, github } = await readCommit(pin, tools);
    const root = await tools.job((jobs) => jobs.withChanges(snapshot, changes));
    const source = await sourceOf({ snapshot: { ...snapshot, root }, github }, tools, options ?? {});
    const { session, place, ...arrival } = destinationFor(source, open?.path);
    const revision = { ...session.revision, base: revisionOf(snapshot).base, moves: movesIn(changes, root) };
    const workspace = { name: source.name, hasOwnName: true, origin: { kind: 'link', pathsLeftOut: 0 } } as const;
    const start = open?.line ? { line: open.line, column: 1 } : undefined;
    return {
      ...arrival,
      session: { ...newSession(workspace, revision, options), isKept: keep, path: session.path },
      place: place && { ...place, range: start && { start, end: start } },
    };
  });
}

export function gitHubDestination(route: GitHubRoute, left: AbortSignal): Promise<Destination> {
  return route.kind === 'github' ? repositoryDestination(route.address, left) : changesDestination(route.data, left);
}

export interface Zip {
  url: string;
  /** The address names a ref, but the zip is of the default branch. */
  isOtherRef?: boolean;
}

/** GitHub's own zip of what the address names, for when it cannot be opened. */
export async function zipFor(route: GitHubRoute): Promise<Zip | undefined> {
  if (route.kind === 'github') {
    const address = parseAddress(route.address);
    if (!address) return undefined;
    const [first = 'HEAD', ...rest] = address.place;
    // Only GitHub can tell where a ref ends, since it may hold `/`.
    const isWhole = rest.length === 0 || OBJECT_ID.test(first);
    const ref = refs.has(route.address) ? refs.get(route.address) : isWhole ? first : undefined;
    return { url: zipOf(address, ref), isOtherRef: ref === undefined && first !== 'HEAD' };
  }
  return decodeChanges(route.data).then(
    ({ github }) => ({ url: zipOf(github, github.commit) }),
    () => undefined,
  );
}
