import type { ReadStored, StoredContent, SymlinkNode } from '../core/base/files/tree.ts';
import { OUR_LIMIT, Refusal } from '../core/base/limits.ts';
import { formatCount } from '../core/base/text/wording.ts';
import { code } from '../core/masking/quoting.ts';
import { decodeNames } from './listing.ts';

const LONGEST_SYMLINK_TARGET = 4096;

/** Zips and git both keep a symlink's target as its content. */
export async function symlinkOf(path: string, content: StoredContent, readStored: ReadStored): Promise<SymlinkNode> {
  const target = await readStored(content, LONGEST_SYMLINK_TARGET);
  if (!target)
    throw new Refusal(
      `The symlink ${code(path)} has a target of over ${formatCount(LONGEST_SYMLINK_TARGET)} bytes. ${OUR_LIMIT}`,
    );
  return { kind: 'link', target: decodeNames([target]).join('') };
}
