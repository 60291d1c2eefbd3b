import type { Leaf, Pair } from '../../core/base/files/compare.ts';
import { decodeText, readBytes, sizeOf } from '../../core/base/files/content.ts';
import type { Files } from '../../core/base/files/tree.ts';
import { LIMITS, OUR_LIMIT, Refusal } from '../../core/base/limits.ts';
import { code } from '../../core/masking/quoting.ts';
import { blobId } from './blob-id.ts';

export interface Body {
  bytes: Uint8Array;
  /** Git's name for these bytes. */
  id: string;
  /** Left out when the file goes into the patch as binary. */
  text?: string;
}

/** It has no body where the patch needs none: the content is the same on both sides. */
export interface Side extends Leaf {
  body?: Body;
}

const LONGEST_TEXT = 4 * LIMITS.fileBytes;
// These would steer the terminal that a patch is printed to.
const CONTROL = /[^\P{Cc}\t\n\f\r]/u;
const TOO_LARGE = `The changed files add up to over ${LIMITS.sourceBytes / 2 ** 30} GiB, which is too much for a patch. ${OUR_LIMIT}`;

export function bodyOf(bytes: Uint8Array): Body {
  const text = bytes.length > LONGEST_TEXT ? undefined : decodeText(bytes);
  return { bytes, id: blobId(bytes), text: text === undefined || CONTROL.test(text) ? undefined : text };
}

export function leavesIn(pairs: readonly Pair[]): Leaf[] {
  return pairs.flatMap(({ old, next }) => [old, next].filter((leaf) => leaf !== undefined));
}

export function checkRegular({ path, node }: Leaf): void {
  if (node.kind === 'file' && node.irregular)
    throw new Refusal(`${code(path)} is a pipe, socket or device, which a patch cannot include.`);
}

export function checkSize(leaves: readonly Leaf[]): void {
  const size = leaves.reduce((sum, { node }) => sum + (node.kind === 'file' ? sizeOf(node.content) : 0), 0);
  if (size > LIMITS.sourceBytes) throw new Refusal(TOO_LARGE);
}

export async function readSide(files: Files, leaf: Leaf): Promise<Side> {
  const { node } = leaf;
  const bytes = await readBytes(files, node.kind === 'link' ? { text: node.target } : node.content, LIMITS.sourceBytes);
  if (!bytes) throw new Refusal(TOO_LARGE);
  return { ...leaf, body: bodyOf(bytes) };
}
