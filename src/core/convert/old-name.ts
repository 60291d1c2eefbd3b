import { clientManifestsIn } from '../files/layouts.ts';
import type { Files } from '../files/tree.ts';
import { textOf, valueOf } from '../syntax/json-nodes.ts';
import { readJsonAt } from '../syntax/read-json.ts';

/** The name in the first client's manifest, or `''`. */
export async function nameInOtherLayout(files: Files): Promise<string> {
  const [manifest] = clientManifestsIn(files.root);
  const json = manifest && (await readJsonAt(files, manifest.path));
  return (typeof json === 'object' ? textOf(valueOf(json.root, 'name')) : undefined) ?? '';
}
