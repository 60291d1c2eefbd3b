import { compareNames, walk } from '../../../core/base/files/tree.ts';
import type { FolderNode, TreeNode } from '../../../core/base/files/tree.ts';
import { gitHubFileOf } from '../../../sources/github/keys.ts';
import { blobId } from '../../../sources/patch/blob-id.ts';

function digest(text: string): string {
  return blobId(new TextEncoder().encode(text));
}

/** A file in a zip or a folder is not read for this. Its key is new each time that the zip is opened. */
function fingerprintOf(node: TreeNode): string {
  if (node.kind !== 'file') return node.kind === 'link' ? `-> ${node.target}` : '';
  const { content } = node;
  if ('key' in content) return gitHubFileOf(content)?.blob ?? content.key;
  return 'text' in content ? digest(content.text) : blobId(content.bytes);
}

/** What progress is stored under. Exercises that differ in any starting file never share it. */
export function exerciseIdOf(start: FolderNode): string {
  const fingerprints = Array.from(walk(start), ([path, node]) => JSON.stringify([path, fingerprintOf(node)]));
  return `exercise-${digest(fingerprints.toSorted(compareNames).join())}`;
}
