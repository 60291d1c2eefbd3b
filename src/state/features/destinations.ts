// The workspace that each kind of address stands for.
import type { Example } from '../../content/examples/example.ts';
import { FIRST_VISIT_FILES, FIRST_VISIT_ID } from '../../content/first-visit.ts';
import { treeOf } from '../../core/base/files/memory.ts';
import { Refusal } from '../../core/base/limits.ts';
import { asCode } from '../../core/base/text/wording.ts';
import { connection, storedWorkspaces } from '../persistence/autosave.ts';
import { listStored } from '../persistence/storage/list.ts';
import type { Route } from '../routing/route.ts';
import type { Destination } from '../routing/router.ts';
import { standsAlone } from '../session/origin.ts';
import { revisionOf, snapshotOf } from '../session/revision.ts';
import { newSession } from '../session/session.ts';
import { sessions } from '../session/workspace.ts';
import { PREVIEW_SUFFIX } from '../shell/addresses.ts';

function builtIn(address: string, example: Omit<Example, 'title' | 'shows' | 'verdict'>): Destination {
  const { id, files, earlier, open, options = {} } = example;
  const revision = revisionOf(snapshotOf(treeOf(files)));
  const original = earlier ? revisionOf(snapshotOf(treeOf(earlier))) : revision;
  const origin = { kind: 'example', id, opens: { address, options } } as const;
  const session = newSession({ name: id, origin, original }, revision, options);
  return { session, place: open === undefined ? undefined : { path: open } };
}

async function exampleDestination(id: string): Promise<Destination> {
  if (id === FIRST_VISIT_ID) return builtIn(`#example/${id}`, { id, files: FIRST_VISIT_FILES });
  const example = (await import('../../content/examples/index.ts')).EXAMPLES.find((candidate) => candidate.id === id);
  if (!example) throw new Refusal(`There is no example named ${asCode(id)}.`);
  return builtIn(`#example/${id}`, example);
}

async function ruleDestination(id: string, side: 'failing' | 'passing'): Promise<Destination> {
  const { EXPLANATIONS } = await import('../../content/rules/index.ts');
  const explanation = Object.entries(EXPLANATIONS).find(([rule]) => rule === id)?.[1];
  if (!explanation) throw new Refusal(`There is no rule named ${asCode(id)}.`);
  const files = explanation[side];
  return builtIn(`#rule/${id}/${side}`, {
    id: `${id} (${side})`,
    files,
    options: explanation.options,
    open: Object.keys(files).find((path) => path !== 'plugin.json'),
  });
}

async function fixtureDestination(id: string): Promise<Destination> {
  const { FIXTURES } = await import('../../content/clients/fixtures/index.ts');
  const fixture = FIXTURES.find((candidate) => candidate.id === id);
  if (!fixture) throw new Refusal(`There is no fixture named ${asCode(id)}.`);
  return builtIn(`#fixture/${id}`, { id, files: fixture.files });
}

async function linkDestination(version: number, data: string): Promise<Destination> {
  const { decodeLink } = await import('../../sources/link/decode.ts');
  const {
    root,
    name,
    open,
    options,
    pathsLeftOut = 0,
    linksUnseen = false,
    isArchive,
    lesson,
    keep,
  } = await decodeLink(version, data);
  const carried = {
    ...newSession(
      { name: name?.slice(0, 100) || 'Shared plugin', origin: { kind: 'link', pathsLeftOut } },
      revisionOf({ ...snapshotOf(root), linksUnseen, isArchive }),
      options,
    ),
    isKept: keep ?? false,
  };
  const start = open?.line ? { line: open.line, column: 1 } : undefined;
  const session = lesson ? await (await import('./lessons/carried.ts')).carriedAttempt(carried, lesson) : carried;
  return { session, place: open && { path: open.path, range: start && { start, end: start } } };
}

async function storedDestination(id: string): Promise<Destination | undefined> {
  const session = await storedWorkspaces.load(id);
  return session && { session, place: session.path === undefined ? undefined : { path: session.path } };
}

/** If storage fails, the saver has said so. */
async function latestDestination(): Promise<Destination | undefined> {
  const all = await connection.use(listStored).catch(() => []);
  const latest = all.find(({ state, origin }) => state === 'saved' && origin && standsAlone({ origin }));
  return latest && storedDestination(latest.id).catch(() => undefined);
}

/** Gives `undefined` when the open workspace stays. Throws a `Refusal` when the address names nothing. */
export async function destinationOf(route: Route, signal: AbortSignal): Promise<Destination | undefined> {
  const open = sessions.current?.workspace;
  switch (route.kind) {
    case 'page':
      return undefined;
    case 'home':
      // Going back to the bare address must not bounce forward to the latest work.
      return (open ? undefined : await latestDestination()) ?? exampleDestination(FIRST_VISIT_ID);
    case 'example':
      return exampleDestination(route.id);
    case 'rule-example':
      return ruleDestination(route.id, route.side);
    case 'fixture':
      return fixtureDestination(route.id);
    case 'link':
      return linkDestination(route.version, route.data);
    case 'github':
    case 'changes':
      return (await import('./github/destinations.ts')).gitHubDestination(route, signal);
    case 'lesson':
      return open?.origin.kind === 'lesson' && open.origin.id === route.id
        ? undefined
        : (await import('./lessons/lessons.ts')).lessonDestination(route.id);
    case 'workspace': {
      if (route.id.endsWith(PREVIEW_SUFFIX))
        return open?.id === route.id ? undefined : (await import('./lessons/preview.ts')).previewDestination(route.id);
      if (open?.id === route.id && sessions.current?.isKept) return undefined;
      const stored = await storedDestination(route.id);
      if (stored?.session.isKept) return stored;
      throw new Refusal(
        'It is not in this browser. A workspace’s address works only where it was saved: use Share to send a plugin elsewhere. If you deleted it, look in the list of workspaces.',
      );
    }
    case 'unknown':
      throw new Refusal('The part after `#` is not one that the playground knows. It may have been cut or changed.');
  }
}
