import { isWithin, walk } from '../../core/base/files/tree.ts';
import type { FolderNode, TreeNode } from '../../core/base/files/tree.ts';
import { LIMITS } from '../../core/base/limits.ts';
import { LENGTH_BYTES, LINK_VERSIONS, toBase64Url } from './format.ts';
import type { Payload, PayloadFile, Shared, SharedChanges } from './format.ts';

/** Firefox opens no longer address. */
const LONGEST_LINK = 1_000_000;

export function fileOf(path: string, node: TreeNode): PayloadFile[] {
  if (node.kind === 'link') return [{ path, link: node.target }];
  if (node.kind === 'folder') return node.children.size === 0 ? [{ path, folder: true }] : [];
  const { content, executable, omitted, irregular } = node;
  if ('key' in content) throw new Error(`${path} has not been read`);
  const body =
    omitted === 'withheld' ? {} : 'text' in content ? { text: content.text } : { base64: toBase64Url(content.bytes) };
  return [{ path, executable, omitted, irregular, ...body }];
}

/** The part of a link from `#` on. Gives `undefined` when it would be too large to open. */
async function pack(version: number, payload: Payload | SharedChanges): Promise<string | undefined> {
  const json = new Blob([JSON.stringify(payload)]);
  if (json.size > LIMITS.linkBytes) return undefined;
  const packed = new Uint8Array(
    await new Response(json.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer(),
  );
  if (packed.length > (LONGEST_LINK * 3) / 4) return undefined;
  const bytes = new Uint8Array(LENGTH_BYTES + packed.length);
  bytes.set([packed.length >> 16, packed.length >> 8, packed.length]);
  bytes.set(packed, LENGTH_BYTES);
  return `#v${version}/${toBase64Url(bytes)}`;
}

function filesIn(root: FolderNode): PayloadFile[] {
  return [...walk(root)].flatMap(([path, node]) => fileOf(path, node));
}

export function encodeLink({ root, around, ...settings }: Shared): Promise<string | undefined> {
  return pack(LINK_VERSIONS.files, {
    ...settings,
    files: filesIn(root),
    around: around && {
      folder: around.folder,
      files: filesIn(around.root).filter(({ path }) => !isWithin(path, around.folder)),
    },
  });
}

export function encodeChanges({
  github: { owner, repository, ref, commit },
  ...rest
}: SharedChanges): Promise<string | undefined> {
  return pack(LINK_VERSIONS.changes, { github: { owner, repository, ref, commit }, ...rest });
}
