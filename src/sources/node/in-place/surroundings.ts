// A folder may be one part of a checkout, whose other symlinks lead into it.
import { readdirSync, readlinkSync } from 'node:fs';
import { isAbsolute, join, relative } from 'node:path';
import { applyEdits } from '../../../core/base/files/edits.ts';
import type { Edit, Put } from '../../../core/base/files/edits.ts';
import { placesAfter } from '../../../core/base/files/moves.ts';
import { resolvePath } from '../../../core/base/files/resolve.ts';
import { symlinksIn } from '../../../core/base/files/search.ts';
import { EMPTY_FOLDER, isWithin, joinPath } from '../../../core/base/files/tree.ts';
import { LIMITS } from '../../../core/base/limits.ts';
import { editsFromTop, withFolder } from '../../../core/layouts/source.ts';
import { withSlashes } from '../checkout.ts';
import type { Checkout } from '../checkout.ts';
import type { Directory } from '../directory.ts';
import { ignoringSystemErrors } from '../system-errors.ts';

/** The checkout's folders and symlinks, but for the folder itself. No file is read. */
function skeletonOf({ top, inner }: Checkout): { puts: Put[]; isWhole: boolean } {
  const puts: Put[] = [];
  const folders = [''];
  let entries = 0;
  let isWhole = true;
  for (const folder of folders) {
    if (entries > LIMITS.sourceEntries) return { puts, isWhole: false };
    const isListed = ignoringSystemErrors(() => {
      for (const entry of readdirSync(join(top, folder), { withFileTypes: true })) {
        const path = joinPath(folder, entry.name);
        entries++;
        if (entry.isSymbolicLink()) {
          const written = readlinkSync(join(top, path));
          const target = withSlashes(isAbsolute(written) ? relative(join(top, folder), written) : written);
          puts.push({ op: 'put', path, entry: { kind: 'link', target } });
        } else if (entry.isDirectory() && path !== inner && !['.git', 'node_modules'].includes(entry.name)) {
          puts.push({ op: 'put', path, entry: { kind: 'folder' } });
          folders.push(path);
        }
      }
      return true;
    });
    if (!isListed) isWhole = false;
  }
  return { puts, isWhole };
}

/** The symlinks of the checkout that lead into the folder, and would no longer. Paths start at the checkout's top. */
export function symlinksBrokenBy(
  directory: Directory,
  edits: readonly Edit[],
  checkout: Checkout,
): { broken: string[]; isWhole: boolean } {
  const { puts, isWhole } = skeletonOf(checkout);
  const fromTop = editsFromTop(checkout.inner, edits);
  const before = withFolder(applyEdits(EMPTY_FOLDER, puts), checkout.inner, directory.root);
  const after = applyEdits(before, fromTop);
  const placeOf = placesAfter(fromTop);
  const broken = symlinksIn(before).filter((symlink) => {
    const was = resolvePath(before, symlink);
    return 'path' in was && isWithin(was.path, checkout.inner) && !('path' in resolvePath(after, placeOf(symlink)));
  });
  return { broken, isWhole };
}
