import * as v from 'valibot';
import { applyEdits } from '../../core/base/files/edits.ts';
import type { Entry, Put } from '../../core/base/files/edits.ts';
import { isClutter } from '../../core/base/files/path-names.ts';
import { EMPTY_FOLDER } from '../../core/base/files/tree.ts';
import type { FolderNode, ReadStored } from '../../core/base/files/tree.ts';
import { OUR_LIMIT, Refusal } from '../../core/base/limits.ts';
import { formatCount } from '../../core/base/text/wording.ts';
import { checkFolderCount, checkJsonSize, checkSourceSize } from '../listing.ts';
import { pathSchema } from '../schemas.ts';
import { symlinkOf } from '../stored-symlink.ts';
import { keyOf } from './keys.ts';
import { OBJECT_ID } from './pin.ts';
import type { Pin } from './pin.ts';

const SYMLINK_MODE = '120000';
const MOST_SYMLINKS = 10_000;
// Linux cannot open a longer path.
const LONGEST_PATH = 4096;

const itemSchema = v.intersect([
  v.object({
    // Half of a surrogate pair cannot be written in an address.
    path: v.pipe(
      pathSchema,
      v.maxLength(LONGEST_PATH),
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

/** The files of a commit. Only symlinks are fetched now, since a listing does not contain their targets. */
export async function readListing(
  listing: Uint8Array,
  pin: Pin,
  readStored: ReadStored,
): Promise<{ root: FolderNode; submodules: string[] }> {
  const json = new TextDecoder().decode(listing);
  checkJsonSize(json);
  const { tree, truncated } = parsed(listingSchema, json);
  // A verdict on some of the files could be wrong.
  if (truncated) throw new Refusal('It has too many files: GitHub sent only part of the list.');
  checkSourceSize(tree.length, 0);
  const items = parsed(v.array(itemSchema), tree).filter(({ path }) => !path.split('/').some(isClutter));
  checkFolderCount(items.map(({ path }) => path));
  if (items.filter(({ mode }) => mode === SYMLINK_MODE).length > MOST_SYMLINKS)
    throw new Refusal(
      `It contains over ${formatCount(MOST_SYMLINKS)} symlinks, and each would need its own request. Download the repository as a zip, and open that. ${OUR_LIMIT}`,
    );

  async function entryOf(item: (typeof items)[number]): Promise<Entry> {
    if (item.type !== 'blob') return { kind: 'folder' };
    const { path, mode, sha, size } = item;
    const content = { key: keyOf({ ...pin, blob: sha, path }), size };
    return mode === SYMLINK_MODE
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
