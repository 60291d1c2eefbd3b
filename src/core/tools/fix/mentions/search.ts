// Finds what may refer to a path that is moved or deleted, once the certain references are out of the way.
import { holdsInstalledPackages } from '../../../base/files/installed.ts';
import { nearest, upFrom } from '../../../base/files/moves.ts';
import { pathSearch } from '../../../base/files/search.ts';
import { baseName, isWithin, joinPath, nodeAt, parentPath, pathBelow } from '../../../base/files/tree.ts';
import type { FolderNode } from '../../../base/files/tree.ts';
import { groupBy } from '../../../base/group-by.ts';
import { blanked } from '../../../base/text/document.ts';
import type { Span } from '../../../base/text/document.ts';
import type { FollowedText } from '../references/follow.ts';
import { MARKDOWN, searchableIn } from '../references/holders.ts';
import { repairOf, targetOf } from '../references/reference.ts';
import { spelledAt, tokensIn } from '../references/written.ts';
import type { Hit } from './mention.ts';
import { nameSearch, namesOf } from './names.ts';
import { climbsIn, importsIn } from './reach.ts';

/** It tells of paths as they were, and nothing acts on it. */
const HISTORY = /(^|\/)((changelog|changes|history|release[-_]notes)\.md$|\.changeset\/)/i;

/** Takes the place of what is already accounted for. Unlike a blank, it changes no line or indent. */
const FILLER = '$';

/** Without an extension, a name by itself is mostly an ordinary word. */
const filesIn = pathSearch((name, node) => node.kind !== 'folder' && name.includes('.'), holdsInstalledPackages);

/** `gone` has the paths that are moved or deleted, with the new place of each. A file is searched for those of its own plugins. */
export function mentionSearch(
  before: FolderNode,
  gone: ReadonlyMap<string, string | undefined>,
  roots: ReadonlySet<string>,
): (followed: FollowedText) => Hit[] {
  const leaving = [...gone].flatMap(([moved, to]) => {
    const node = nodeAt(before, moved);
    if (!node) return [];
    // The files in a folder keep their names if it moves, and lose them if it is deleted.
    const lost = to === undefined && node.kind === 'folder' ? filesIn(node).map((file) => joinPath(moved, file)) : [];
    const inside = lost.flatMap((from) => {
      const file = nearest(gone, from) === moved && nodeAt(before, from);
      return file ? { word: baseName(from), isShort: false, moved, from, node: file } : [];
    });
    return [...namesOf(moved, to, node), ...inside];
  });
  const names = new Set(leaving.map(({ from }) => baseName(from)));
  const namesakes = groupBy(
    new Set(searchableIn(before).flatMap((file) => [...upFrom(file)].filter((path) => names.has(baseName(path))))),
    baseName,
  );
  const departures = leaving.map((name) => {
    const { from, moved } = name;
    const root = nearest(roots, parentPath(moved)) ?? '';
    const others = namesakes.get(baseName(from))?.filter((path) => path !== from && !isWithin(path, moved)) ?? [];
    const isAlone = (folder: string): boolean =>
      isWithin(folder, root) && !others.some((path) => isWithin(path, folder));
    return { ...name, root, home: [...upFrom(parentPath(from))].findLast(isAlone) };
  });
  const searches = new Map(
    Array.from(
      groupBy(departures, ({ root }) => root),
      ([root, own]) => [root, nameSearch(own)],
    ),
  );

  /** Words that spell a path which exists, from the folder of the file, its skill or its plugin. Each either breaks, or is no mention. */
  function existingPaths(
    { file, draft, relocation, blame }: FollowedText,
    text: string,
    isCarried: boolean,
  ): { hits: Hit[]; known: Span[] } {
    const folder = parentPath(file);
    const starts = [...upFrom(folder)].filter(
      (one) => one === folder || one === '' || roots.has(one) || nodeAt(before, joinPath(one, 'SKILL.md')),
    );
    const isPython = file.endsWith('.py') || /^#!.*python/.test(text);
    const candidates = [
      ...tokensIn(text)
        .filter(
          ({ path }) =>
            /[^/]\/|\w\.\w/.test(path) &&
            /\w/.test(path) &&
            (isCarried || path.split('/').some((step) => names.has(step))),
        )
        .map((token) => ({ ...token, bases: starts, isModule: false })),
      ...(isCarried && isPython
        ? importsIn(text).map((module) => ({ ...module, bases: [folder], isModule: true }))
        : []),
    ];
    const [hits, known]: [Hit[], Span[]] = [[], []];
    for (const { start, end, path, bases, isModule } of candidates) {
      const base = bases.find((one) => targetOf(before, { path, base: one })?.isWhole);
      if (base === undefined) continue;
      const repair = repairOf(
        { path, base },
        base === folder ? parentPath(draft.path) : relocation.placeOf(base),
        relocation,
      );
      const insert =
        repair?.path === undefined || isModule ? undefined : spelledAt(draft.text, { start, end }, repair.path);
      const isNamed = repair !== undefined && nearest(gone, repair.entry) !== undefined;
      if (repair) hits.push({ start, end, moved: blame(repair.entry), kind: isNamed ? 'path' : 'outside', insert });
      // After a `cd`, a lone name may be another file than the nearest of that name.
      if (!isModule && (repair || path.includes('/'))) known.push({ start, end });
    }
    return { hits, known };
  }

  return (followed) => {
    const { file, draft, settled, relocation, copy, blame } = followed;
    const text = blanked(draft.text, settled, FILLER);
    const broken = followed.broken.map(({ entry, ...rest }): Hit => ({ ...rest, moved: blame(entry), kind: 'path' }));
    const own = [...upFrom(file)].flatMap((root) => searches.get(root) ?? []);
    const namesIn = (rest: string): Hit[] => own.flatMap((search) => search({ file, text: rest, whole: draft.text }));
    // The moved or copied path that takes the file along.
    const from = nearest(gone, file);
    const carrier = copy ?? (from === undefined ? undefined : { from, to: relocation.placeOf(from) });
    const isCarried = carrier !== undefined && parentPath(carrier.from) !== parentPath(carrier.to);
    if (!isCarried && namesIn(text).length === 0) return broken;
    const { hits, known } = existingPaths(followed, text, isCarried);
    const rest = blanked(text, known, FILLER);
    const named = namesIn(rest);
    const depth = carrier && file !== carrier.from ? pathBelow(file, carrier.from).split('/').length - 1 : -1;
    // Code in Markdown is mostly about the user's project.
    const climbs = isCarried && !MARKDOWN.test(file) ? climbsIn(rest, depth) : [];
    const all: Hit[] = [
      ...hits,
      ...named.filter(({ kind }) => kind === 'path'),
      ...climbs.map((span): Hit => ({ ...span, moved: blame(file), kind: 'outside' })),
      ...named.filter(({ kind }) => kind === 'word'),
    ];
    return [...broken, ...(HISTORY.test(file) ? all.map((hit): Hit => ({ ...hit, kind: 'word' })) : all)];
  };
}
