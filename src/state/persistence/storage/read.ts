// From a workspace's records to a session.
import { applyEdits } from '../../../core/base/files/edits.ts';
import { EMPTY_FOLDER } from '../../../core/base/files/tree.ts';
import { Refusal } from '../../../core/base/limits.ts';
import type { Snapshot } from '../../../sources/snapshot.ts';
import { hasFolder } from '../../session/revision.ts';
import type { Base, Revision } from '../../session/revision.ts';
import { newSession } from '../../session/session.ts';
import type { Session, Step } from '../../session/session.ts';
import type { Database } from './database.ts';
import { partName } from './encode.ts';
import { historyOfFormat1, treesOfFormat1 } from './format-1.ts';
import { archiveRecord, readAs, treeRecord } from './records.ts';
import type { Head, StoredRevision } from './records.ts';
import type { Settled } from './settle.ts';

export function unreadable(): Refusal {
  return new Refusal(
    'The saved data of this workspace cannot be read. A newer version of the playground may have saved it. The data has not been changed or deleted.',
  );
}

type History = Pick<Session, 'revision' | 'past' | 'future'> & { original: Revision };

function historyOf(head: Head, bases: Map<string, Base>, archives: Snapshot['archives']): History {
  let previous: Revision | undefined;
  function read({ edits, moves = previous?.moves, ...stored }: StoredRevision): Revision {
    const base = bases.get(stored.base);
    if (!base) throw unreadable();
    const root = applyEdits(previous?.base === base ? previous.root : base.root, edits);
    previous = { ...stored, base, root, moves, archives };
    if (!hasFolder(previous, previous.folder)) throw unreadable();
    return previous;
  }
  const readAll = (steps: Head['past']): Step[] =>
    steps.map((step) => ({ ...step, before: read(step.before), after: read(step.after) }));
  return {
    original: read(head.original),
    past: readAll(head.past),
    revision: read(head.current),
    future: readAll(head.future).toReversed(),
  };
}

/** `known` bases are not read again. `parts` names what was found in storage. */
export async function readSession(
  db: Database,
  { record, head }: Settled,
  known: readonly Base[],
): Promise<{ session: Session; parts: string[] }> {
  const bases = new Map<string, Base>();
  for (const id of head.format === 1 ? treesOfFormat1(head) : head.trees) {
    const held = known.find((base) => base.id === id);
    const tree = held ? undefined : readAs(treeRecord, await db.get('trees', id));
    const base = held ?? (tree && { id, root: applyEdits(EMPTY_FOLDER, tree.edits) });
    if (base) bases.set(id, base);
  }
  const archives = new Map<string, Blob>();
  for (const id of head.archives) {
    const archive = readAs(archiveRecord, await db.get('archives', id));
    if (!archive) throw unreadable();
    archives.set(id, archive.blob);
  }
  const history =
    head.format === 1 ? historyOfFormat1(record, head, bases, archives) : historyOf(head, bases, archives);
  if (!history) throw unreadable();
  const { id, name, hasOwnName, origin } = record;
  const { original, revision } = history;
  const session = newSession({ id, name, hasOwnName, origin, original }, revision, head.options);
  const isAuthor = head.format === 1 ? undefined : head.isAuthor;
  return {
    session: { ...session, past: history.past, future: history.future, isKept: true, path: head.path, isAuthor },
    parts: [
      partName('workspaces', id),
      ...Array.from(bases.keys(), (tree) => partName('trees', tree)),
      ...head.archives.map((archive) => partName('archives', archive)),
    ],
  };
}
