// The difference of two reviews: what someone who approved the earlier release has not seen yet.
import { sizeOf } from '../../base/files/content.ts';
import { leavesAt } from '../../base/files/leaves.ts';
import { resolvePath } from '../../base/files/resolve.ts';
import { baseName } from '../../base/files/tree.ts';
import type { Files } from '../../base/files/tree.ts';
import { groupBy } from '../../base/group-by.ts';
import { inLanes } from '../../base/lanes.ts';
import { Refusal, Unavailable } from '../../base/limits.ts';
import { asCode, counted, listedUpTo, visible } from '../../base/text/wording.ts';
import { withSymlinkTargets } from '../../layouts/source.ts';
import { MASK } from '../../masking/likely.ts';
import { maskHost, MASKS, UNMASKED } from '../review/masks.ts';
import type { Masks } from '../review/masks.ts';
import { listsOf } from '../review/review.ts';
import type { Lists } from '../review/review.ts';
import { scriptsIn } from '../review/scripts.ts';
import { sectionsOf } from '../review/words.ts';
import type { Detail, Item } from '../review/words.ts';
import type { Audience } from '../share/masker.ts';
import { likenessOf } from './contents.ts';
import { rowsOf } from './review-rows.ts';
import type { Moves, Row, RowPart } from './review-rows.ts';

export interface ReviewChange {
  part: RowPart | 'scripts' | 'unread';
  change: 'added' | 'changed' | 'removed';
  /** As Review words it, so it is masked. */
  item: Item;
  /** The files that declare it or that it runs. */
  paths: string[];
}

export interface ReviewChanges {
  /** What is new or changed. */
  changes: ReviewChange[];
  removed: ReviewChange[];
  /** A sentence for each way in which more may have changed. Backticks mark code. */
  caveats: string[];
}

interface Side {
  files: Files;
  /** Unmasked. */
  lists: Lists;
  shown: Lists;
  masks: Masks;
}

const MOST_NAMED = 3;
const VERSION = /"version"\s*:\s*"[\w.+-]*"/g;
/** These say which packages a bundled program gets. */
const PACKAGE_LIST =
  /^(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|requirements[\w.-]*\.txt|pyproject\.toml|deno\.jsonc?|go\.mod|Cargo\.toml|Gemfile|.+\.lockb?)$/;

async function sideOf(saved: Files, audience: Audience): Promise<Side> {
  // A script that a symlink takes from elsewhere in the repository can change too.
  const files = withSymlinkTargets(saved);
  const masks = MASKS[audience];
  return { files, lists: await listsOf(files, UNMASKED), shown: await listsOf(files, masks), masks };
}

/** Gives the masked words for a row of the unmasked review. Masking can take a host or an install command off its list. */
function itemsOf({ lists, shown, masks }: Side): (part: ReviewChange['part'], index: number) => Item {
  const sections = sectionsOf({ ...shown, secrets: [], unsearched: 0 });
  const hosts = new Map(shown.hosts.map(({ host }, index) => [host, index]));
  const installs = new Map(shown.installs.map(({ text, location }) => [JSON.stringify(location), text]));
  return (part, index) => {
    if (part === 'installs') {
      const { location } = lists.installs[index] ?? {};
      const name = visible(installs.get(JSON.stringify(location)) ?? MASK);
      return { name, details: location ? [{ term: 'In code', places: [location] }] : [] };
    }
    const at = part === 'hosts' ? hosts.get(maskHost(masks, lists.hosts[index]?.host ?? '')) : index;
    return sections.find(({ id }) => id === part)?.items[at ?? -1] ?? { name: MASK, details: [] };
  };
}

/** Each script, with why it counts. */
function scriptsOf({ files: { root }, shown: { processes, scripts, unread } }: Side): Map<string, string> {
  const found = new Map<string, string>();
  const own = processes.flatMap(({ name, code }) => code.map(({ path }) => ({ name, path })));
  // We do not follow imports, so where the plugin's own code may run, all of its code counts.
  if (own.length > 0 || processes.some(({ doubt }) => doubt) || unread.some(({ reason }) => reason === 'client-code')) {
    const packageLists = leavesAt(root, '').filter((path) => PACKAGE_LIST.test(baseName(path)));
    for (const path of [...scriptsIn(root, '').map((script) => script.path), ...packageLists])
      found.set(path, 'No command names this file, but the plugin’s code may load it.');
  }
  for (const { name, files } of scripts)
    for (const { path } of files) found.set(path, `An agent may run it while it uses the skill ${asCode(name)}.`);
  for (const [path, runners] of groupBy(own, (one) => one.path)) {
    const names = [...new Set(runners.map(({ name }) => asCode(name)))];
    if (resolvePath(root, path).kind !== 'folder') found.set(path, `It is run by ${listedUpTo(names, MOST_NAMED)}.`);
  }
  return found;
}

/** A script that has the content of an earlier one has only moved, or is a copy. */
async function movesOf(old: Side, next: Side, earlier: readonly string[], added: readonly string[]): Promise<Moves> {
  const sizeAt = ({ files }: Side, path: string): number | undefined => {
    const file = resolvePath(files.root, path);
    return file.kind === 'file' ? sizeOf(file.node.content) : undefined;
  };
  const bySize = groupBy(earlier, (path) => sizeAt(old, path));
  const moves = new Map<string, string>();
  for (const path of added) {
    const alike = bySize.get(sizeAt(next, path)) ?? [];
    const named = alike.filter((from) => baseName(from) === baseName(path));
    for (const from of [...named, ...alike].slice(0, MOST_NAMED))
      if (!moves.has(path) && (await likenessOf([old.files, from], [next.files, path])) === 'same')
        moves.set(path, from);
  }
  return moves;
}

async function scriptChanges(
  old: Side,
  next: Side,
): Promise<{ found: ReviewChange[]; moves: Moves; unknown: string[] }> {
  const [before, after] = [scriptsOf(old), scriptsOf(next)];
  const isIn = ({ files }: Side, path: string): boolean => resolvePath(files.root, path).kind !== 'missing';
  const gone = [...before.keys()].filter((path) => !isIn(next, path));
  const added = [...after.keys()].filter((path) => !isIn(old, path));
  const moves = await movesOf(old, next, [...new Set([...gone, ...before.keys()])], added);
  const moved = new Set(moves.values());
  const changeOf = (change: ReviewChange['change'], path: string, sentence?: string): ReviewChange => ({
    part: 'scripts',
    change,
    item: { name: visible(path), kind: 'script', sentence, details: [] },
    paths: [path],
  });
  const unknown: string[] = [];
  const found = await inLanes([...after], async ([path, why]) => {
    if (!isIn(old, path)) return moves.has(path) ? [] : changeOf('added', path, why);
    // A release raises the version in `package.json` too.
    const ignored = baseName(path) === 'package.json' ? VERSION : undefined;
    const likeness = await likenessOf([old.files, path], [next.files, path], ignored);
    if (likeness === 'unknown') unknown.push(path);
    return likeness === 'differs' ? changeOf('changed', path, why) : [];
  });
  const removed = gone.filter((path) => !moved.has(path)).map((path) => changeOf('removed', path));
  return { found: [...found.flat(), ...removed], moves, unknown: unknown.toSorted() };
}

/** What is newly unread, and what is still unread and has changed. */
async function unreadChanges(old: Side, next: Side): Promise<ReviewChange[]> {
  const itemAt = itemsOf(next);
  const found: ReviewChange[] = [];
  for (const { reason, places } of next.lists.unread) {
    const earlier = old.lists.unread.find((one) => one.reason === reason)?.places.map(({ path }) => path);
    const [before, now] = [groupBy(earlier ?? [], (path) => path), groupBy(places, ({ path }) => path)];
    const paths: string[] = [];
    let isNew = !earlier;
    for (const [path, { length }] of now) {
      if (length > (before.get(path)?.length ?? 0)) {
        isNew = true;
        paths.push(path);
        continue;
      }
      // The other plugins of a marketplace are no part of this one.
      const leaves = reason === 'other-plugins' ? [] : leavesAt(next.files.root, path);
      for (const leaf of leaves)
        if ((await likenessOf([old.files, leaf], [next.files, leaf], VERSION)) === 'differs') paths.push(leaf);
    }
    const where = paths.flatMap((path) => now.get(path) ?? [{ path }]);
    const words = itemAt(
      'unread',
      next.shown.unread.findIndex((one) => one.reason === reason),
    );
    const item = { sentence: words.sentence, details: where.length > 0 ? [{ term: 'Where', places: where }] : [] };
    if (isNew || paths.length > 0) found.push({ part: 'unread', change: isNew ? 'added' : 'changed', item, paths });
  }
  return found;
}

/** The row of now, with the earlier code beside each that differs. */
function withEarlier(now: Item, earlier: Item): Item {
  const codeIn = ({ details }: Item, term: string): string[] =>
    details.flatMap((detail) => (detail.term === term && 'code' in detail ? detail.code : []));
  const told = new Set<string>();
  const lacking = earlier.details.flatMap(({ term }): Detail[] =>
    codeIn(now, term).length === 0 && codeIn(earlier, term).length > 0 ? [{ term, code: [] }] : [],
  );
  const details = [...lacking, ...now.details].map((detail): Detail => {
    if (!('code' in detail)) return detail;
    const [was, is] = [codeIn(earlier, detail.term), codeIn(now, detail.term)];
    // A host has a term once for each use. What is gone is shown with the first.
    const gone = told.has(detail.term) ? [] : was.filter((line) => !is.includes(line));
    const kept = was.filter((line) => detail.code.includes(line));
    told.add(detail.term);
    const isSame = gone.length === 0 && detail.code.every((line) => was.includes(line));
    return isSame ? detail : { ...detail, was: [...new Set([...gone, ...kept])] };
  });
  return { ...now, details: details.filter((detail) => !('code' in detail) || detail.was || detail.code.length > 0) };
}

function rowChanges(old: Side, next: Side, moves: Moves): ReviewChange[] {
  const keyOf = ({ part, name, does }: Row): string => JSON.stringify([part, name, does]);
  const [before, after] = [
    groupBy(rowsOf(old.lists, old.masks, new Map()), keyOf),
    groupBy(rowsOf(next.lists, next.masks, moves), keyOf),
  ];
  const [oldItem, newItem] = [itemsOf(old), itemsOf(next)];
  const gone = new Set([...before].flatMap(([key, [row]]) => (after.has(key) ? [] : row)));
  const sameName = groupBy([...gone], ({ part, name }) => `${part} ${name}`);
  const found: ReviewChange[] = [];
  for (const [key, group] of after) {
    const same = before.get(key);
    const had = new Set(same?.flatMap(({ traits }) => traits.map(([trait]) => trait)));
    const gainsOf = ({ traits }: Row): string[] => traits.flatMap(([trait, says]) => (had.has(trait) ? [] : says));
    const row = same ? group.find((one) => gainsOf(one).length > 0) : group[0];
    if (!row) continue;
    const { part, index, name } = row;
    const earlier = same?.[0] ?? sameName.get(`${part} ${name}`)?.shift();
    const paths = [...new Set(group.flatMap((one) => one.paths))];
    if (!earlier) {
      found.push({ part, change: 'added', item: newItem(part, index), paths });
      continue;
    }
    gone.delete(earlier);
    const item = withEarlier(newItem(part, index), oldItem(part, earlier.index));
    const notes = same ? [...new Set(group.flatMap(gainsOf))] : [];
    if (!same && !item.details.some((detail) => 'was' in detail))
      notes.push('The change is in a part that is masked or not shown here.');
    const sentence = [...notes, item.sentence ?? []].flat().join(' ');
    found.push({ part, change: 'changed', item: { ...item, sentence }, paths });
  }
  for (const { part, index, paths } of gone) found.push({ part, change: 'removed', item: oldItem(part, index), paths });
  return found;
}

function caveatsOf({ lists: { unread, processes, scripts } }: Side, unknown: readonly string[]): string[] {
  const loose = processes.filter(({ fetches }) => fetches.some(({ pin }) => pin !== 'exact'));
  return [
    unknown.length > 0 ? `We could not compare ${listedUpTo(unknown.map(asCode), MOST_NAMED)}.` : [],
    unread.length > 0 ? 'Review could not read some of this release, and lists that under “Not read”.' : [],
    scripts.length > 0 || processes.some(({ code }) => code.length > 0)
      ? 'We do not follow what a script imports or reads.'
      : [],
    loose.length > 0 ? 'An unpinned download can change although the plugin does not.' : [],
  ].flat();
}

/** `uncompared` counts the files that a share link left out of either release. */
export async function reviewChanges(
  oldFiles: Files,
  newFiles: Files,
  audience: Audience,
  uncompared: number,
): Promise<ReviewChanges> {
  try {
    const [old, next] = [await sideOf(oldFiles, audience), await sideOf(newFiles, audience)];
    const { found: scripts, moves, unknown } = await scriptChanges(old, next);
    const all = [...(await unreadChanges(old, next)), ...rowChanges(old, next, moves), ...scripts];
    const link = `A share link left out or masked some of ${counted(uncompared, 'file')}, so a row may be missing, or may only seem changed.`;
    return {
      changes: all.filter(({ change }) => change !== 'removed'),
      removed: all.filter(({ change }) => change === 'removed'),
      caveats: [...(uncompared > 0 ? [link] : []), ...caveatsOf(next, unknown)],
    };
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof Unavailable) throw error;
    const item = { sentence: `One of the releases could not be reviewed. ${visible(error.message)}`, details: [] };
    return { changes: [{ part: 'unread', change: 'added', item, paths: [] }], removed: [], caveats: [] };
  }
}
