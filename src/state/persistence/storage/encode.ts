// A session as records: one head, and the parts that it depends on.
import { editsBetween } from '../../../core/base/files/edits.ts';
import type { Put, Remove } from '../../../core/base/files/edits.ts';
import { EMPTY_FOLDER } from '../../../core/base/files/tree.ts';
import type { FolderNode } from '../../../core/base/files/tree.ts';
import { archiveOf } from '../../../sources/archive.ts';
import type { Base, Revision } from '../../session/revision.ts';
import type { Session, Step } from '../../session/session.ts';
import type { Seen } from '../merge.ts';
import { FORMAT } from './records.ts';
import type { Head, StoredRevision } from './records.ts';

/** A record that is written once. */
export interface Part {
  store: 'workspaces' | 'trees' | 'archives';
  id: string;
  name: string;
  fields: () => object;
}

export function partName(store: Part['store'], id: string): string {
  return `${store}/${id}`;
}

function part(store: Part['store'], id: string, fields: () => object): Part {
  return { store, id, name: partName(store, id), fields };
}

interface Change {
  edits: (Put | Remove)[];
  archives: Set<string>;
}

// Each keystroke stores the whole history again, so no change in it is worked out twice.
const changes = new WeakMap<FolderNode, WeakMap<FolderNode, Change>>();

function changeBetween(before: FolderNode, after: FolderNode): Change {
  const known = changes.get(after)?.get(before);
  if (known) return known;
  const edits = editsBetween(before, after);
  const archives = new Set<string>();
  for (const edit of edits)
    if (edit.op === 'put' && edit.entry.kind === 'file' && 'key' in edit.entry.content)
      archives.add(archiveOf(edit.entry.content));
  const change = { edits, archives };
  changes.set(after, (changes.get(after) ?? new WeakMap<FolderNode, Change>()).set(before, change));
  return change;
}

const MOST_STORED_STEPS = 50;

/** Keeps a head small: typing in one file is one step, and only the nearest update holds on to its zip. */
function storedSteps(nearestLast: readonly Step[], join: (far: Step, near: Step) => Step): Step[] {
  const steps: Step[] = [];
  for (const step of nearestLast) {
    const last = steps.at(-1);
    const continues =
      step.path !== undefined && last?.path === step.path && last.isFromOtherTab === step.isFromOtherTab;
    const far = continues ? steps.pop() : undefined;
    steps.push(far ? join(far, step) : step);
  }
  const updates = steps.flatMap(({ before, after }, index) => (before.base.id === after.base.id ? [] : [index]));
  return steps.slice((updates.at(-2) ?? -1) + 1).slice(-MOST_STORED_STEPS);
}

export function encode(session: Session, seen: Seen): { head: Head; parts: Part[] } {
  const { id, name, hasOwnName, origin } = session.workspace;
  const bases = new Map<string, Base>();
  const blobs = new Map<string, Blob>();
  let previous: Revision | undefined;

  function stored(revision: Revision): StoredRevision {
    const { base, root, archives, folder, source, linksUnseen, isArchive } = revision;
    const change = changeBetween(previous?.base.id === base.id ? previous.root : base.root, root);
    for (const archive of [...changeBetween(EMPTY_FOLDER, base.root).archives, ...change.archives]) {
      const blob = archives.get(archive);
      if (blob) blobs.set(archive, blob);
    }
    bases.set(base.id, base);
    const moves = revision.moves === previous?.moves ? undefined : (revision.moves ?? []);
    previous = revision;
    return {
      base: base.id,
      edits: change.edits,
      moves,
      folder,
      source,
      linksUnseen,
      isArchive,
      origin: revision.origin,
    };
  }

  const storedAll = (steps: Step[]): Head['past'] =>
    steps.map((step) => ({ ...step, before: stored(step.before), after: stored(step.after) }));
  const original = stored(session.workspace.original);
  const past = storedAll(storedSteps(session.past, (far, near) => ({ ...near, before: far.before })));
  const current = stored(session.revision);
  const future = storedAll(storedSteps(session.future, (far, near) => ({ ...near, after: far.after })).toReversed());
  return {
    head: {
      format: FORMAT,
      workspace: id,
      writer: session.key,
      seen,
      savedAt: Date.now(),
      archives: [...blobs.keys()],
      trees: [...bases.keys()],
      options: session.options,
      path: session.path,
      isAuthor: session.isAuthor,
      original,
      past,
      current,
      future,
    },
    parts: [
      part('workspaces', id, () => ({ name, hasOwnName, origin })),
      ...Array.from(bases, ([tree, { root }]) =>
        part('trees', tree, () => ({ edits: changeBetween(EMPTY_FOLDER, root).edits })),
      ),
      ...Array.from(blobs, ([archive, blob]) => part('archives', archive, () => ({ blob }))),
    ],
  };
}
