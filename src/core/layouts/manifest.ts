import type { Files } from '../base/files/tree.ts';
import { textAt } from '../base/syntax/json-nodes.ts';
import { clientManifestsIn } from '../formats/manifests.ts';
import { readJsonAt } from '../load/reading/json-file.ts';

/** The name in the first client's manifest, or `''`. */
export async function nameInOtherLayout(files: Files): Promise<string> {
  const [manifest] = clientManifestsIn(files.root);
  const file = manifest && (await readJsonAt(files, manifest.path));
  return textAt(file?.json?.root, 'name') ?? '';
}
