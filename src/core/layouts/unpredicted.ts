// The parts of a plugin that some client may load, and that no model predicts.
import { valueOf } from '../base/syntax/json-nodes.ts';
import { FORMATS } from '../formats/index.ts';
import { OTHER_FORMAT } from '../formats/other.ts';
import type { Parts } from './parts.ts';

const PREDICTED = new Set(['servers', 'commands', 'agents', 'hooks']);
const KNOWN = FORMATS.filter((format) => format !== OTHER_FORMAT);
const PLACES = KNOWN.flatMap(({ places = [] }) => places.filter(({ holds, lost }) => !PREDICTED.has(holds) && !lost));

/** Their usual paths, where a folder ends in `/`, or else the manifest's fields that declare them. */
export async function unpredictedIn(parts: Parts): Promise<string[]> {
  const manifests = await Promise.all(KNOWN.flatMap((format) => format.manifests).map((path) => parts.json(path)));
  const names = PLACES.flatMap(({ path, field }) => {
    if (parts.resolve(path.replace(/\/$/, '')).kind === (path.endsWith('/') ? 'folder' : 'file')) return path;
    return field && manifests.some((manifest) => valueOf(manifest?.json?.root, field)) ? field : [];
  });
  return [...new Set(names)];
}
