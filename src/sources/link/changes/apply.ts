import { decodeText, readBytes } from '../../../core/base/files/content.ts';
import { applyEdits, putOfNode } from '../../../core/base/files/edits.ts';
import type { Edit, Put } from '../../../core/base/files/edits.ts';
import type { Transfer } from '../../../core/base/files/moves.ts';
import { joinPath, nodeAt, walk } from '../../../core/base/files/tree.ts';
import type { Content, FileNode, Files, FolderNode, TreeNode } from '../../../core/base/files/tree.ts';
import { LIMITS } from '../../../core/base/limits.ts';
import { spliced } from '../../../core/base/text/document.ts';
import { code } from '../../../core/masking/quoting.ts';
import { checkFolderCount, checkPathDepth, checkSourceSize } from '../../listing.ts';
import { notAPlugin, readPayload } from '../decode.ts';
import { changesSchema, fromBase64Url, putOf } from '../format.ts';
import type { LinkChange, SharedChanges } from '../format.ts';

export function decodeChanges(data: string): Promise<SharedChanges> {
  return readPayload(data, changesSchema, (shared) => {
    checkSourceSize(shared.changes.length, 0);
    checkFolderCount(shared.changes.map(({ path }) => path));
    // Bad base64 is refused before anything is asked of GitHub.
    for (const { base64 = '' } of shared.changes) fromBase64Url(base64);
    return shared;
  });
}

function checkedPut(path: string, node: TreeNode): Put {
  checkPathDepth(path, path.split('/').length);
  return putOfNode(path, node);
}

/** Gives `undefined` for a file that is too large, or is not UTF-8. */
export async function readText(files: Files, { content }: FileNode): Promise<string | undefined> {
  const bytes = await readBytes(files, content, LIMITS.fileBytes);
  return bytes && decodeText(bytes);
}

async function splicedContent(commit: Files, file: FileNode, { path, splices = [] }: LinkChange): Promise<Content> {
  const text = await readText(commit, file);
  const isInOrder = splices.every(([start, end], index) => start >= (splices[index - 1]?.[1] ?? 0) && end >= start);
  if (text === undefined || !isInOrder || (splices.at(-1)?.[1] ?? 0) > text.length)
    throw notAPlugin(`its changes to ${code(path)} cannot be applied to that file`);
  return {
    text: spliced(
      text,
      splices.map(([start, end, insert]) => ({ start, end, insert })),
    ),
  };
}

/** The files that a link's changes make of its commit. Only files whose lines change are read. */
export async function applyChanges(commit: Files, changes: readonly LinkChange[]): Promise<FolderNode> {
  // A short link could otherwise copy a large folder or file without end.
  let [entries, bytes] = [0, 0];

  async function editsOf(change: LinkChange): Promise<Edit[]> {
    const { path, remove, from, splices, ...file } = change;
    if (remove) return [{ op: 'remove', path }];
    if (from === undefined) return [putOf({ path, ...file })];
    const node = nodeAt(commit.root, from);
    if (!node) throw notAPlugin(`its commit has no ${code(from)}`);
    if (node.kind === 'file') {
      checkSourceSize(entries, (bytes += splices && 'size' in node.content ? node.content.size : 0));
      const content = splices ? await splicedContent(commit, node, change) : node.content;
      return [checkedPut(path, { kind: 'file', content, executable: file.executable, omitted: file.omitted })];
    }
    const inner = node.kind === 'folder' ? [...walk(node)] : [];
    checkSourceSize((entries += inner.length), 0);
    return [
      { op: 'remove', path },
      checkedPut(path, node),
      ...inner.map(([name, one]) => checkedPut(joinPath(path, name), one)),
    ];
  }

  return applyEdits(commit.root, (await Promise.all(changes.map(editsOf))).flat());
}

/** The moves among a link's changes, which made `root`. The deepest come first, since every `from` is a path of the commit. */
export function movesIn(changes: readonly LinkChange[], root: FolderNode): Transfer[] {
  return changes
    .flatMap<Transfer>(({ from, path }) =>
      from === undefined || nodeAt(root, from) ? [] : { op: 'move', from, to: path },
    )
    .toSorted((a, b) => b.from.length - a.from.length);
}
