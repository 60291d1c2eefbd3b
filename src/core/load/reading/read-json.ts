import type { Files } from '../../base/files/tree.ts';
import { Inspection } from '../rules/inspection.ts';
import { readJsonObject } from './json-file.ts';
import type { JsonFile } from './json-file.ts';
import { PluginReader } from './reader.ts';

/** For work other than loading. Gives the file, the reason why it is unusable, or `undefined` when it is not there. */
export async function readJsonAt(files: Files, path: string): Promise<JsonFile | string | undefined> {
  const reader = new PluginReader(files);
  const inspection = new Inspection('package/rest');
  const file = reader.findFile(inspection, path, '6.2');
  if (file === 'missing') return undefined;
  const json = file === 'unusable' ? undefined : await readJsonObject(reader, inspection, file, '5.2');
  return json && !json.isGuess ? json : (inspection.found.at(-1)?.message ?? '');
}
