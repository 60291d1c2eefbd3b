// What a marketplace's entry means for the plugin. Beside a manifest only its name counts. Without one, it becomes the manifest.
import { baseName } from '../../../base/files/tree.ts';
import { membersOf, textAt, valueOf } from '../../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../../base/syntax/json-nodes.ts';
import { addTextField, changeTo } from '../../../load/fixes/common-fixes.ts';
import { spotAt } from '../market-quirks.ts';
import type { ClientLayout, FileJudge, Opened, Quirk } from '../model.ts';
import { FIELD_FAULTS } from './manifest.ts';
import { folderOf } from './sources.ts';

/** The fields that Codex reads as the marketplace's own. */
export const ENTRY_FIELDS = ['name', 'source', 'policy', 'category'];

export function canStandIn(entry: JsonNode | undefined): boolean {
  return (
    textAt(entry, 'category') !== undefined || [...membersOf(entry).keys()].some((name) => !ENTRY_FIELDS.includes(name))
  );
}

export const ENTRY_AS_MANIFEST: FileJudge = {
  quirks: [
    {
      evidence: 'codex/market/entry-as-manifest',
      id: 'bare',
      about: 'no manifest',
      says: 'finds no manifest in the plugin’s folder, and takes the entry for one only if it has more than a `name`, a `source` and a `policy`.',
      hint: 'Add a `plugin.json` to the plugin, or a `description` to the entry.',
      when: ({ json }) => json && !canStandIn(json.root),
      fix: ({ json }) => json && addTextField(json.document, json.root, 'version', '1.0.0', false),
    },
    ...FIELD_FAULTS,
  ],
};

export const OTHER_NAME: Quirk<Opened & { layout: ClientLayout }> = {
  evidence: 'codex/market/entry-and-manifest',
  about: 'the entry has another name',
  says: (name) => `needs the entry in the marketplace to have the plugin’s own name, ${name}.`,
  hint: 'Use one name in both files. If the manifest has no `name`, Codex takes the name of its folder.',
  when({ entry, manifest, layout }) {
    if (!entry || !manifest) return false;
    const { json, top } = entry;
    const written = textAt(manifest, 'name');
    // Codex keeps the repository in a folder with the marketplace's name.
    const folder = baseName(folderOf(entry) ?? '') || textAt(top, 'name');
    const name = written?.trim() ? written : layout.isPortable ? undefined : folder;
    const node = valueOf(json.root, 'name');
    if (!node || name === undefined || name === entry.name) return false;
    return spotAt(json, node, name, changeTo(json.document, node, name, false));
  },
};
