// Where `convert` reads its plugins, and where it puts the result.
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, resolve, sep } from 'node:path';
import { applyEdits, withoutPaths } from '../../core/base/files/edits.ts';
import type { Edit } from '../../core/base/files/edits.ts';
import { ignoredIn } from '../../core/base/files/git-ignore.ts';
import { countFiles, joinPath, walk } from '../../core/base/files/tree.ts';
import type { Files } from '../../core/base/files/tree.ts';
import { Refusal } from '../../core/base/limits.ts';
import { visible } from '../../core/base/text/wording.ts';
import { findRoots, foldersWithManifest } from '../../core/layouts/roots.ts';
import { filesAt, marketplaceTopOf } from '../../core/layouts/source.ts';
import { code } from '../../core/masking/quoting.ts';
import { listingOf } from '../../core/report/installs.ts';
import { foldersIn } from '../../core/report/listing-rows.ts';
import { loadPlugin } from '../../core/report/report.ts';
import { ignoredInWords } from '../../sources/link/choice.ts';
import { changeFolder } from '../../sources/node/in-place/change-folder.ts';
import { withoutEmptiedFolders } from '../../sources/node/in-place/emptied.ts';
import { planOf } from '../../sources/node/in-place/plan.ts';
import { marketplacesOnDiskAbove } from '../../sources/node/marketplaces-above.ts';
import { onePluginIn, readOnePlugin, readPlugins } from '../../sources/node/source.ts';
import { refusingSystemErrors } from '../../sources/node/system-errors.ts';
import { writeZip } from '../../sources/zip/write.ts';
import { cautionLine, planLines, readFolderToChange, section } from '../in-place.ts';
import { writeNewFile } from '../output.ts';
import { checkSurroundings } from '../surroundings.ts';

export interface Selection {
  root?: string;
  recursive?: boolean;
}

export interface Destination {
  source: Files;
  roots: string[];
  /** For a plugin at the top that has no name of its own. */
  folderName: string;
  /** Gives the lines that say what it wrote. */
  save: (edits: readonly Edit[]) => Promise<string[]>;
}

function checkDestination(source: string, out: string): void {
  if (existsSync(out))
    throw new Refusal(`${code(out)} already exists, and is never overwritten. Choose another --out.`);
  const [inside, folder] = [source, dirname(resolve(out))].map(
    (path) => refusingSystemErrors(() => realpathSync(path)) + sep,
  );
  if (inside && folder?.startsWith(inside))
    throw new Refusal(
      `${code(out)} is inside the folder that is being converted, and --out never changes that folder. Choose another --out.`,
    );
}

/** A folder with no manifest is a plugin too, if the marketplace lists it and it has something to convert. */
async function allRoots(source: Files, unreadable: ReadonlyMap<string, string>): Promise<string[]> {
  const [fault] = unreadable.values();
  if (fault !== undefined) throw new Refusal(`${fault} It may be part of a plugin, so nothing was converted.`);
  const roots = new Set(foldersWithManifest(source.root, { recursive: true }));
  const top = marketplaceTopOf(source) ?? '';
  for (const folder of foldersIn(await listingOf(filesAt(source, top)))) {
    const root = folder === '' ? top : joinPath(top, folder);
    if (!roots.has(root) && (await loadPlugin(filesAt(source, root))).outcome.format !== 'none') roots.add(root);
  }
  return roots.size > 0 ? [...roots] : findRoots(source.root, { recursive: true });
}

/** A client may install the plugin by an entry in a marketplace above the folder. */
function withMarketplacesAbove(source: Files, path: string): Files {
  return source.isArchive ? source : { ...source, marketplacesAbove: marketplacesOnDiskAbove(realpathSync(path)) };
}

export async function intoZip(path: string, { root, recursive }: Selection, out: string): Promise<Destination> {
  checkDestination(path, out);
  const all = recursive ? await readPlugins(path, { recursive }) : undefined;
  const { source, root: top } = all
    ? { source: all.files, root: '' }
    : await readOnePlugin(path, root, { prefersPortable: false });
  return {
    source: withMarketplacesAbove(source, path),
    roots: all ? await allRoots(source, all.unreadable) : [top],
    folderName: basename(resolve(path), '.zip'),
    async save(edits) {
      const after = filesAt({ ...source, root: applyEdits(source.root, edits) }, top);
      const saved = withoutPaths(after, (await ignoredIn(after)).paths);
      const leftOut = countFiles(walk(after.root)) - countFiles(walk(saved.root));
      if (saved.root.children.size === 0)
        throw new Refusal(
          'Git ignores every file of this plugin, so the zip would be empty. Use --write, or convert a copy that is outside the checkout.',
        );
      writeNewFile(out, new Uint8Array(await (await writeZip(saved)).arrayBuffer()));
      return [`Wrote ${visible(out)}`, ...(leftOut > 0 ? [ignoredInWords(leftOut, 'zip')] : [])];
    },
  };
}

export async function inPlace(path: string, { root, recursive }: Selection): Promise<Destination> {
  const directory = await readFolderToChange(path, 'For a zip, use --out.');
  const roots = recursive
    ? await allRoots(directory, directory.unreadable)
    : [(await onePluginIn(path, directory, root)).root];
  return {
    source: withMarketplacesAbove(directory, path),
    roots,
    folderName: basename(resolve(path)),
    async save(given) {
      const edits = withoutEmptiedFolders(directory.root, given);
      const cautions = checkSurroundings('convert --write', directory, edits, recursive ? undefined : roots[0]);
      const plan = planOf(directory.root, edits);
      const leftOver = await changeFolder(directory, plan);
      const lines = planLines(plan);
      if (lines.length === 0) return ['Nothing was written.'];
      return ['', section('Files', lines).trimEnd(), ...[...cautions, leftOver ?? []].flat().map(cautionLine)];
    },
  };
}
