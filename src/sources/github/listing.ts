import * as v from 'valibot';
import { applyEdits } from '../../core/base/files/edits.ts';
import type { Entry, Put } from '../../core/base/files/edits.ts';
import { isClutter } from '../../core/base/files/path-names.ts';
import { EMPTY_FOLDER } from '../../core/base/files/tree.ts';
import type { FolderNode, ReadStored } from '../../core/base/files/tree.ts';
import { Refusal } from '../../core/base/limits.ts';
import { checkSourceSize } from '../listing.ts';
import { pathSchema } from '../schemas.ts';
import { symlinkOf } from '../stored-symlink.ts';
import { keyOf } from './keys.ts';
import { OBJECT_ID } from './pin.ts';
import type { Pin } from './pin.ts';

const itemSchema = v.intersect([
  v.object({
    // Half of a surrogate pair cannot be written in an address.
    path: v.pipe(
      pathSchema,
      v.check((path) => !/\p{Cs}/u.test(path)),
    ),
    mode: v.string(),
    sha: v.pipe(v.string(), v.regex(OBJECT_ID)),
  }),
  v.variant('type', [
    v.object({ type: v.literal('blob'), size: v.pipe(v.number(), v.safeInteger(), v.minValue(0)) }),
    v.object({ type: v.picklist(['tree', 'commit']) }),
  ]),
]);

const listingSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ tree: v.array(v.unknown()), truncated: v.boolean() }),
);

function parsed<Schema extends v.GenericSchema>(schema: Schema, input: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (!result.success) throw new Refusal('GitHub’s list of the repository’s files is not in the expected form.');
  return result.output;
}

/** The files of a commit. Only symlinks are fetched now, since a listing does not hold their targets. */
export async function readListing(
  listing: Uint8Array,
  pin: Pin,
  readStored: ReadStored,
): Promise<{ root: FolderNode; submodules: string[] }> {
  const { tree, truncated } = parsed(listingSchema, new TextDecoder().decode(listing));
  // A verdict on some of the files could be wrong.
  if (truncated) throw new Refusal('It has too many files: GitHub sent only part of the list.');
  checkSourceSize(tree.length, 0);
  const items = parsed(v.array(itemSchema), tree).filter(({ path }) => !path.split('/').some(isClutter));

  async function entryOf(item: (typeof items)[number]): Promise<Entry> {
    if (item.type !== 'blob') return { kind: 'folder' };
    const { path, mode, sha, size } = item;
    const content = { key: keyOf({ ...pin, blob: sha, path }), size };
    return mode === '120000'
      ? symlinkOf(path, content, readStored)
      : { kind: 'file', content, executable: mode === '100755' };
  }

  const puts = await Promise.all(
    items.map(async (item): Promise<Put> => ({ op: 'put', path: item.path, entry: await entryOf(item) })),
  );
  return {
    root: applyEdits(EMPTY_FOLDER, puts),
    submodules: items.filter(({ type }) => type === 'commit').map(({ path }) => path),
  };
}
