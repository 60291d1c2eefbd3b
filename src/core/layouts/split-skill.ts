// The fix for a `SKILL.md` that is too long for a client: its last sections move to `references/`.
import { sizeOf } from '../base/files/content.ts';
import { applyEdits } from '../base/files/edits.ts';
import { GIT_IGNORE, ignoredIn } from '../base/files/git-ignore.ts';
import { upFrom } from '../base/files/moves.ts';
import { childOf, joinPath, nodeAt, parentPath } from '../base/files/tree.ts';
import type { Files, TreeNode } from '../base/files/tree.ts';
import { skipRefusal } from '../base/limits.ts';
import { lastAnswers, memoised } from '../base/memoised.ts';
import type { Field } from '../base/syntax/field.ts';
import { bodyOf, bodyStartOf } from '../base/syntax/frontmatter.ts';
import type { TextDocument } from '../base/text/document.ts';
import { counted } from '../base/text/wording.ts';
import { splice } from '../load/fixes/fix.ts';
import type { Change, Fix } from '../load/fixes/fix.ts';
import { PluginReader } from '../load/reading/reader.ts';
import { Inspection } from '../load/rules/inspection.ts';
import { filledInto } from '../load/skills/filled-in.ts';
import { outlineOf, withSectionsMoved } from '../load/skills/sections.ts';
import type { Outline, Section } from '../load/skills/sections.ts';
import { readSyncRecord } from './sync-record.ts';

const FOLDER = 'references';
/** Each cut that is tried writes both texts, and a report waits for that. */
const MOST_CHARACTERS = 256_000;
const MOST_HEADINGS = 400;

type Fields = ReadonlyMap<string, Field> | undefined;

interface Split {
  kept: string;
  moved: string;
  count: number;
  /** How many sections after the cut stay, because a client fills something into them. */
  staying: number;
}

/** As git checks it out on Windows. */
function bytesOf(text: string): number {
  return sizeOf({ text: text.replaceAll(/\r\n?|\n/g, '\r\n') });
}

/** The latest cut that fits, at a heading of this level or above. */
function splitAtLevel(
  outline: Outline,
  level: number,
  pins: readonly number[],
  file: string,
  mostBytes: number,
): Split | undefined {
  const { text, bodyStart } = outline;
  const headings = outline.headings.filter((heading) => heading.level <= level);
  const sections = headings.map((one, index): Section => ({ ...one, end: headings[index + 1]?.start ?? text.length }));
  const canMove = ({ start, end }: Section): boolean => !pins.some((pin) => start <= pin && pin < end);
  // A title and a link make no skill.
  const firstWords = bodyStart + text.slice(bodyStart).search(/^[ \t]*[^\s#]/m);
  const movable = sections.filter((one) => one.start > firstWords && canMove(one));
  for (const { start } of movable.filter((one) => one.start < mostBytes).toReversed()) {
    const moving = movable.filter((one) => one.start >= start);
    const texts = withSectionsMoved(outline, moving, file);
    const staying = sections.filter((one) => one.start >= start).length - moving.length;
    if (bytesOf(texts.kept) <= mostBytes) return { ...texts, count: moving.length, staying };
  }
  return undefined;
}

/** Whole chapters are best, unless that leaves less than half of what could stay. */
function bestSplit(text: string, fields: Fields, file: string, mostBytes: number): Split | undefined {
  const outline = text.length > MOST_CHARACTERS ? undefined : outlineOf(text);
  if (!outline || outline.headings.length > MOST_HEADINGS) return undefined;
  const pins = filledInto(text, fields).map(({ start }) => start);
  let best: Split | undefined;
  for (const level of [...new Set(outline.headings.map((heading) => heading.level))].toSorted((a, b) => a - b)) {
    const split = splitAtLevel(outline, level, pins, file, mostBytes);
    if (split && bytesOf(split.kept) >= mostBytes / 2) return split;
    if (split && (!best || bytesOf(split.kept) > bytesOf(best.kept))) best = split;
  }
  return best;
}

function labelOf({ count, staying }: Split): string {
  const sections = counted(count, 'section');
  if (staying === 0) return `Move the last ${count === 1 ? 'section' : sections} to \`${FOLDER}/\`, with a link`;
  return `Move ${sections} to \`${FOLDER}/\`, with a link, and keep ${staying} with arguments, variables or inline shell`;
}

/** Words must not move from a file that git ignores to one that it adds, or the other way. */
async function isTrackedAlike(files: Files, skill: TextDocument, added: string): Promise<boolean> {
  const hasList = (folder: string): boolean => nodeAt(files.root, joinPath(folder, GIT_IGNORE)) !== undefined;
  if (files.isArchive || (!files.gitIgnoresAbove?.length && ![...upFrom(parentPath(added))].some(hasList))) return true;
  const root = applyEdits(files.root, [{ op: 'write', path: added, content: { text: '' } }]);
  const ignored = await ignoredIn({ ...files, root }, [skill.file, added]).catch(skipRefusal);
  return ignored !== undefined && ignored.has(skill.file) === ignored.has(added);
}

const recordOf = memoised(readSyncRecord);

/** A copy that Convert made must stay like its original, so both are split. */
async function withOriginal(files: Files, copy: TextDocument): Promise<TextDocument[]> {
  const from = (await recordOf(files))?.copies.get(copy.file)?.from;
  if (from === undefined) return [copy];
  const [reader, inspection] = [new PluginReader(files), new Inspection('package/rest')];
  const file = reader.findFile(inspection, from, '7.1');
  const original = typeof file === 'string' ? undefined : await reader.readText(inspection, file, '7.1');
  return original && original.file !== copy.file && bodyOf(original.text) === bodyOf(copy.text)
    ? [copy, original]
    : [copy];
}

/** Plans the fix, which is slow. */
type Splitter = () => Fix | undefined;

const splitters = lastAnswers<Promise<Splitter | undefined>>();

/** There is a fix only if what stays has at most `mostBytes`. An edit elsewhere leaves the very same splitter. */
export async function splitterFor(
  files: Files,
  document: TextDocument,
  fields: Fields,
  mostBytes: number,
): Promise<Splitter | undefined> {
  const skills = await withOriginal(files, document);
  const causes: unknown[] = [mostBytes, files.isArchive];
  for (const { file, way } of files.gitIgnoresAbove ?? []) causes.push(file, way);
  for (const { file, text } of skills) {
    // Its folder, and each `.gitignore` on the way there.
    let node: TreeNode | undefined = files.root;
    for (const name of file.split('/').slice(0, -1)) {
      causes.push(childOf(node, GIT_IGNORE));
      node = childOf(node, name);
    }
    causes.push(node, file, text);
  }
  return await splitters(document, causes, () => newSplitter(files, document, skills, fields, mostBytes));
}

/** `skills` are the document and any original of it. */
async function newSplitter(
  files: Files,
  document: TextDocument,
  skills: readonly TextDocument[],
  fields: Fields,
  mostBytes: number,
): Promise<Splitter | undefined> {
  const beside = (skill: TextDocument, path: string): string => joinPath(parentPath(skill.file), path);
  const nodesAt = (path: string): TreeNode[] => skills.flatMap((one) => nodeAt(files.root, beside(one, path)) ?? []);
  if (nodesAt(FOLDER).some(({ kind }) => kind !== 'folder')) return undefined;
  let file = `${FOLDER}/continued.md`;
  for (let count = 2; nodesAt(file).length > 0; count++) file = `${FOLDER}/continued-${count}.md`;

  for (const skill of skills) if (!(await isTrackedAlike(files, skill, beside(skill, file)))) return undefined;

  let planned: { split: Split | undefined } | undefined;
  return () => {
    const { split } = (planned ??= { split: bestSplit(document.text, fields, file, mostBytes) });
    if (!split) return undefined;
    const changesTo = (skill: TextDocument): Change[] => [
      splice(
        skill,
        { start: bodyStartOf(skill.text), end: skill.text.length },
        split.kept.slice(bodyStartOf(document.text)),
      ),
      { op: 'write', path: beside(skill, file), content: { text: split.moved } },
    ];
    return { label: labelOf(split), safe: false, choice: 'split-skill', changes: () => skills.flatMap(changesTo) };
  };
}
