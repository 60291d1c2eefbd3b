import { structuredPatch } from 'diff';
import { decodeText, readBytes, sizeOf } from '../files/content.ts';
import type { Edit } from '../files/edits.ts';
import { compareNames, isWithin, walk } from '../files/tree.ts';
import type { FileNode, Files, LinkNode } from '../files/tree.ts';
import { LIMITS } from '../limits.ts';
import { code } from '../rules/quoting.ts';
import { Masker } from '../secrets/masker.ts';
import { MASK } from '../secrets/secrets.ts';
import { BOM } from '../syntax/document.ts';

export interface FileDiff {
  path: string;
  change: 'added' | 'removed' | 'changed' | 'moved';
  /** When moved. */
  from?: string;
  /** What differs besides the lines. */
  notes: string[];
  /** Each line starts with `+`, `-` or a space. Likely secrets are masked. */
  hunks: { line: number; lines: string[] }[];
}

type Leaf = FileNode | LinkNode;

const LONGEST_DIFF = 2000;

function leavesOf({ root }: Files): Map<string, Leaf> {
  const leaves = new Map<string, Leaf>();
  for (const [path, node] of walk(root)) if (node.kind !== 'folder') leaves.set(path, node);
  return leaves;
}

/** How the files of two plugins differ. Given the edits that lead from one to the other, it shows moves as moves. */
export async function diffFiles(before: Files, after: Files, edits: readonly Edit[] = []): Promise<FileDiff[]> {
  const moves = edits.filter((edit) => 'from' in edit).filter(({ op }) => op === 'move');
  const added = leavesOf(after);
  const diffs: FileDiff[] = [];
  const masker = new Masker(() => MASK);
  for (const files of [before, after]) await masker.learn(files);
  for (const [from, old] of leavesOf(before)) {
    const path = moves.reduce(
      (now, move) => (isWithin(now, move.from) ? move.to + now.slice(move.from.length) : now),
      from,
    );
    const next = added.get(path);
    added.delete(path);
    const difference =
      old === next
        ? undefined
        : await differenceOf(path, { files: before, leaf: old }, { files: after, leaf: next }, masker);
    const details = difference ?? { notes: [], hunks: [] };
    if (!next) diffs.push({ path: from, change: 'removed', ...details });
    else if (path !== from) diffs.push({ path, change: 'moved', from, ...details });
    else if (difference) diffs.push({ path, change: 'changed', ...difference });
  }
  for (const [path, leaf] of added) {
    const difference = await differenceOf(path, { files: before, leaf: undefined }, { files: after, leaf }, masker);
    diffs.push({ path, change: 'added', notes: [], hunks: [], ...difference });
  }
  for (const { hunks } of diffs)
    for (const hunk of hunks) hunk.lines = hunk.lines.map((line) => masker.maskRepeats(line));
  return diffs.toSorted((a, b) => compareNames(a.path, b.path));
}

interface Side {
  files: Files;
  leaf: Leaf | undefined;
}

async function bytesOf({ files, leaf }: Side): Promise<Uint8Array | undefined> {
  return leaf?.kind === 'file' ? readBytes(files, leaf.content, LIMITS.sourceBytes) : new Uint8Array();
}

async function differenceOf(
  path: string,
  before: Side,
  after: Side,
  masker: Masker,
): Promise<Pick<FileDiff, 'notes' | 'hunks'> | undefined> {
  const [old, next] = [before.leaf, after.leaf];
  const notes: string[] = [];
  if (old?.kind === 'link' && next?.kind === 'link' && old.target === next.target) return undefined;
  if (old?.kind === 'link') notes.push(`It was a link to ${code(old.target)}.`);
  if (next?.kind === 'link') notes.push(`It is a link to ${code(next.target)}.`);
  const files = [old, next].filter((leaf) => leaf?.kind === 'file');
  // A mode that one side does not record is not a change.
  if (files.some(({ executable }) => executable === true) && files.some(({ executable }) => executable === false)) {
    notes.push(files[1]?.executable ? 'It becomes executable.' : 'It is no longer executable.');
  }
  const onlyNotes = notes.length > 0 ? { notes, hunks: [] } : undefined;
  if (files.length === 2 && files[0]?.content === files[1]?.content) return onlyNotes;
  if (files.some(({ omitted }) => omitted))
    return { notes: [...notes, 'A link left out some of its content, so it cannot be compared.'], hunks: [] };

  const isLarge = files.some(({ content }) => sizeOf(content) > LIMITS.fileBytes);
  const [a, b] = isLarge && files.length < 2 ? [] : [await bytesOf(before), await bytesOf(after)];
  if (a && b && a.length === b.length && a.every((byte, index) => byte === b[index])) return onlyNotes;
  if (files.some((file) => masker.credentials.has(file)))
    return { notes: [...notes, 'It is a file for credentials, so it is not shown.'], hunks: [] };
  const [oldText, newText] = [a, b].map((bytes) =>
    bytes && !isLarge && !bytes.includes(0) ? decodeText(bytes) : undefined,
  );
  if (oldText === undefined || newText === undefined)
    return { notes: [...notes, isLarge ? 'It is too large to show.' : 'It is not text.'], hunks: [] };
  return diffText(oldText, newText, notes, (text) => masker.mask(path, text));
}

function diffText(
  before: string,
  after: string,
  notes: string[],
  mask: (text: string) => string,
): Pick<FileDiff, 'notes' | 'hunks'> {
  if (before.startsWith(BOM) && !after.startsWith(BOM) && after !== '') notes.push('The byte-order mark is removed.');
  const [a = '', b = ''] = [before, after].map((text) => mask(text.replace(BOM, '').replaceAll(/\r\n?/g, '\n')));
  const patch = structuredPatch('', '', a, b, '', '', { context: 2, maxEditLength: LONGEST_DIFF });
  if (!patch) notes.push('It differs in too many lines to show.');
  else if (a === b && notes.length === 0)
    notes.push('It differs only in line ends, invisible marks or a masked secret.');
  const hunks = patch?.hunks.map(({ newStart, lines }) => ({
    line: newStart,
    lines: lines.filter((line) => !line.startsWith('\\')),
  }));
  return { notes, hunks: hunks ?? [] };
}
