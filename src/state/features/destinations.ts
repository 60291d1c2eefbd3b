// The workspace that each kind of address stands for.
import type { Example } from '../../content/examples/example.ts';
import { FIRST_VISIT_FILES, FIRST_VISIT_ID } from '../../content/first-visit.ts';
import { treeOf } from '../../core/base/files/memory.ts';
import { Refusal } from '../../core/base/limits.ts';
import { asCode } from '../../core/base/text/wording.ts';
import { noteTrouble } from '../persistence/saving.ts';
import type { Session } from '../persistence/saving.ts';
import { database } from '../persistence/storage/database.ts';
import { listStored } from '../persistence/storage/read.ts';
import type { Route } from '../routing/route.ts';
import { currentSession, loadSession, newSession } from '../session/session.ts';
import type { Arrival } from '../session/session.ts';
import { snapshotOf } from '../session/workspace.ts';

export type Destination = Session & Arrival & { keep?: boolean };

function sessionOf({ id, files, earlier, open, options }: Omit<Example, 'title' | 'shows' | 'verdict'>): Destination {
  const session = newSession(id, { kind: 'example', id }, snapshotOf(treeOf(files)), options);
  const workspace = earlier ? { ...session.workspace, original: treeOf(earlier) } : session.workspace;
  return { ...session, workspace, place: open === undefined ? undefined : { path: open } };
}

async function exampleSession(id: string): Promise<Destination> {
  if (id === FIRST_VISIT_ID) return sessionOf({ id, files: FIRST_VISIT_FILES });
  const example = (await import('../../content/examples/index.ts')).EXAMPLES.find((candidate) => candidate.id === id);
  if (!example) throw new Refusal(`There is no example named ${asCode(id)}.`);
  return sessionOf(example);
}

async function ruleSession(id: string, side: 'failing' | 'passing'): Promise<Destination> {
  const { EXPLANATIONS } = await import('../../content/rules/index.ts');
  const explanation = Object.entries(EXPLANATIONS).find(([rule]) => rule === id)?.[1];
  if (!explanation) throw new Refusal(`There is no rule named ${asCode(id)}.`);
  const files = explanation[side];
  return sessionOf({
    id: `${id} (${side})`,
    files,
    options: explanation.options,
    open: Object.keys(files).find((path) => path !== 'plugin.json'),
  });
}

async function linkSession(version: number, data: string): Promise<Destination> {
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
  const session = newSession(
    name?.slice(0, 100) || 'Shared plugin',
    { kind: 'link', pathsLeftOut },
    { ...snapshotOf(root), linksUnseen, isArchive },
    options,
  );
  const start = open?.line ? { line: open.line, column: 1 } : undefined;
  const own = lesson ? await (await import('./lessons/lessons.ts')).carriedAttempt(session, lesson) : session;
  return { ...own, keep, place: open && { path: open.path, range: start && { start, end: start } } };
}

async function latestSession(): Promise<Destination | undefined> {
  try {
    const latest = (await listStored(await database())).find(
      ({ state, origin }) => state === 'saved' && origin?.kind !== 'lesson',
    );
    return latest && (await loadSession(latest.id));
  } catch (error) {
    if (!(error instanceof Refusal)) noteTrouble(error);
    return undefined;
  }
}

/** Gives `undefined` when the open workspace stays. Throws a `Refusal` when the address names nothing. */
export async function destinationOf(route: Route): Promise<Destination | undefined> {
  const open = currentSession()?.workspace;
  switch (route.kind) {
    case 'page':
      return undefined;
    case 'home':
      // Going back to the bare address must not bounce forward to the latest work.
      return (open ? undefined : await latestSession()) ?? exampleSession(FIRST_VISIT_ID);
    case 'example':
      return exampleSession(route.id);
    case 'rule-example':
      return ruleSession(route.id, route.side);
    case 'link':
      return linkSession(route.version, route.data);
    case 'lesson':
      return open?.origin.kind === 'lesson' && open.origin.id === route.id
        ? undefined
        : (await import('./lessons/lessons.ts')).lessonSession(route.id);
    case 'workspace': {
      if (open?.id === route.id) return undefined;
      const session = await loadSession(route.id);
      if (session) return session;
      throw new Refusal(
        'It is not in this browser. A workspace’s address works only where it was saved: use Share to send a plugin elsewhere.',
      );
    }
    case 'unknown':
      throw new Refusal('The part after `#` is not one that the playground knows. It may have been cut or changed.');
  }
}
