// From a place in a plugin to one that a terminal, or GitHub, can open.
import { realpathSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { resolvePath } from '../../core/base/files/resolve.ts';
import { pathFromTop } from '../../core/base/files/tree.ts';
import { visible } from '../../core/base/text/wording.ts';
import type { Location } from '../../core/report/types.ts';
import { placeOf } from '../../core/report/words.ts';
import { checkoutAround, isInside, withSlashes } from '../../sources/node/checkout.ts';
import type { PluginOnDisk } from '../../sources/node/source.ts';
import { refusingSystemErrors } from '../../sources/node/system-errors.ts';
import type { FileInRepository } from './run.ts';

interface Places {
  /** For a path under the plugin's title. */
  showPath: (path: string) => string;
  placeOf: (location: Location) => string;
  fileOf: (location: Location) => FileInRepository;
}

/** The repository that we run in comes first, since the one around a path may be its submodule. */
function topFor(path: string): string | undefined {
  const here = process.cwd();
  // A checkout that was made without git has no `.git`.
  const tops = [checkoutAround(here)?.top, checkoutAround(path)?.top, process.env.GITHUB_WORKSPACE, here];
  return tops.find((top) => top && isInside(path, top));
}

export function titleOf(source: string, { root, inZip }: PluginOnDisk): string {
  return visible(root === '.' ? source : inZip ? `${source}: ${root}` : join(source, root));
}

export function placesIn(source: string, { root, files, inZip }: PluginOnDisk): Places {
  const real = refusingSystemErrors(() => realpathSync(inZip ? source : resolve(source, root)));
  const top = topFor(real);
  const fromTop = (path: string): string => withSlashes(top ? relative(top, path) || '.' : path);

  function fileOf({ path, target, range }: Location): FileInRepository {
    if (inZip) return { path: fromTop(real) };
    // Lines belong to the file behind a symlink. Anything else is put on the symlink.
    const found = resolvePath(files.root, path);
    const tracked = target ?? (range && found.kind === 'file' ? found.path : (found.symlinks[0] ?? path));
    return { path: fromTop(join(real, tracked)), range };
  }

  const outer = (path: string): string =>
    inZip ? `${source}: ${pathFromTop(root === '.' ? '' : root, path)}` : join(source, root, path);
  return {
    showPath: (path) => (inZip ? path : outer(path)),
    placeOf: (location) => placeOf({ ...location, path: outer(location.path) }),
    fileOf,
  };
}
