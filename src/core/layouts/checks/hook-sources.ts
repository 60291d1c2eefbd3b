// A plugin's hooks files and inline hooks, each with the clients that it is written for.
import { groupBy } from '../../base/group-by.ts';
import { valueOf } from '../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../base/syntax/json-nodes.ts';
import type { TextDocument } from '../../base/text/document.ts';
import { CLAUDE_FORMAT, CLAUDE_HOOKS } from '../../formats/claude-code.ts';
import { COPILOT_FORMAT } from '../../formats/github-copilot.ts';
import { HOOK_FORMS } from '../../formats/hooks.ts';
import type { HookForm } from '../../formats/hooks.ts';
import type { PluginFacts } from '../../load/load.ts';
import { declarationsIn } from '../declarations.ts';
import type { Declaration, Holder } from '../declarations.ts';
import type { Parts } from '../parts.ts';

export interface HookSource {
  document: TextDocument;
  node: JsonNode;
  isInline: boolean;
  /** Empty if it is only for clients whose form we do not know. */
  forms: HookForm[];
}

/** For a manifest, a marketplace or a namespace. */
function formsOf(via: string): HookForm[] {
  return HOOK_FORMS.filter(
    ({ format, namespace }) =>
      via === namespace ||
      [...format.manifests, ...(format.marketplaces ?? [])].includes(via) ||
      (via === 'plugin.json' && format === COPILOT_FORMAT),
  );
}

/** Whether a client that we know finds things by its fields. Any other may mean something else by them. */
export function isRead({ subject }: PluginFacts, { meantFor: { via } }: Holder): boolean {
  return formsOf(via).length > 0 && !(via === 'plugin.json' && subject.format === 'portable');
}

/** `paths` has the files, also those that cannot be read. */
export async function hookSourcesIn(
  plugin: PluginFacts,
  parts: Parts,
  holders: readonly Holder[],
): Promise<{ sources: HookSource[]; paths: string[] }> {
  const isPortable = plugin.subject.format === 'portable';
  // A manifest that names its hooks reads no others, except Claude Code's.
  const byDefault = holders.flatMap(({ node, meantFor }) =>
    formsOf(meantFor.via).filter(
      ({ format, namespace }) => format === CLAUDE_FORMAT || (!valueOf(node, 'hooks') && meantFor.via !== namespace),
    ),
  );
  function formsFor({ writtenFor }: Declaration): HookForm[] {
    return writtenFor.flatMap(({ via }) => {
      if (via === 'hooks.json') return byDefault.filter(({ format }) => format === COPILOT_FORMAT);
      if (via !== CLAUDE_HOOKS) return formsOf(via);
      // Claude Code needs no manifest.
      return holders.length > 0 ? byDefault : HOOK_FORMS.filter(({ format }) => format === CLAUDE_FORMAT);
    });
  }

  const declared = declarationsIn(parts.root, holders).filter(
    // The draft of the specification has a file of that name.
    ({ holds, writtenFor }) => holds === 'hooks' && !(isPortable && writtenFor[0]?.via === 'hooks.json'),
  );
  const sources = declared.flatMap((one): HookSource | [] =>
    'node' in one ? { document: one.document, node: one.node, isInline: true, forms: formsFor(one) } : [],
  );
  const files = declared.flatMap((one) => {
    const file = 'path' in one ? plugin.context.reader.resolveNamed(one.path) : undefined;
    return file?.kind === 'file' ? { path: file.path, forms: formsFor(one) } : [];
  });
  const byPath = groupBy(files, ({ path }) => path);
  for (const [path, ways] of byPath) {
    const json = (await parts.json(path))?.json;
    const forms = [...new Set(ways.flatMap((way) => way.forms))];
    if (json) sources.push({ document: json.document, node: json.root, isInline: false, forms });
  }
  return { sources, paths: [...byPath.keys()] };
}
