import type { Files } from '../base/files/tree.ts';
import { textAt } from '../base/syntax/json-nodes.ts';
import { clientManifestsIn } from '../formats/manifests.ts';
import { readJsonAt } from '../load/reading/json-file.ts';
import type { JsonFile } from '../load/reading/json-file.ts';

/** The name in the first client's manifest, or `''`. */
export async function nameInOtherLayout(files: Files): Promise<string> {
  const [manifest] = clientManifestsIn(files.root);
  const file = manifest && (await readJsonAt(files, manifest.path));
  return textAt(file?.json?.root, 'name') ?? '';
}

/** Those that can be read, `plugin.json` first. `parts` saves parsing them again. */
export async function manifestsOf(
  files: Files,
  parts?: { json: (path: string) => Promise<{ json?: JsonFile } | undefined> },
): Promise<{ path: string; json: JsonFile }[]> {
  const manifests = [];
  for (const path of ['plugin.json', ...clientManifestsIn(files.root).map((one) => one.path)]) {
    const json = (await (parts ? parts.json(path) : readJsonAt(files, path)))?.json;
    if (json) manifests.push({ path, json });
  }
  return manifests;
}
