// Which files of a source can hold a reference, and the plugin that each of them speaks for.
import { holdsInstalledPackages } from '../../../base/files/installed.ts';
import { nearest } from '../../../base/files/moves.ts';
import { pathSearch } from '../../../base/files/search.ts';
import { joinPath, parentPath, pathBelow } from '../../../base/files/tree.ts';
import type { Files } from '../../../base/files/tree.ts';
import type { OnProgress } from '../../../base/lanes.ts';
import { inLanes } from '../../../base/lanes.ts';
import { USUAL_CONFIG } from '../../../formats/manifests.ts';
import { configFilesOf } from '../../../layouts/config-files.ts';
import { pluginsIn } from '../../../layouts/roots.ts';
import { filesAt } from '../../../layouts/source.ts';
import { EXERCISE_FILE } from '../../exercise/file.ts';

export const MARKDOWN = /\.md[xc]?$/i;
const NOT_SEARCHED =
  /^(licen[cs]e|notice|changelog|authors)(\.txt)?$|\.(png|jpe?g|gif|webp|avif|ico|svg|pdf|zip|gz|jar|wasm|woff2?|ttf|otf|mp[34]|mov|exe|dll|so|dylib|pyc|map|lock|log)$/i;

/** An exercise speaks of paths before and after its solution, so none of them may follow a move. */
export const searchableIn = pathSearch(
  (name, node) => node.kind === 'file' && !NOT_SEARCHED.test(name) && name !== EXERCISE_FILE,
  holdsInstalledPackages,
);

export const unreadableIn = pathSearch(
  (name, node) => node.kind === 'folder' && node.unreadable === true && !holdsInstalledPackages(name, node),
  holdsInstalledPackages,
);

const TEST_DATA = /(^|\/)(fixtures|__fixtures__|__snapshots__|testdata)\//;

/** Its paths are those of a made-up or recorded project, and a test may depend on every byte. */
export function isTestData(file: string, plugin: string): boolean {
  const own = pathBelow(file, plugin);
  return TEST_DATA.test(own) && !/^(skills?|commands|agents)\//i.test(own);
}

interface Holders {
  /** For a file that a client reads: the folder that its paths start from. */
  configs: ReadonlyMap<string, string>;
  /** The innermost plugin that holds a file. */
  pluginOf: (file: string) => string;
}

/** `roots` count as plugins even if they have no manifest. */
export async function holdersOf(source: Files, roots: readonly string[], onProgress?: OnProgress): Promise<Holders> {
  const usual = searchableIn(source.root).filter((path) => USUAL_CONFIG.test(path));
  const configs = new Map(usual.map((path) => [path, path.replace(USUAL_CONFIG, '')]));
  const plugins = new Set([...roots, ...pluginsIn(source.root)]);
  const sorted = [...plugins].toSorted();
  const named = await inLanes(sorted, (root) => configFilesOf(filesAt(source, root)), onProgress);
  // Where two plugins name one file, the inner one has the last word.
  for (const [index, root] of sorted.entries())
    for (const path of named[index]?.keys() ?? []) configs.set(joinPath(root, path), root);
  return { configs, pluginOf: (file) => nearest(plugins, parentPath(file)) ?? '' };
}
