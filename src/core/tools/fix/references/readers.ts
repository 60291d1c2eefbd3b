// Whether a relative path in a server or a hook is certainly read from the plugin.
import { joinPath, nodeAt, pathBelow } from '../../../base/files/tree.ts';
import type { FolderNode } from '../../../base/files/tree.ts';
import { PORTABLE_FORMAT } from '../../../formats/common.ts';
import type { Format } from '../../../formats/format.ts';
import { formatOf, FORMATS } from '../../../formats/index.ts';
import { clientManifestsIn } from '../../../formats/manifests.ts';
import { ROOT_VARIABLE } from '../../../formats/variables.ts';
import { folderAt } from '../../../layouts/source.ts';
import { COMPONENT_TYPES, SPEC_TYPE_KINDS } from '../../../spec/components.ts';

export const ANCHORED = new RegExp(`^${ROOT_VARIABLE}`);
const PORTABLE_PATHS = new Set<string>(SPEC_TYPE_KINDS.flatMap((kind) => COMPONENT_TYPES[kind].paths));

/** The formats that a file of the plugin at `top` may be read in. With no manifest to tell, that is any. */
export function readersOf(root: FolderNode, top: string, file: string): readonly Format[] {
  const own = pathBelow(file, top);
  const manifests = clientManifestsIn(folderAt(root, top)).map(({ path }) => path);
  if (manifests.includes(own)) return [formatOf(own)];
  if (PORTABLE_PATHS.has(own) && (manifests.length === 0 || nodeAt(root, joinPath(top, 'plugin.json'))))
    return [PORTABLE_FORMAT];
  return manifests.length > 0 ? manifests.map(formatOf) : FORMATS;
}

export function mayStartInProject(format: Format, cwd: string | undefined, isHook: boolean): boolean {
  if (isHook) return format !== PORTABLE_FORMAT;
  if (cwd === undefined || format.cwd === 'ignored') return format.startsInProject === true;
  return format.cwd === 'relative-to-project' && !ANCHORED.test(cwd);
}
