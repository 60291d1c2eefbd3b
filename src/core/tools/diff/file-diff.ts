import type { Leaf } from '../../base/files/compare.ts';
import { differingLeaves, isSameBytes } from '../../base/files/compare.ts';
import { decodeText, readBytes, sizeOf } from '../../base/files/content.ts';
import type { Edit } from '../../base/files/edits.ts';
import { placesAfter } from '../../base/files/moves.ts';
import { compareNames } from '../../base/files/tree.ts';
import type { Files } from '../../base/files/tree.ts';
import { shownText } from '../../base/files/typing.ts';
import { inLanes } from '../../base/lanes.ts';
import { LIMITS } from '../../base/limits.ts';
import { BOM } from '../../base/text/document.ts';
import { covered } from '../../masking/likely.ts';
import { code } from '../../masking/quoting.ts';
import { Masker } from '../share/masker.ts';
import type { Audience } from '../share/masker.ts';
import { diffText } from './text-diff.ts';
import type { TextDiff } from './text-diff.ts';

export interface FileDiff extends TextDiff {
  path: string;
  change: 'added' | 'removed' | 'changed' | 'moved';
  /** When moved. */
  from?: string;
}

/** `texts` are the two sides, when there are lines to show. */
interface Difference {
  notes: string[];
  texts?: string[];
}

/**
 * How the files of two plugins, or two sources, differ. Given the edits that lead from one to the other, it shows moves
 * as moves. `inside` are plugins within them, whose secrets are masked too.
 */
export async function diffFiles(
  before: Files,
  after: Files,
  audience: Audience,
  edits: readonly Edit[] = [],
  inside: readonly Files[] = [],
): Promise<FileDiff[]> {
  const placeOf = placesAfter(edits);
  const masker = await Masker.of([before, after, ...inside], audience);
  const leaves = differingLeaves(before.root, after.root);
  const added = new Map(leaves.flatMap(({ next }) => (next ? [[next.path, next.node]] : [])));
  const pairs: { from: string; path: string; old?: Leaf['node']; next?: Leaf['node'] }[] = [];
  for (const { path: from, node: old } of leaves.flatMap((pair) => pair.old ?? [])) {
    const path = placeOf(from);
    pairs.push({ from, path, old, next: added.get(path) });
    added.delete(path);
  }
  for (const [path, next] of added) pairs.push({ from: path, path, next });
  const found: (Omit<FileDiff, keyof TextDiff> & Difference)[] = [];
  await inLanes(pairs, async ({ from, path, old, next }) => {
    const difference =
      old === next ? undefined : await differenceOf({ files: before, leaf: old }, { files: after, leaf: next }, masker);
    if (!old) found.push({ path, change: 'added', notes: [], ...difference });
    else if (!next) found.push({ path: from, change: 'removed', notes: [], ...difference });
    else if (path !== from) found.push({ path, change: 'moved', from, notes: [], ...difference });
    else if (difference) found.push({ path, change: 'changed', ...difference });
  });

  return found
    .toSorted((a, b) => compareNames(a.path, b.path) || compareNames(b.change, a.change))
    .map(({ texts = [], ...file }) => ({
      file,
      sides: texts.map((text) => ({ text, secrets: masker.find(file.path, text) })),
    }))
    .map(({ file, sides }): FileDiff => {
      const [old, next] = sides.map(({ text, secrets }) => covered(text, masker.withRepeats(text, secrets)));
      if (old === undefined || next === undefined) return { ...file, hunks: [] };
      const { notes, hunks } = diffText(old, next);
      if (old === next && file.notes.length === 0)
        notes.push('It differs only in line endings, invisible characters or a masked value.');
      return { ...file, notes: [...file.notes, ...notes], hunks };
    });
}

interface Side {
  files: Files;
  leaf: Leaf['node'] | undefined;
}

async function bytesOf({ files, leaf }: Side): Promise<Uint8Array | undefined> {
  return leaf?.kind === 'file' ? readBytes(files, leaf.content, LIMITS.sourceBytes) : new Uint8Array();
}

async function differenceOf(before: Side, after: Side, { credentials }: Masker): Promise<Difference | undefined> {
  const [old, next] = [before.leaf, after.leaf];
  const notes: string[] = [];
  if (old?.kind === 'link' && next?.kind === 'link' && old.target === next.target) return undefined;
  if (old?.kind === 'link') notes.push(`It was a symlink to ${code(old.target)}.`);
  if (next?.kind === 'link') notes.push(`It is a symlink to ${code(next.target)}.`);
  const files = [old, next].filter((leaf) => leaf?.kind === 'file');
  // A mode that one side does not record is not a change.
  if (files.some(({ executable }) => executable === true) && files.some(({ executable }) => executable === false)) {
    notes.push(files[1]?.executable ? 'It becomes executable.' : 'It is no longer executable.');
  }
  const onlyNotes = notes.length > 0 ? { notes } : undefined;
  if (files.length === 2 && files[0]?.content === files[1]?.content) return onlyNotes;
  if (files.some(({ omitted }) => omitted === 'withheld'))
    return { notes: [...notes, 'A share link left out its content, so it cannot be shown.'] };

  const isLarge = files.some(({ content }) => sizeOf(content) > LIMITS.fileBytes);
  const [a, b] = isLarge && files.length < 2 ? [] : [await bytesOf(before), await bytesOf(after)];
  if (a && b && isSameBytes(a, b)) return onlyNotes;
  if (files.some((file) => credentials.has(file)))
    return { notes: [...notes, 'It is a credential file, so it is not shown.'] };
  const [oldText, newText] = [a, b].map((bytes) =>
    bytes && !isLarge && !bytes.includes(0) ? decodeText(bytes) : undefined,
  );
  if (oldText === undefined || newText === undefined)
    return { notes: [...notes, isLarge ? 'It is too large to show.' : 'It is not a text file.'] };
  if (oldText.startsWith(BOM) && !newText.startsWith(BOM) && newText !== '')
    notes.push('The byte-order mark is removed.');
  if (oldText.includes('\r\n') && newText.includes('\n') && !newText.includes('\r'))
    notes.push('Its line endings change from CRLF to LF.');
  return { notes, texts: [shownText(oldText), shownText(newText)] };
}
