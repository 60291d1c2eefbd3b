import { readFileSync, statSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { EMPTY_FOLDER } from '../../core/base/files/tree.ts';
import type { FileNode, MarketplaceAbove } from '../../core/base/files/tree.ts';
import { LIMITS } from '../../core/base/limits.ts';
import { marketplacePlaces } from '../../core/formats/manifests.ts';
import { checkoutAround, withSlashes } from './checkout.ts';

// Outside a checkout, nothing says where the repository begins.
const MOST_LEVELS = 3;

/** The folder was not given to us, so a file that cannot be read there is no fault. */
function fileAt(path: string): FileNode | undefined {
  try {
    const stats = statSync(path);
    if (!stats.isFile() || stats.size > LIMITS.fileBytes) return undefined;
    return { kind: 'file', content: { text: readFileSync(path, 'utf8') } };
  } catch {
    return undefined;
  }
}

/** The marketplaces in the folders above this one, up to the top of its checkout. */
export function marketplacesOnDiskAbove(location: string): MarketplaceAbove[] {
  const inner = checkoutAround(location)?.inner;
  const levels = inner === undefined ? MOST_LEVELS : inner.split('/').filter(Boolean).length;
  const found: MarketplaceAbove[] = [];
  for (let folder = location, level = 0; level < levels && folder !== dirname(folder); level++) {
    folder = dirname(folder);
    for (const path of marketplacePlaces(EMPTY_FOLDER)) {
      const file = fileAt(join(folder, path));
      if (file) found.push({ path, file, plugin: withSlashes(relative(folder, location)) });
    }
  }
  return found;
}
