// Refuses unrelated files before they become a workspace.
import { baseName, walk } from '../../../core/base/files/tree.ts';
import type { FolderNode } from '../../../core/base/files/tree.ts';
import { plural } from '../../../core/base/text/wording.ts';
import { MARKETPLACE_FILE } from '../../../core/formats/common.ts';
import type { Picked } from '../../../sources/browser/picked.ts';
import { loneFileName } from '../../../sources/lone-files.ts';
import { namesOf, topsOf } from './drop-plan.ts';

/** A zip's name need not end in `.zip`. One that cannot be read counts, so that reading it reports why. */
export async function startsLikeZip(file: File): Promise<boolean> {
  const start = await file
    .slice(0, 2)
    .text()
    .catch(() => 'PK');
  return start === 'PK';
}

/** Word documents, e-books and Java archives are zips too. What is inside tells them from a `.skill` or `.plugin` file. */
export function holdsPluginFile(root: FolderNode): boolean {
  for (const [path] of walk(root)) {
    const name = baseName(path);
    if (loneFileName(name) !== undefined || name === MARKETPLACE_FILE) return true;
  }
  return false;
}

export function whyNotPlugin(picked: readonly Picked[], canAdd: boolean): string {
  const { length } = picked;
  return [
    `${namesOf(topsOf(picked))} ${plural(length, 'is', 'are')} not a plugin.`,
    'You can open a plugin’s folder, a zip of it, or one `plugin.json`, `mcp.json` or `SKILL.md`.',
    picked.some(({ path }) => /\.(tar|t?gz|bz2|xz|zst|7z|rar)$/i.test(path))
      ? 'Unpack any other kind of archive first.'
      : canAdd &&
        `To add ${plural(length, 'this file', 'these files')} to the open plugin, drop ${plural(length, 'it', 'them')} on a folder in the file tree.`,
  ]
    .filter(Boolean)
    .join(' ');
}
