// Whatever moves a path also updates what points at it, anywhere in the source.
import { applyEdits } from '../../../base/files/edits.ts';
import type { Edit } from '../../../base/files/edits.ts';
import { isTransfer, rebased } from '../../../base/files/moves.ts';
import type { Transfer } from '../../../base/files/moves.ts';
import { nearest, relocator, upFrom } from '../../../base/files/relocator.ts';
import { resolvePath } from '../../../base/files/resolve.ts';
import { symlinksIn } from '../../../base/files/search.ts';
import { isWithin, nodeAt, parentPath, pathBelow } from '../../../base/files/tree.ts';
import type { Files } from '../../../base/files/tree.ts';
import { groupBy } from '../../../base/group-by.ts';
import { code } from '../../../base/masking/quoting.ts';
import { blanked, BOM, spliced } from '../../../base/text/document.ts';
import type { Span } from '../../../base/text/document.ts';
import { inRepository, wrapperOf } from '../../../layouts/source.ts';
import { holdersOf, isTestData, MARKDOWN, searchableIn, unreadableIn } from './holders.ts';
import { Reading } from './reading.ts';
import { repairOf, targetOf } from './reference.ts';
import type { Relocation } from './reference.ts';
import { submodulesIn } from './submodules.ts';
import { isForAgents, mentions, pathsInCode, pathsInConfig, pathsInMarkdown } from './written.ts';
import type { Written } from './written.ts';

/** Something that a move or a copy would break. */
export interface Stuck {
  /** The path whose move breaks it, or the place of the copy. */
  moved: string;
  /** The file that holds it, at its place before the move. */
  file: string;
  /** Backticks mark code. */
  why: string;
  /** It breaks nothing, and would put credentials into a plugin. */
  isSecret?: boolean;
}

export interface Followed {
  /** The edits that were given, and then those that the references need. */
  edits: Edit[];
  /** The files and symlinks that those change. */
  updated: string[];
  stuck: Stuck[];
}

/** A file or a symlink after the edits. */
interface Leaf {
  path: string;
  /** Where it was. */
  origin: string;
  copy: Transfer | undefined;
}

/**
 * All paths start at the top of `source`, and `roots` are the plugins that the edits were made for. Symlinks, Markdown
 * and clients' files are searched everywhere. Other files are searched only in a plugin where something moves, and
 * test data only if it moves.
 */
export async function followMoves(
  source: Files,
  given: readonly Edit[],
  roots: readonly string[] = [''],
  reading = new Reading(),
): Promise<Followed> {
  const transfers = given.filter(isTransfer);
  const result: Followed = { edits: [...given], updated: [], stuck: [] };
  const [firstTransfer] = transfers;
  if (!firstTransfer) return result;
  const before = source.root;
  let after = applyEdits(before, given);
  const placeOf = relocator(transfers.filter(({ op }) => op === 'move'));
  const originOf = relocator(transfers.map(({ from, to }) => ({ from: to, to: from })).toReversed());
  const copies = new Map(transfers.flatMap((copy) => (copy.op === 'copy' ? [[copy.to, copy]] : [])));
  const moved = new Set(transfers.flatMap(({ op, from }) => (op === 'move' && nodeAt(before, from) ? from : [])));
  const rootSet = new Set(roots);
  const movedByRoot = groupBy(moved, (from) => nearest(rootSet, parentPath(from)) ?? '');
  const movedBelow = groupBy(
    [...moved].flatMap((from) => Array.from(upFrom(from), (folder) => ({ folder, from }))),
    ({ folder }) => folder,
  );
  const { configs, pluginOf } = await holdersOf(source, roots, reading);
  const top = wrapperOf(source);
  const stuck = new Map<string, Stuck>();
  const fallback = firstTransfer.op === 'move' ? firstTransfer.from : firstTransfer.to;
  const shown = (path: string): string => code(inRepository(source, path));

  /** A copy breaks nothing but itself, so without a move only the copies are looked at. */
  function leavesAt(paths: readonly string[]): Leaf[] {
    return paths.flatMap((path) => {
      const copy = copies.get(nearest(copies, path) ?? '');
      return copy || moved.size > 0 ? { path, copy, origin: originOf(path) } : [];
    });
  }

  function relocationOf({ copy }: Leaf): Relocation {
    if (!copy) return { before, after, placeOf, isCopy: false };
    return { before, after, placeOf: (path) => placeOf(rebased(path, copy.from, copy.to)), isCopy: true };
  }

  function getStuck({ origin, copy }: Leaf, entry: string, why: string): void {
    const culprit =
      copy?.to ?? nearest(moved, entry) ?? nearest(moved, origin) ?? movedBelow.get(entry)?.[0]?.from ?? fallback;
    const key = JSON.stringify([culprit, origin]);
    if (!stuck.has(key)) stuck.set(key, { moved: culprit, file: origin, why: `${shown(origin)} ${why}.` });
  }

  function update(edits: (Edit & { path: string })[]): void {
    for (const edit of edits) {
      result.edits.push(edit);
      result.updated.push(edit.path);
    }
    after = applyEdits(after, edits);
  }

  function retargeted(leaf: Leaf): (Edit & { path: string })[] {
    const { path, origin } = leaf;
    const node = nodeAt(after, path);
    // One that the given edits wrote is meant for its new place.
    if (node?.kind !== 'link' || node !== nodeAt(before, origin)) return [];
    const repair = repairOf({ path: node.target, base: parentPath(origin) }, parentPath(path), relocationOf(leaf));
    if (repair && repair.path === undefined)
      getStuck(leaf, repair.entry, `is a symlink to ${shown(repair.entry)}, which would be gone`);
    return repair?.path === undefined ? [] : [{ op: 'put', path, entry: { kind: 'link', target: repair.path } }];
  }

  function pathsIn({ origin, path }: Leaf, text: string): Written[] {
    if (MARKDOWN.test(path)) return pathsInMarkdown(before, { file: origin, plugin: pluginOf(origin), top }, text);
    const folder = configs.get(origin);
    return folder === undefined ? pathsInCode(origin, text) : pathsInConfig(before, folder, text);
  }

  /** The moves in the plugins that hold a file, each as its plugin names it. */
  function movesAround({ origin }: Leaf): { from: string; name: string }[] {
    return [...upFrom(origin)].flatMap(
      (root) => movedByRoot.get(root)?.map((from) => ({ from, name: pathBelow(from, root) })) ?? [],
    );
  }

  /** Reading a file may be a request, and most files of a large repository are neither prose nor near the move. */
  function canRefer({ path, origin }: Leaf): boolean {
    if (path !== origin || configs.has(origin)) return true;
    return !isTestData(origin, pluginOf(origin)) && (MARKDOWN.test(path) || nearest(movedByRoot, origin) !== undefined);
  }

  function rewritten(leaf: Leaf, text: string, isExact: boolean): string {
    const relocation = relocationOf(leaf);
    const written = pathsIn(leaf, text);
    const splices: (Span & { insert: string })[] = [];
    for (const reference of written) {
      const { start, end, path, spell } = reference;
      const base = reference.movesWithFile ? parentPath(leaf.path) : relocation.placeOf(reference.base);
      const repair = repairOf(reference, base, relocation);
      const folder = reference.holdsSkills ? targetOf(before, reference)?.entry : undefined;
      const leaving = (folder === undefined ? undefined : movedBelow.get(folder))?.find(
        (move) => !isWithin(relocation.placeOf(move.from), relocation.placeOf(move.folder)),
      );
      const insert = repair?.path !== undefined && isExact ? spell?.(repair.path) : undefined;
      if (leaving) getStuck(leaf, leaving.from, `tells a client to look for skills in ${code(path)}`);
      else if (insert !== undefined) splices.push({ start, end, insert });
      else if (repair) getStuck(leaf, repair.entry, `uses the path ${code(path)}`);
    }
    const isProse = isExact && MARKDOWN.test(leaf.path);
    if (isProse && !isForAgents(leaf.origin, pluginOf(leaf.origin))) return spliced(text, splices);
    const moves = movesAround(leaf);
    if (moves.length === 0) return spliced(text, splices);
    const unread = blanked(
      text,
      written.filter((reference) => targetOf(before, reference)),
    );
    // In prose, a path with `/` that was not followed leads somewhere else.
    const rest = isProse ? unread.replaceAll('/', ' ') : unread;
    for (const { from, name } of moves)
      if (!(isProse && parentPath(name) === '') && mentions(rest, name)) getStuck(leaf, from, `mentions ${code(name)}`);
    return spliced(text, splices);
  }

  for (const path of unreadableIn(before)) {
    const leaf = { path, origin: path, copy: undefined };
    for (const { from } of movesAround(leaf))
      getStuck(leaf, from, 'could not be read, and may refer to the path that moves');
  }

  for (const { file, path, isRead } of await submodulesIn(source, reading)) {
    const leaf = { path: file, origin: file, copy: undefined };
    const named = `names the submodule ${shown(path)}`;
    // A whole checkout may move, with its submodules in it.
    if (placeOf(path) !== rebased(path, parentPath(file), placeOf(parentPath(file))))
      getStuck(leaf, path, `${named}, which only \`git mv\` can move`);
    for (const copy of isRead ? [] : copies.values()) {
      if (isWithin(path, copy.from))
        getStuck({ ...leaf, copy }, path, `${named}, whose files are not here, so the copy would be incomplete`);
    }
  }

  // A path that leads through a symlink is still right once that symlink is. So the shortest ways are mended first.
  const byHops = groupBy(leavesAt(symlinksIn(after)), ({ origin }) => resolvePath(before, origin).symlinks.length);
  for (const [, leaves] of [...byHops].toSorted(([a], [b]) => a - b)) update(leaves.flatMap(retargeted));

  const searched = leavesAt(searchableIn(after)).flatMap((leaf) => {
    const node = nodeAt(after, leaf.path);
    return node?.kind === 'file' && canRefer(leaf) ? { leaf, content: node.content } : [];
  });
  await reading.read(
    source,
    searched.map(({ content }) => content),
  );
  update(
    searched.flatMap(({ leaf, content }): (Edit & { path: string })[] => {
      const { text: saved = '', isExact = true } = reading.textOf(content) ?? {};
      const mark = saved.startsWith(BOM) ? BOM : '';
      const text = mark + rewritten(leaf, saved.slice(mark.length), isExact);
      return text === saved ? [] : [{ op: 'write', path: leaf.path, content: { text } }];
    }),
  );
  return { ...result, stuck: [...stuck.values()] };
}
