// Takes over another tab's files, so that Undo still steps back through this tab's own work and leaves the other's alone.
import { isKnownSame } from '../../core/base/files/compare.ts';
import { applyEdits, editsBetween } from '../../core/base/files/edits.ts';
import type { Edit } from '../../core/base/files/edits.ts';
import { nodeAt } from '../../core/base/files/tree.ts';
import type { Content, TreeNode } from '../../core/base/files/tree.ts';
import { changeBetween } from '../../core/base/files/typing.ts';
import { spliced } from '../../core/base/text/document.ts';
import type { Snapshot } from '../../sources/snapshot.ts';
import { newId } from '../session/ids.ts';
import { hasFolder } from '../session/revision.ts';
import type { Revision } from '../session/revision.ts';
import type { Session, Step } from '../session/session.ts';

/** Gives `undefined` for a file that is not text. */
export type ReadText = (content: Content, archives: Snapshot['archives']) => Promise<string | undefined>;

/** What comes out of storage is a new object, even where nothing has changed. */
function isSame(a: TreeNode | undefined, b: TreeNode | undefined): boolean {
  if (a === b) return true;
  if (a?.kind === 'link' && b?.kind === 'link') return a.target === b.target;
  if (a?.kind === 'file' && b?.kind === 'file')
    return a.executable === b.executable && a.omitted === b.omitted && isKnownSame(a, b);
  if (a?.kind !== 'folder' || b?.kind !== 'folder' || a.children.size !== b.children.size) return false;
  return [...a.children].every(([name, node]) => isSame(node, b.children.get(name)));
}

/** Gives `undefined` where the two changes overlap. */
function mergedText(common: string, ours: string, theirs: string): string | undefined {
  const [a, b] = [changeBetween(common, ours), changeBetween(common, theirs)];
  const [first, second] = a.end <= b.start ? [a, b] : [b, a];
  if (first.end > second.start) return undefined;
  return spliced(common, [first, second]);
}

/** `revision` with one step taken back. Gives `undefined` if that would touch what the other tab changed. */
async function without({ before, after }: Step, revision: Revision, readText: ReadText): Promise<Revision | undefined> {
  if (before.base.id !== revision.base.id) return undefined;
  const archives = new Map([...before.archives, ...revision.archives]);
  const edits: Edit[] = [];
  for (const edit of editsBetween(after.root, before.root)) {
    const { path } = edit;
    const nodes = [after, before, revision].map(({ root }) => nodeAt(root, path));
    const hasLostItsFolder = path.split('/').some((_name, depth, names) => {
      const above = names.slice(0, depth).join('/');
      return hasFolder(after, above) && !hasFolder(revision, above);
    });
    if (hasLostItsFolder) return undefined;
    if (isSame(nodes[0], nodes[2])) {
      edits.push(edit);
      continue;
    }
    const [common, ours, theirs] = await Promise.all(
      nodes.map(async (node) => (node?.kind === 'file' ? readText(node.content, archives) : undefined)),
    );
    if (common === undefined || ours === undefined || theirs === undefined) return undefined;
    const text = mergedText(common, ours, theirs);
    if (text === undefined) return undefined;
    edits.push({ op: 'write', path, content: { text } });
  }
  const result = { ...before, root: applyEdits(revision.root, edits), archives };
  return hasFolder(result, result.folder) ? result : undefined;
}

/** The other tab's steps go behind every step of this one that can be taken back without them. */
export async function caughtUp(session: Session, other: Session, readText: ReadText): Promise<Session> {
  const [ours, theirs] = [session.revision, other.revision];
  const known = new Set([...session.past, ...session.future].map(({ id }) => id));
  const [first, ...later] = other.past.filter(({ id }) => !known.has(id));
  const changes = editsBetween(ours.root, theirs.root).filter(
    ({ path }) => !isSame(nodeAt(ours.root, path), nodeAt(theirs.root, path)),
  );
  const hasSameBase = ours.base.id === theirs.base.id;
  if (hasSameBase && changes.length === 0 && !first) return session;
  const archives = new Map([...ours.archives, ...theirs.archives]);
  const revision =
    hasSameBase && hasFolder(theirs, ours.folder)
      ? { ...ours, root: applyEdits(ours.root, changes), moves: theirs.moves, archives }
      : theirs;

  const moved: Step[] = [];
  let [unmixed, mixed] = [ours, revision];
  for (const step of session.past.toReversed()) {
    const before = await without(step, mixed, readText);
    if (!before) break;
    moved.unshift({ ...step, before, after: mixed });
    [unmixed, mixed] = [step.before, before];
  }
  const unmoved = session.past.slice(0, session.past.length - moved.length);
  // The next save replaces the other tab's history, so what its steps replaced or deleted must stay within reach here.
  for (const step of later.toReversed()) {
    const before = (await without(step, mixed, readText)) ?? step.before;
    moved.unshift({ ...step, isFromOtherTab: true, before, after: mixed });
    mixed = before;
  }
  // An undo in the other tab leaves no step.
  const oldest = first ?? ({ id: newId(), kind: 'edit', label: 'the other tab’s changes' } as const);
  const past = [...unmoved, { ...oldest, isFromOtherTab: true, before: unmixed, after: mixed }, ...moved];
  return { ...session, revision, past, future: [] };
}
