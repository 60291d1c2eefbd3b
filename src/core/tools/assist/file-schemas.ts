// Which schema a JSON file has.
import { leadsTo } from '../../base/files/resolve.ts';
import type { Files } from '../../base/files/tree.ts';
import { skipRefusal } from '../../base/limits.ts';
import { HOOK_FORMS } from '../../formats/hooks.ts';
import { formatOf } from '../../formats/index.ts';
import { KNOWN_MANIFESTS } from '../../formats/manifests.ts';
import { holdersIn } from '../../layouts/declarations.ts';
import { hooksDeclaredIn } from '../../layouts/hook-forms.ts';
import type { SpecVersion } from '../../load/context/context.ts';
import { inspectManifest } from '../../load/manifest/manifest.ts';
import { PluginReader } from '../../load/reading/reader.ts';
import type { Schema } from '../../spec/schemas.ts';
import { hooksSchema, manifestSchema, marketplaceSchema, withExtensions } from './client-schemas.ts';
import { marketplaceAt } from './marketplace.ts';

export async function schemaAt(files: Files, version: SpecVersion, path: string): Promise<Schema | undefined> {
  const leadsHere = (place: string): boolean => leadsTo(files.root, place, path);

  if (leadsHere('plugin.json')) return withExtensions(version.shapes.manifest.schema);
  const portable = version.components.find(({ paths: [place], schemaIn }) => schemaIn && leadsHere(place));
  if (portable) return portable.schemaIn?.(version);
  const manifest = KNOWN_MANIFESTS.find(leadsHere);
  if (manifest) return manifestSchema(formatOf(manifest));
  const marketplace = marketplaceAt(files.root, path);
  if (marketplace) return marketplaceSchema(marketplace.format);

  // The report says so when the manifests are over a limit.
  const holders = (await holdersIn(files).catch(skipRefusal))?.holders ?? [];
  const { format } = await inspectManifest(new PluginReader(files), version, []);
  const ways = hooksDeclaredIn(files.root, holders, format === 'portable').filter(
    (way) => 'path' in way && leadsHere(way.path),
  );
  if (ways.length === 0) return undefined;
  const own = HOOK_FORMS.filter((form) => ways.some(({ forms }) => forms.includes(form)));
  return hooksSchema(own.length > 0 ? own : HOOK_FORMS);
}
