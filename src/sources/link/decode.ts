import * as v from 'valibot';
import { decodeText } from '../../core/base/files/content.ts';
import { applyEdits } from '../../core/base/files/edits.ts';
import { EMPTY_FOLDER, joinPath, nodeAt } from '../../core/base/files/tree.ts';
import type { FolderNode } from '../../core/base/files/tree.ts';
import { LIMITS, OUR_LIMIT, Refusal } from '../../core/base/limits.ts';
import { asCode } from '../../core/base/text/wording.ts';
import { folderAt } from '../../core/layouts/source.ts';
import { inflate } from '../inflate.ts';
import { checkFolderCount, checkJsonSize, checkPathDepth, checkSourceSize } from '../listing.ts';
import { fromBase64Url, LENGTH_BYTES, LINK_VERSIONS, payloadSchema, putOf } from './format.ts';
import type { PayloadFile, Shared } from './format.ts';

const CUT =
  'It is cut short: its end is missing. Chat and mail tools often do that to a long link. Ask for it again, or for a zip.';
const ALTERED = 'It has been altered since it was made, and its checksum no longer matches. Ask for it again.';

/** The JSON in the `<data>` of `#v<version>/<data>`. Throws a `Refusal` that says exactly what is wrong with it. */
async function unpack(data: string): Promise<string> {
  // The sentence around a link can leave its punctuation on the end.
  const digits = data.replace(/[).,;>]{1,3}$/, '');
  if (!/^[\w-]*$/.test(digits)) throw new Refusal(/^[\w-]*(%E2%80%A6|…)$/.test(digits) ? CUT : ALTERED);
  const bytes = fromBase64Url(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
  const declared = bytes.subarray(0, LENGTH_BYTES).reduce((sum, byte) => sum * 256 + byte, 0);
  const packed = bytes.subarray(LENGTH_BYTES);
  const json = await inflate(packed, 'deflate', LIMITS.linkBytes);
  if (!json) throw new Refusal(`It is too large: it unpacks to over ${LIMITS.linkBytes / 2 ** 20} MiB. ${OUR_LIMIT}`);
  if (!json.isWhole || packed.length === 0)
    throw new Refusal(packed.length === 0 || packed.length < declared ? CUT : ALTERED);
  if (packed.length !== declared) throw new Refusal(ALTERED);
  return decodeText(json.bytes) ?? '';
}

export function notAPlugin(detail: string): Refusal {
  return new Refusal(`It is complete, but its content is not in the link format: ${detail}.`);
}

/** Checks a link's content against its schema, and gives what `read` makes of it. */
export async function readPayload<Schema extends v.GenericSchema, Result>(
  data: string,
  schema: Schema,
  read: (payload: v.InferOutput<Schema>) => Result,
): Promise<Result> {
  const json = await unpack(data);
  checkJsonSize(json);
  try {
    const result = v.safeParse(schema, JSON.parse(json), { abortEarly: true });
    if (!result.success)
      throw notAPlugin(`${asCode(v.getDotPath(result.issues[0]) ?? 'the top-level value')} is missing or wrong`);
    return read(result.output);
  } catch (error) {
    throw error instanceof Refusal ? error : notAPlugin('its JSON or its base64 cannot be read');
  }
}

/** For a link that holds files. */
export async function decodeLink(version: number, data: string): Promise<Shared> {
  if (version > LINK_VERSIONS.changes) {
    throw new Refusal(
      `It was made by a newer version of the playground, in link format ${version}. This one reads formats up to ${LINK_VERSIONS.changes}. Reload the page to update it, or open the link where it was made.`,
    );
  }
  if (version !== LINK_VERSIONS.files) throw new Refusal(ALTERED);
  return readPayload(data, payloadSchema, ({ files, around, ...settings }) => {
    if (!around) return { ...settings, root: treeOf(files) };
    const { folder } = around;
    const inside = files.map((file) => ({ ...file, path: joinPath(folder, file.path) }));
    for (const { path } of inside) checkPathDepth(path, path.split('/').length);
    const root = treeOf([{ path: folder, folder: true }, ...inside, ...around.files]);
    return { ...settings, root: folderAt(root, folder), around: { folder, root } };
  });
}

function treeOf(files: readonly PayloadFile[]): FolderNode {
  checkSourceSize(files.length, 0);
  checkFolderCount(files.map(({ path }) => path));
  const root = applyEdits(EMPTY_FOLDER, files.map(putOf));
  const seen = new Set<string>();
  const clash = files.find(({ path }) => seen.size === seen.add(path).size || !nodeAt(root, path));
  if (clash) throw notAPlugin(`${asCode(clash.path)} clashes with another path`);
  return root;
}
