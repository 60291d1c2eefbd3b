import { compareNames } from '../../base/files/tree.ts';
import { membersOf, valueOf } from '../../base/syntax/json-nodes.ts';
import { isReverseDomain } from '../../spec/names.ts';
import * as rules from '../ignored/rules.ts';
import { locate } from '../reading/json-file.ts';
import type { JsonFile } from '../reading/json-file.ts';
import type { PluginReader } from '../reading/reader.ts';
import { Inspection } from '../rules/inspection.ts';
import type { Facts } from '../rules/inspection.ts';

/** A folder's name is the only clue, so `v1.2`, `My.App` and `next.js` must not pass for namespaces. */
function looksLikeNamespace(name: string): boolean {
  return isReverseDomain(name) && /^([a-z]{2}|com|org|net|dev|app|edu|gov|xyz|info|tech|tools|cloud)\./.test(name);
}

/** §8: one outcome for each namespace, whether it is manifest data, a folder or both. */
export function inspectExtensions(reader: PluginReader, manifest: JsonFile | undefined): Facts[] {
  const data = membersOf(valueOf(manifest?.root, 'extensions'));
  const declared = [...data.values()].filter(({ value }) => value.type === 'object').map(({ name }) => name);
  const folders = [...reader.root.children.keys()].filter(
    (name) => looksLikeNamespace(name) && reader.resolve(name).kind === 'folder',
  );
  return [...new Set([...declared, ...folders])].toSorted(compareNames).map((name) => {
    const member = data.get(name);
    const location = manifest && member ? locate(manifest.document, member.key) : { path: name };
    const inspection = new Inspection('package/rest');
    const section = member ? '8.1' : '8.2';
    if (isReverseDomain(name)) inspection.report(rules.namespace, location, {}, { section });
    else inspection.report(rules.notReverseDomain, location, { name });
    return inspection.facts(
      { kind: 'extension', name, hasData: member !== undefined, hasFolder: reader.resolve(name).kind === 'folder' },
      section,
      location,
    );
  });
}
