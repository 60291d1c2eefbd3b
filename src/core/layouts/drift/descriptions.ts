import { textAt } from '../../base/syntax/json-nodes.ts';
import { manifestsOf } from '../manifest.ts';
import { marketplaceEntries } from '../marketplaces.ts';
import type { Description } from '../marketplaces.ts';
import type { Parts } from '../parts.ts';

/** The manifests that can be read, `plugin.json` first, and the plugin's entries in marketplaces. */
export async function descriptionsOf(parts: Parts): Promise<Record<'manifests' | 'entries', Description[]>> {
  const manifests = await manifestsOf(parts.files, parts);
  return { manifests, entries: await marketplaceEntries(parts.files, textAt(manifests[0]?.json.root, 'name')) };
}
