// A plugin's hooks files and inline hooks, each with the clients that it is written for.
import { groupBy } from '../../base/group-by.ts';
import type { JsonNode } from '../../base/syntax/json-nodes.ts';
import type { TextDocument } from '../../base/text/document.ts';
import type { HookForm } from '../../formats/hooks.ts';
import type { PluginFacts } from '../../load/load.ts';
import type { Holder } from '../declarations.ts';
import { hooksDeclaredIn } from '../hook-forms.ts';
import type { Parts } from '../parts.ts';

export interface HookSource {
  document: TextDocument;
  node: JsonNode;
  isInline: boolean;
  /** Empty if it is only for clients whose form we do not know. */
  forms: HookForm[];
}

/** `paths` has the files, also those that cannot be read. */
export async function hookSourcesIn(
  plugin: PluginFacts,
  parts: Parts,
  holders: readonly Holder[],
): Promise<{ sources: HookSource[]; paths: string[] }> {
  const declared = hooksDeclaredIn(parts.root, holders, plugin.subject.format === 'portable');
  const sources = declared.flatMap((one): HookSource | [] =>
    'node' in one ? { document: one.document, node: one.node, isInline: true, forms: one.forms } : [],
  );
  const files = declared.flatMap((one) => {
    const file = 'path' in one ? plugin.context.reader.resolveNamed(one.path) : undefined;
    return file?.kind === 'file' ? { path: file.path, forms: one.forms } : [];
  });
  const byPath = groupBy(files, ({ path }) => path);
  for (const [path, ways] of byPath) {
    const json = (await parts.json(path))?.json;
    const forms = [...new Set(ways.flatMap((way) => way.forms))];
    if (json) sources.push({ document: json.document, node: json.root, isInline: false, forms });
  }
  return { sources, paths: [...byPath.keys()] };
}
