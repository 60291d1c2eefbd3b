// The changes that a repair makes to a source, in few enough rows to read.
import { applyEdits, withoutPaths } from '../../base/files/edits.ts';
import type { Edit } from '../../base/files/edits.ts';
import { isTransfer, nearest, placesAfter, placesBefore, relativePath } from '../../base/files/moves.ts';
import { compareNames, isWithin, nodeAt, parentPath, walk } from '../../base/files/tree.ts';
import type { Files, FolderNode } from '../../base/files/tree.ts';
import { groupBy } from '../../base/group-by.ts';
import { counted } from '../../base/text/wording.ts';
import { filesAt, wrapperOf } from '../../layouts/source.ts';
import { code } from '../../masking/quoting.ts';
import { diffFiles } from './file-diff.ts';
import type { FileDiff } from './file-diff.ts';

/** A file, a whole folder, or many symlinks. Its paths start at its plugin, or else at the top of the repository. */
export interface Row extends FileDiff {
  /** The plugin's folder, from the top of the repository, or `null` outside the plugins. Left out if all rows share it. */
  plugin?: string | null;
  /** It stands for this many symlinks that get a new target, and has no path. */
  symlinks?: number;
}

const MOST_SYMLINK_ROWS = 3;

/** The paths of `edits` and `roots` start at the top of `source`. */
export async function outlineOf(source: Files, edits: readonly Edit[], roots: readonly string[]): Promise<Row[]> {
  const [before, after] = [source.root, applyEdits(source.root, edits)];
  const moves = edits.filter(isTransfer).filter(({ op }) => op === 'move');
  const placeOf = placesAfter(moves);
  const originOf = placesBefore(moves);
  const copies = copiedFolders(before, after, edits, placeOf);
  const without = (root: FolderNode, side: 'symlink' | 'folder'): Files =>
    withoutPaths(
      { ...source, root },
      copies.map((copy) => copy[side]),
    );
  const plugins = roots.flatMap((root) =>
    root === '' || nodeAt(before, root) === nodeAt(after, placeOf(root))
      ? []
      : [filesAt(source, root), filesAt({ ...source, root: after }, placeOf(root))],
  );
  const diffs = await diffFiles(without(before, 'symlink'), without(after, 'folder'), 'owner', edits, plugins);

  const movedFolders = new Set(moves.flatMap(({ from }) => (nodeAt(before, from)?.kind === 'folder' ? from : [])));
  const byFolder = groupBy(diffs, ({ from }) => (from === undefined ? undefined : nearest(movedFolders, from)));
  const rows = [...byFolder].flatMap(([folder, own]): FileDiff[] => {
    if (folder === undefined) return own;
    const [from, path] = [`${folder}/`, `${placeOf(folder)}/`];
    const inside = own.flatMap((row): FileDiff[] => {
      if (row.from !== from + row.path.slice(path.length)) return [row];
      return row.notes.length + row.hunks.length > 0 ? [{ ...row, change: 'changed', from: undefined }] : [];
    });
    return [
      { change: 'moved', from, path, notes: [`It contains ${counted(own.length, 'file')}.`], hunks: [] },
      ...inside,
    ];
  });

  const top = wrapperOf(source);
  const homes = new Set(roots.map((root) => placeOf(root)));
  const targetAt = (root: FolderNode, path: string): string | undefined => {
    const node = nodeAt(root, path);
    return node?.kind === 'link' ? node.target : undefined;
  };
  const sections = groupBy([...rows, ...copies.map(({ row }) => row)], ({ path }) => nearest(homes, parentPath(path)));
  return [...sections]
    .toSorted(([a], [b]) => (a === undefined ? 1 : b === undefined ? -1 : compareNames(a, b)))
    .flatMap(([home, own]) => {
      const shown = (path: string): string => below(home ?? top, path);
      const retargeted = new Map(
        own.flatMap((row) => {
          const targets = [targetAt(before, originOf(row.path)), targetAt(after, row.path)];
          if (row.change !== 'changed' || targets.includes(undefined)) return [];
          return [[row, targets.map((target, side) => `${'-+'[side]}${shown(row.path)} → ${target}`)]];
        }),
      );
      const isFolded = retargeted.size > MOST_SYMLINK_ROWS;
      const listed: Row[] = own
        .filter((row) => !(isFolded && retargeted.has(row)))
        .toSorted((a, b) => compareNames(a.path, b.path))
        .map((row) => ({ ...row, path: shown(row.path), from: row.from && shown(row.from) }));
      const hunks = [{ line: 1, lines: [...retargeted.values()].flat() }];
      if (isFolded) listed.unshift({ change: 'changed', path: '', symlinks: retargeted.size, notes: [], hunks });
      const isOnly = sections.size === 1 && homes.size === 1 && home !== undefined;
      return isOnly ? listed : listed.map((row) => ({ ...row, plugin: home === undefined ? null : below(top, home) }));
    });
}

function below(folder: string, path: string): string {
  return path === folder ? '' : isWithin(path, folder) ? relativePath(folder, path) : path;
}

/** The symlinks that become folders. Their files are listed, and not read. */
function copiedFolders(
  before: FolderNode,
  after: FolderNode,
  edits: readonly Edit[],
  placeOf: (path: string) => string,
): { symlink: string; folder: string; row: FileDiff }[] {
  return edits.flatMap((edit) => {
    if (edit.op !== 'copy') return [];
    const folder = placeOf(edit.to);
    const [was, now] = [nodeAt(before, edit.to), nodeAt(after, folder)];
    if (was?.kind !== 'link' || now?.kind !== 'folder') return [];
    const lines = [...walk(now)].flatMap(([path, { kind }]) => (kind === 'folder' ? [] : `+${path}`));
    const notes = [`It was a symlink to ${code(was.target)}, and is now a copy with ${counted(lines.length, 'file')}.`];
    const row: FileDiff = { change: 'added', path: `${folder}/`, notes, hunks: [{ line: 1, lines }] };
    return { symlink: edit.to, folder, row };
  });
}
