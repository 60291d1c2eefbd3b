// Which schema a JSON file has.
import { resolvePath } from '../../base/files/resolve.ts';
import type { Files } from '../../base/files/tree.ts';
import { isFinalRefusal } from '../../base/limits.ts';
import { valueOf } from '../../base/syntax/json-nodes.ts';
import { HOOK_FORMS } from '../../formats/hooks.ts';
import type { HookForm } from '../../formats/hooks.ts';
import { formatOf } from '../../formats/index.ts';
import { KNOWN_MANIFESTS } from '../../formats/manifests.ts';
import { declarationsIn, holdersIn } from '../../layouts/declarations.ts';
import type { SpecVersion } from '../../load/context/context.ts';
import type { Schema } from '../../spec/schemas.ts';
import { hooksSchema, manifestSchema, withExtensions } from './client-schemas.ts';

/** `via` is a manifest, a namespace or a default place. */
function isWayOf({ format: { manifests, places = [] }, namespace }: HookForm, via: string): boolean {
  return [...manifests, namespace, ...places.map(({ path }) => path)].includes(via);
}

export async function schemaAt(files: Files, version: SpecVersion, path: string): Promise<Schema | undefined> {
  function leadsHere(place: string): boolean {
    const file = resolvePath(files.root, place);
    return file.kind === 'file' && file.path === path;
  }

  if (leadsHere('plugin.json')) return withExtensions(version.shapes.manifest.schema);
  const portable = version.components.find(({ paths: [place], schemaIn }) => schemaIn && leadsHere(place));
  if (portable) return portable.schemaIn?.(version);
  const manifest = KNOWN_MANIFESTS.find(leadsHere);
  if (manifest) return manifestSchema(formatOf(manifest));

  const { holders } = await holdersIn(files).catch((error: unknown) => {
    // The report says so when the manifests are over a limit.
    if (!isFinalRefusal(error)) throw error;
    return { holders: [] };
  });
  const ways = declarationsIn(files.root, holders).flatMap((way) =>
    way.holds === 'hooks' && 'path' in way && leadsHere(way.path) ? way : [],
  );
  if (ways.length === 0) return undefined;
  // A client whose manifest names no hooks reads the default place.
  const silent = ways.some(({ namedAt, writtenFor }) => !namedAt && writtenFor.some(({ via }) => leadsHere(via)))
    ? holders.filter(({ node }) => !valueOf(node, 'hooks')).map(({ meantFor }) => meantFor)
    : [];
  const intended = [...ways.flatMap(({ writtenFor }) => writtenFor), ...silent];
  const own = HOOK_FORMS.filter((form) => intended.some(({ via }) => isWayOf(form, via)));
  return hooksSchema(own.length > 0 ? own : HOOK_FORMS);
}
