// The parts of a plugin that some client may load, and that no model predicts.
import { valueOf } from '../base/syntax/json-nodes.ts';
import { FORMATS } from '../formats/index.ts';
import { HOOK_PACKS } from '../formats/openclaw.ts';
import { OTHER_FORMAT } from '../formats/other.ts';
import type { Parts } from './parts.ts';

const PREDICTED = new Set(['servers', 'commands', 'agents', 'hooks']);
const KNOWN = FORMATS.filter((format) => format !== OTHER_FORMAT);
const PLACES = KNOWN.flatMap(({ places = [] }) => places.filter(({ holds, lost }) => !PREDICTED.has(holds) && !lost));

function hookPacksIn(parts: Parts): string[] {
  const { folder, file } = HOOK_PACKS;
  const hooks = parts.resolve(folder);
  const paths = hooks.kind === 'folder' ? [...hooks.node.children.keys()].map((name) => `${folder}/${name}/`) : [];
  return paths.filter((path) => parts.resolve(path + file).kind === 'file').toSorted();
}

/** Their usual paths, where a folder ends in `/`, or else the manifest's fields that declare them. */
export async function unpredictedIn(parts: Parts): Promise<string[]> {
  const manifests = await Promise.all(KNOWN.flatMap((format) => format.manifests).map((path) => parts.json(path)));
  const names = PLACES.flatMap(({ path, field }) => {
    if (parts.resolve(path.replace(/\/$/, '')).kind === (path.endsWith('/') ? 'folder' : 'file')) return path;
    return field && manifests.some((manifest) => valueOf(manifest?.json?.root, field)) ? field : [];
  });
  return [...new Set(names), ...hookPacksIn(parts)];
}
